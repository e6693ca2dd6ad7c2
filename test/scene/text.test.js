import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { channel, codes, inkOf, scene } from './scenes.js';

const THIN = fileURLToPath(import.meta.resolve('@expo-google-fonts/nunito/200ExtraLight/Nunito_200ExtraLight.ttf'));
const title = (rest) => `<title color="red" size="30" ${rest}/>`;
const ink = async (body, frame, files) => inkOf(await scene(body, {}, files).picture(frame));

test('a title is centred, and wraps within its width into lines of about equal length', async () => {
  expect((await ink(title('text="HEH HEH HEH HEH"'))).bands).toBe(1);
  const { left, right, bands } = await ink(title('text="HEH HEH HEH HEH" width="240"'));
  expect(bands).toBe(2);
  // Three words, of about 65 pixels each, would fit on the first line.
  expect(right - left).toBeLessThan(150);
  expect(Math.abs(left + right - 400)).toBeLessThanOrEqual(2);
});

test('a word that is too long is broken, and so is a line at &#10;', async () => {
  const { left, right, bands } = await ink(title(`text="${'H'.repeat(10)}" width="100"`));
  expect([right - left <= 100, bands]).toEqual([true, 3]);
  expect((await ink(title('text="H&#10;H"'))).bands).toBe(2);
});

test('a title shows from its start to its end, and fades', async () => {
  const movie = scene(title('text="Hi" start="10" end="50" fade="10"'));
  const seen = await Promise.all([9, 15, 30, 45, 50].map(async (frame) => (await movie.thing('Title', frame)).opacity));
  expect(seen).toEqual([0, 0.5, 1, 0.5, 0]);
});

test('a caption is near the bottom whatever the camera does, and follows its text channel', async () => {
  const body = `<camera x="900" zoom="3"/><caption fill="red">HEH</caption>${channel('Caption:text', { 9: { text: '' } })}`;
  const { left, right, bottom } = await ink(body, 8);
  expect([Math.round((left + right) / 2), bottom]).toEqual([200, 291]);
  expect((await ink(body, 9)).count).toBe(0);
});

test("the author's own font is the one drawn", async () => {
  const files = { 'fonts/thin.ttf': readFileSync(THIN) };
  const [bold, thin] = [await ink(title('text="HEH"')), await ink(title('text="HEH" font="fonts/thin.ttf"'), 0, files)];
  expect(thin.count).toBeGreaterThan(0);
  expect(thin.count).toBeLessThan(bold.count / 2);
});

test('a character that the font lacks gets one warning, where it is first typed', async () => {
  const { warnings } = await scene(`${title('text="é木"')}${channel('Title:text', { 5: { text: '木' } })}`).at();
  expect(codes(warnings)).toEqual(['missing-glyph']);
  expect(warnings[0]).toMatchObject({ line: 2, column: 30, message: expect.stringContaining('"木"') });
});

test('a bubble opens to the right of its tip, or to the left if mirrored', async () => {
  const words = channel('A:Says:text', { 0: { text: 'Hi' }, 5: { text: 'Hi', mirror: true } });
  const body = `<actor name="A" x="200" y="150"><bubble name="Says" fill="red"/></actor>${words}`;
  const [right, left] = [await ink(body, 0), await ink(body, 5)];
  expect([right.left >= 200, right.bottom <= 150, left.right <= 200]).toEqual([true, true, true]);
});

test.each([0, 1, -2])('a bubble in a corner, turned by %d, is wholly in the picture', async (rotation) => {
  const bubble = `<bubble name="Says" fill="red" size="16" rotation="${rotation}">Some words that need two lines</bubble>`;
  const { left, top, right, bottom, count } = await ink(`<actor x="370" y="30">${bubble}</actor>`);
  expect(count).toBeGreaterThan(4000);
  expect(Math.min(left, top, 400 - right, 300 - bottom)).toBeGreaterThanOrEqual(7);
});

test("an actor's own text channel needs no bubble to be declared", async () => {
  const movie = scene(`<actor name="A" rig="harold" scale="0.5"/>${channel('A:text', { 5: { text: 'Hello' } })}`, {
    background: 'red',
  });
  expect((await movie.thing('A', 5)).text).toBe('Hello');
  expect(inkOf(await movie.picture(4)).count - inkOf(await movie.picture(5)).count).toBeGreaterThan(500);
});
