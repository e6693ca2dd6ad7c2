import { expect, test } from 'vitest';
import { describeInBrowser, differenceFromRender, openStudio, SAME_PICTURE } from '../studio/page.js';
import { anim, sandbox } from '../support/cli.js';
import { declare, describeWithFonts, FONTS, noto } from '../support/fonts.js';

describeWithFonts('the studio', () =>
  describeInBrowser('in a browser', () => {
    test('shows other scripts, weights and colour emoji as they are rendered', async () => {
      const body = `${declare(noto('NotoSansHebrew'), noto('NotoSansThai'), FONTS.twemoji)}
        <title y="150" text="יש לי 125 (🍎)" outline="white"/>
        <title y="360" width="500" text="วันนี้อากาศดีมากเราจะไปเก็บผลไม้ในสวน"/>
        <title y="600" font="${FONTS.variable}" weight="900" width="400" fit="shrink" text="Shrunk to fit its width"/>`;
      const box = sandbox({ 'movie.anim': anim(body, { width: 1280, height: 720 }) });
      const user = await openStudio(box, 'movie.anim');
      expect(await differenceFromRender(box, await user.shown(), 0)).toBeLessThan(SAME_PICTURE);
    });
  }),
);
