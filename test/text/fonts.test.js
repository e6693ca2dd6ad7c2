import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { snapshot } from '../../dist/index.js';
import { channel, codes, inkOf, samePixels, scene } from '../scene/scenes.js';
import { renderIn } from '../support/api.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { declare, describeWithFonts, FONTS, noto } from '../support/fonts.js';
import { distance, readPicture, solidPng } from '../support/pictures.js';

const BOXES = readFileSync(repo('test/text/cases/boxes.ttf'));
const title = (rest) => `<title color="red" size="40" ${rest}/>`;
const picture = (body, files, options) => scene(body, {}, files).picture(0, { strict: true, ...options });
const ink = async (body, files) => inkOf(await picture(body, files));
const problemsOf = (body, files) => scene(body, {}, files).problems();

/** A font file with its COLR table given another tag and content. */
function inPlaceOfColr(font, tag, table) {
  const changed = Buffer.concat([font, table]);
  const entry = changed.indexOf('COLR');
  changed.write(tag, entry);
  changed.writeUInt32BE(font.length, entry + 8);
  changed.writeUInt32BE(table.length, entry + 12);
  return changed;
}

const words = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer).swap16();
const boxes = openSync(repo('test/text/cases/boxes.ttf'));
const APPLE = boxes.glyphForCodePoint(0x1f34e).id;

test('a fallback font serves titles, captions and bubbles, from the scene, an include or a cast', async () => {
  const text = 'text="🍎" size="40"';
  const things = `<title ${text} y="50"/><caption ${text}/><actor x="50" y="190"><bubble name="B" ${text}/></actor>`;
  const files = { 'set/boxes.ttf': BOXES, 'set/fonts.anim': '<anim version="1"><font src="boxes.ttf"/></anim>' };
  const own = await picture(things + declare('set/boxes.ttf'), files);
  expect(inkOf(own).bands).toBe(3);
  expect(samePixels(own, await picture(`${things}<include src="set/fonts.anim"/>`, files))).toBe(true);
  const cast = scene(things, {}, files);
  expect(samePixels(own, await cast.picture(0, { cast: cast.box.path('set/fonts.anim'), strict: true }))).toBe(true);
});

test("a race shows a car's name in a fallback font, and warns if none has it", async () => {
  const race = '<race scale="0.4"><map>R..</map><car name="R🍎"/></race>';
  const isGreen = (pixel) => pixel[1] > 200 && pixel[0] < 60 && pixel[2] < 60;
  const movie = scene(declare('boxes.ttf') + race, {}, { 'boxes.ttf': BOXES });
  expect(inkOf(await movie.picture(0, { strict: true, width: 1600 }), isGreen).count).toBeGreaterThan(0);
  expect(inkOf(await scene(race).picture(0, { width: 1600 }), isGreen).count).toBe(0);
  expect(codes((await problemsOf(race)).warnings)).toEqual(['missing-glyph']);
});

test('of two fonts that have a character, the first is used', async () => {
  const greens = async (...fonts) => {
    const drawn = await picture(declare(...fonts) + title('text="🍎"'), { 'boxes.ttf': BOXES });
    return inkOf(drawn, (pixel) => pixel.join() === '0,255,0,255').count;
  };
  expect(await greens('boxes.ttf', FONTS.twemoji)).toBeGreaterThan(50);
  expect(await greens(FONTS.twemoji, 'boxes.ttf')).toBe(0);
});

test("a variable font's weight draws what the static font of that weight does", async () => {
  const black = FONTS.bundled.replaceAll('700Bold', '900Black');
  const words = (rest) => title(`text="HEH" ${rest}`);
  const expected = await ink(words(`font="${black}"`));
  const own = await ink(words(`font="${FONTS.variable}" weight="900"`));
  expect(own.count / expected.count).toBeCloseTo(1, 1);
  expect(Math.abs(own.right - expected.right)).toBeLessThanOrEqual(1);
  expect(await ink(`<font src="${FONTS.variable}" weight="900"/>${words(`font="${FONTS.variable}"`)}`)).toEqual(own);
  expect((await ink(words(`font="${FONTS.variable}" weight="300"`))).count).toBeLessThan(own.count / 2);
});

test.each([
  ['a static font', FONTS.bundled, 'not a variable font'],
  ['a font that is never so thin', FONTS.variable, 'from 200 to 1000'],
])('a weight for %s is warned of', async (_, font, message) => {
  const { warnings } = await problemsOf(`<font src="${font}" weight="100"/>`);
  expect(warnings).toMatchObject([{ code: 'no-effect', message: expect.stringContaining(message) }]);
});

test("an sbix font's bitmap stands on the baseline, as large as its strike says", async () => {
  const glyph = Buffer.concat([words(0, 0), Buffer.from('png '), solidPng('red', 20, 10)]);
  const first = 4 + 4 * (boxes.numGlyphs + 1);
  const offsets = Array.from({ length: boxes.numGlyphs + 1 }, (_, id) => [0, first + (id > APPLE ? glyph.length : 0)]);
  const table = Buffer.concat([words(1, 1, 0, 1, 0, 12, 20, 72, ...offsets.flat()), glyph]);
  const drawn = await ink(title('font="a.ttf" text="🍎" align="left" x="100"'), {
    'a.ttf': inPlaceOfColr(BOXES, 'sbix', table),
  });
  // The baseline is 0.325 em below the middle of the picture.
  expect(drawn).toMatchObject({ left: 100, right: 140, top: 143, bottom: 163 });
});

test("an SVG font's glyph may be gzipped, and be its document's root", async () => {
  const root = `<svg xmlns="http://www.w3.org/2000/svg" id="glyph${APPLE}">`;
  const side = boxes.unitsPerEm / 2;
  const packed = gzipSync(`${root}<rect y="${-side}" width="${side}" height="${side}" fill="red"/></svg>`);
  const table = Buffer.concat([words(0, 0, 10, 0, 0, 1, APPLE, APPLE, 0, 14, 0, packed.length), packed]);
  const body = title('font="a.ttf" text="🍎" align="left" x="100"');
  const { box } = scene(body, {}, { 'a.ttf': inPlaceOfColr(BOXES, 'SVG ', table) });
  await renderIn(box, 'movie.anim', 'out.png', { strict: true, frame: 0 });
  const { left, right, top, bottom } = inkOf(await readPicture(box.path('out.png')));
  expect(distance([left, right, top, bottom], [100, 120, 143, 163])).toBeLessThanOrEqual(1);
});

test("a colour glyph's layer can take the colour of the text", async () => {
  const [{ gid }] = boxes.COLR.layerRecords;
  const table = words(0, 1, 0, 14, 0, 20, 1, APPLE, 0, 1, gid, 0xffff);
  const files = { 'a.ttf': inPlaceOfColr(BOXES, 'COLR', table) };
  const drawn = await picture('<title font="a.ttf" text="🍎" color="#0000ff"/>', files);
  expect(drawn.at(200, 150)).toEqual([0, 0, 255, 255]);
});

test.each([
  ['not a font', Buffer.from('<!doctype html><title>Not found</title>'), 'it is not a TrueType, OpenType or WOFF font'],
  ['a truncated font', readFileSync(FONTS.bundled).subarray(0, 3000), 'it is damaged or truncated'],
  ['a truncated WOFF2 font', readFileSync(FONTS.variable).subarray(0, 3000), 'it is damaged or truncated'],
  [
    'a font with a damaged colour glyph',
    inPlaceOfColr(BOXES, 'COLR', words(0, 1, 0, 14, 0, 20, 1, APPLE, 0, 999)),
    'it is damaged or truncated',
  ],
])('%s is an error with a plain cause', async (_, bytes, cause) => {
  const { errors } = await problemsOf(declare('a.ttf') + title('text="🍎"'), { 'a.ttf': bytes });
  expect(errors).toMatchObject([{ code: 'bad-font', line: 2, message: expect.stringContaining(cause) }]);
  expect(errors[0].message).not.toMatch(/\([A-Z][a-z]+ .*\)$|undefined|null/);
});

test('more than 256 fonts are refused', async () => {
  expect(codes((await problemsOf('<font src="nunito"/>'.repeat(257))).errors)).toEqual(['limit']);
});

test('a missing glyph is warned of with a font that has it', async () => {
  const { warnings } = await problemsOf(title('text="木 ก 🍎"'));
  expect(warnings[0].message).toMatch(/<font src=.*Noto Sans CJK and Noto Sans Thai and Noto Color Emoji$/);
});

test('text with too many lines is drawn whole and warned of, unless it shrinks', async () => {
  const body = (rest) =>
    title(`text="HEH" width="100" lines="2" ${rest}`) + channel('Title:text', { 5: { text: 'HEH HEH HEH' } });
  const movie = scene(body(''));
  expect((await movie.problems()).warnings).toMatchObject([
    { code: 'text-overflow', message: expect.stringContaining('"HEH HEH HEH" takes 3 lines and not 2') },
  ]);
  expect(inkOf(await movie.picture(5)).bands).toBe(3);
  const { bands, left, right } = inkOf(await scene(body('fit="shrink"')).picture(5, { strict: true }));
  expect([bands, left >= 150, right <= 250, right - left > 90]).toEqual([2, true, true, true]);
});

test('text that does not fit even when shrunk is warned of', async () => {
  const { warnings } = await problemsOf(`<caption width="60" fit="shrink">${'apples '.repeat(20)}</caption>`);
  expect(warnings).toMatchObject([{ code: 'text-overflow', message: expect.stringContaining('even at a size of') }]);
});

test("the cache and a snapshot see a change of a font's weight, and of an emoji", async () => {
  const movie = (weight, emoji) =>
    anim(`${declare(FONTS.twemoji)}<title font="${FONTS.variable}" weight="${weight}" size="30" text="a${emoji}"/>`);
  const box = sandbox({ 'movie.anim': movie(300, '🍎') });
  const cached = async () => (await renderIn(box, 'movie.anim', 'out.mp4')).cachedFrames;
  const passes = async (update = false) => (await snapshot(box.path('movie.anim'), { update, report: false })).ok;
  await passes(true);
  expect([await cached(), await cached(), await passes()]).toEqual([0, 10, true]);
  for (const changed of [movie(900, '🍎'), movie(300, '🍐')]) {
    box.write('movie.anim', changed);
    expect([await cached(), await passes()]).toEqual([0, false]);
  }
});

describeWithFonts("with Debian's fonts", () => {
  const bone = (face) => picture(`<font src="${FONTS.cjk}" ${face}/>${title('text="骨"')}`);

  test('a face of a collection is picked by name or number, and is the first by default', async () => {
    const chinese = await bone('face="Noto Sans CJK SC"');
    expect(samePixels(chinese, await bone('face="2"'))).toBe(true);
    expect(samePixels(await bone(''), await bone('face="NotoSansCJKjp-Regular"'))).toBe(true);
    expect(samePixels(chinese, await bone(''))).toBe(false);
  });

  test('a face that a collection lacks is an error that lists those that it has', async () => {
    const { errors } = await problemsOf(`<font src="${FONTS.cjk}" face="Klingon"/>`);
    expect(errors).toMatchObject([{ code: 'bad-font', message: expect.stringContaining('"Noto Sans CJK KR"') }]);
  });

  test("a rim covers none of the letters of another font's span", async () => {
    const body = (rest) => declare(noto('NotoSansHebrew')) + title(`text="HםHםH" ${rest}`);
    const [plain, rimmed] = [await ink(body('')), await ink(body('outline="white"'))];
    expect(rimmed.count / plain.count).toBeCloseTo(1, 1.5);
  });
});
