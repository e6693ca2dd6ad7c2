import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tool, withExif } from '../images/files.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { describeInBrowser, differenceFromRender, eventually, openStudio, SAME_PICTURE } from './page.js';

// A browser would draw the text in its own font, and would not follow the link.
const ART = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
  <image width="40" height="15" preserveAspectRatio="none" href="tall.png"/>
  <text y="35" font-size="16" font-family="serif">Wag</text>
</svg>`;

describeInBrowser("a user's images in the page", () => {
  test('an SVG, a turned photo and an animation look as they do in an export', async () => {
    const body = `<prop image="art.svg" width="200" x="110"/><prop image="turned.png" x="540"/><prop image="blink.gif"/>`;
    const box = sandbox({
      'movie.anim': anim(body, { numframes: 60, width: 640, height: 360 }),
      'art.svg': ART,
      'tall.png': solidPng('teal'),
      'turned.png': withExif.png(solidPng('purple', 160, 60), 6),
      '0.png': solidPng('red', 60, 60),
      '1.png': solidPng('blue', 60, 60),
    });
    tool(box, 'ffmpeg -framerate 1 -i %d.png -vf split[a][b];[a]palettegen[p];[b][p]paletteuse blink.gif');
    const user = await openStudio(box, 'movie.anim');
    await eventually(user.middle).toEqual([255, 0, 0, 255]);
    await user.type('Frame', 40);
    await eventually(user.middle).toEqual([0, 0, 255, 255]);
    expect(await differenceFromRender(box, await user.shown(), 40)).toBeLessThan(SAME_PICTURE);
  });

  test('a puppet in a set looks as it does in an export', async () => {
    const body = `<backdrop image="street"/><rig name="r" src="mia.svg"/><actor rig="r"><part name="Right Arm" rotation="2"/></actor>`;
    const box = sandbox({
      'movie.anim': anim(body, { width: 640, height: 360 }),
      'mia.svg': readFileSync(repo('fixtures/puppet.svg')),
    });
    const user = await openStudio(box, 'movie.anim');
    await eventually(async () => differenceFromRender(box, await user.shown(), 0)).toBeLessThan(SAME_PICTURE);
  });
});
