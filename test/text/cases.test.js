// Scenes that release 1.0 drew wrongly, read back from the outlines that "render" writes in an SVG.
import { readFileSync } from 'node:fs';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { inkOf } from '../scene/scenes.js';
import { repo, sandbox } from '../support/cli.js';
import { describeWithFonts, FONTS, noto } from '../support/fonts.js';
import { readPicture } from '../support/pictures.js';

async function renderCase(name, font, output) {
  const scene = readFileSync(repo(`test/text/cases/${name}.anim`));
  const box = sandbox({ 'scene.anim': scene, 'font.ttf': readFileSync(font) });
  await box.ok(`render scene.anim --strict -o ${output}`);
  return box.path(output);
}

/** The filled runs of text, in the order in which they are drawn: left to right, and then downwards. */
async function runsOf(name, font) {
  const svg = readFileSync(await renderCase(name, font, 'out.svg'), 'utf8');
  const runs = [...svg.matchAll(/aria-label="([^"]*)"(?![^>]*fill-opacity="0")[^>]* d="(.*?)"/g)];
  return runs.map(([, text, path]) => ({ text, verbs: path.replace(/[^MLQCZ]/g, '') }));
}

const VERBS = { moveTo: 'M', lineTo: 'L', quadraticCurveTo: 'Q', bezierCurveTo: 'C', closePath: 'Z' };

/** The path commands of characters' own glyphs in DejaVu Sans, one after another and with no shaping. */
const verbsOf = (characters) =>
  openSync(FONTS.dejavu)
    .glyphsForString(characters)
    .flatMap(({ path }) => path.commands.map(({ command }) => VERBS[command]))
    .join('');

const drawn = async (name) => (await runsOf(name, FONTS.dejavu)).map(({ verbs }) => verbs).join('');
const reversed = (text) => [...text].reverse().join('');

test('a COLR glyph is drawn in its own colours: a red box with a green middle', async () => {
  const picture = await readPicture(await renderCase('colour-emoji', repo('test/text/cases/boxes.ttf'), 'out.png'));
  const { left, top, right, bottom } = inkOf(picture);
  expect(picture.at(left + 1, top + 1)).toEqual([255, 0, 0, 255]);
  expect(picture.at((left + right) >> 1, (top + bottom) >> 1)).toEqual([0, 255, 0, 255]);
});

describeWithFonts('scenes in other scripts', () => {
  test('digits in a Hebrew line run from left to right', async () => {
    expect(await drawn('rtl-digits')).toBe(verbsOf(`${reversed('תפוחים')} 125 ${reversed('יש לי')}`));
  });

  test('Arabic after a Latin word is joined, and its first letter is the rightmost', async () => {
    // Unicode's presentation forms of the letters of قال مرحبا: initial, final, isolated and so on.
    const joined = '\ufed7\ufe8e\u0644 \ufee3\ufeae\ufea3\ufe92\ufe8e';
    expect(await drawn('rtl-after-latin')).toBe(verbsOf(`Harold ${reversed(joined)}`));
  });

  test('no Japanese line starts with a full stop', async () => {
    const lines = (await runsOf('japanese-wrap', FONTS.droid)).map(({ text }) => text);
    expect([lines.length, lines.join('')]).toEqual([3, '木を見ます。花も見ます。']);
    expect(lines.filter((line) => line.startsWith('。'))).toEqual([]);
  });

  test('Thai breaks between words, where Chromium breaks it', async () => {
    const lines = (await runsOf('thai-wrap', noto('NotoSansThai'))).map(({ text }) => text);
    expect(lines).toEqual(['วันนี้อากาศดี', 'มากเราจะไปเก็บ', 'ผลไม้ในสวน']);
  });
});
