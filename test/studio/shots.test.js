import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repo, sandbox } from '../support/cli.js';
import { describeInBrowser, differenceFromRender, openStudio, SAME_PICTURE } from './page.js';

const sample = (name) => readFileSync(repo(`test/scene/files/${name}`), 'utf8');

describeInBrowser('a film of shots in the page', () => {
  test('looks as it does in an export, and a drag changes only what is outside the shots', async () => {
    const logo = '<group><rect name="Logo" x="20" y="160" width="30" height="30" drop-shadow="2 2 2 red"/></group>';
    const text = sample('drawing.anim').replace('</anim>', `${logo}</anim>`);
    const box = sandbox({ 'movie.anim': text, 'shared.anim': sample('shared.anim') });
    const user = await openStudio(box, 'movie.anim');
    for (const frame of [15, 25]) {
      await user.type('Frame', frame);
      expect(await differenceFromRender(box, await user.shown(), frame), `frame ${frame}`).toBeLessThan(SAME_PICTURE);
    }
    await user.type('Frame', 15);
    await user.drag([90, 90], [120, 120], 320);
    await user.drag([20, 160], [60, 160], 320);
    await user.save();
    const saved = box.read('movie.anim', 'utf8');
    expect(saved.split('<group><rect')[0]).toBe(text.split('<group><rect')[0]);
    expect(saved).toContain('x="60" y="160"');
  });
});
