import { expect, test } from 'vitest';
import { samePixels } from '../scene/scenes.js';
import { areaOf, BLACK, BLUE, channel, expectColor, filmOf, inkOf, pictureOf, RED, WHITE } from './films.js';

test('a rect stands on its centre, and its stroke lies half outside it', async () => {
  const shown = await pictureOf(
    '<rect x="60" y="40" width="40" height="20" fill="blue" stroke="red" stroke-width="4"/>',
  );
  expect(inkOf(shown)).toMatchObject({ left: 38, top: 28, right: 82, bottom: 52, count: 44 * 24 - 36 * 16 });
  expect(shown.at(60, 40)).toEqual(BLUE);
});

test.each([
  ['<rect width="80" height="60" radius="20"/>', 80 * 60 - (4 - Math.PI) * 20 ** 2],
  ['<rect width="80" height="40" radius="999"/>', 40 * 40 + Math.PI * 20 ** 2],
  ['<ellipse width="120" height="60"/>', Math.PI * 60 * 30],
  ['<ellipse width="60" height="60" stroke="black" stroke-width="10"/>', Math.PI * (35 ** 2 - 25 ** 2)],
  ['<path d="m10 90h80v-80z"/>', (80 * 80) / 2],
  ['<path d="M10 80Q70-40 130 80"/>', (2 / 3) * 120 * 60],
  ['<path d="M20 60a40 40 0 0180 0"/>', (Math.PI * 40 ** 2) / 2],
  ['<path d="M10 10h80v80H10zM30 30h40v40H30z"/>', 80 * 80],
  ['<path d="M10 10h80v80H10zM30 30h40v40H30z" fill-rule="evenodd"/>', 80 * 80 - 40 * 40],
  ['<path d="M40 50h100" stroke="black" stroke-width="20"/>', 2000],
  ['<path d="M40 50h100" stroke="black" stroke-width="20" stroke-linecap="square"/>', 2400],
  ['<path d="M40 50h100" stroke="black" stroke-width="20" stroke-linecap="round"/>', 2000 + Math.PI * 100],
  ['<path d="M40 20h50v50" stroke="black" stroke-width="20"/>', 2000],
  ['<path d="M40 20h50v50" stroke="black" stroke-width="20" stroke-linejoin="bevel"/>', 1950],
  ['<rect width="30" height="80" scale-x="3" scale-y="0.5" rotation="30deg"/>', 3600],
])('%s covers %d pixels', async (shape, area) => {
  expect(Math.abs(areaOf(await pictureOf(shape)) / area - 1)).toBeLessThan(0.008);
});

test('dashes start where their offset says', async () => {
  const line = '<path d="M0 50h200" stroke="red" stroke-width="4" stroke-dasharray="30 20"/>';
  const movie = await filmOf(line + channel('Path:stroke-dashoffset', { 0: 0, 10: 20 }));
  const reds = async (frame) => {
    const shown = await movie.picture(frame);
    return [19, 20, 29, 30, 39, 40, 49, 50].filter((x) => shown.at(x, 50)[1] === 0);
  };
  expect([await reds(0), await reds(5)]).toEqual([
    [19, 20, 29, 50],
    [19, 40, 49, 50],
  ]);
});

test('a line is drawn on by its length, round corners and across gaps', async () => {
  const line = '<path d="M20 20h120v40M20 80h40" stroke="red" stroke-width="2"/>';
  const movie = await filmOf(line + channel('Path:draw', { 0: 0, 10: 1 }));
  const inks = await Promise.all([0, 5, 7, 9].map(async (frame) => inkOf(await movie.picture(frame))));
  expect(inks).toMatchObject([{ count: 0 }, { right: 120, bottom: 21 }, { right: 141, bottom: 40 }, { count: 360 }]);
});

test('an arrowhead rides the drawn end, and points along the line there', async () => {
  const line = '<path d="M20 10h100v80" stroke="black" stroke-width="5" arrow="end"/>';
  const movie = await filmOf(line + channel('Path:draw', { 0: 0, 18: 1 }));
  // The head is 18 long and 18 wide, so 4 pixels from its base it reaches 7 to each side.
  const [early, late] = [await movie.picture(8), await movie.picture(16)];
  expect([early.at(85, 15), early.at(85, 18), early.at(101, 10)]).toEqual([BLACK, WHITE, WHITE]);
  expect([late.at(125, 55), late.at(128, 55), late.at(120, 71)]).toEqual([BLACK, WHITE, WHITE]);
  expect(areaOf(early)).toBeCloseTo(62 * 5 + (18 * 18) / 2, -0.5);
});

test('a faint line does not show through its arrowhead', async () => {
  const shown = await pictureOf('<path d="M20 50h150" stroke="#00000080" stroke-width="20" arrow="end"/>');
  for (const x of [50, 101, 130]) expectColor(shown.at(x, 50), [127, 127, 127]);
});

test('sizes and colours tween', async () => {
  const keys = channel('Rect:width', { 0: 20, 10: 100 }) + channel('Rect:fill', { 0: '#ff0000', 10: '#0000c8' });
  const shown = await pictureOf(`<rect height="10"/>${keys}`, 2.5);
  expect(inkOf(shown, ([, green]) => green === 0)).toMatchObject({ left: 80, right: 120 });
  expectColor(shown.at(100, 50), [191.25, 0, 50, 255]);
});

test('a colour that fades in from none does not pass through grey', async () => {
  expectColor(
    (await pictureOf(`<rect/>${channel('Rect:fill', { 0: 'none', 10: 'red' })}`, 5)).at(100, 50),
    [255, 127, 127],
  );
});

test('a gradient spans its shape, and tweens from a colour', async () => {
  const keys = channel('Rect:fill', { 0: 'black', 10: 'linear-gradient(to right, red, blue 50%)' });
  const movie = await filmOf(`<rect/>${keys}`);
  const [half, whole] = [await movie.picture(5), await movie.picture(10)];
  // The middle of pixel 62 is 12.5 into a gradient that is 50 long.
  expectColor(whole.at(62, 50), [191.25, 0, 63.75], 2);
  expect(whole.at(120, 50)).toEqual(BLUE);
  expectColor(half.at(62, 50), [95.6, 0, 31.9], 2);
});

test('shapes are parts of an actor, which hang from each other and take channels', async () => {
  const actor = `<actor name="A" x="50" y="80"><rect name="Arm" width="4" height="4">
    <ellipse name="Ball" x="60" width="20" height="20" fill="blue"/></rect></actor>`;
  const keys = channel('A:Arm', { 0: { angle: '90deg' } }) + channel('A:Ball:fill', { 0: 'red' });
  expect(inkOf(await pictureOf(actor + keys))).toMatchObject({ left: 40, top: 10, right: 60, bottom: 30 });
});

test("a clip multiplies an actor's stretch and replaces a part's colour, while it plays", async () => {
  const clip = `<clip name="puff" length="10">${channel('scale-x', { 0: 1, 10: 3 })}${channel('Body:fill', { 0: 'red' })}</clip>`;
  const actor = '<actor name="A" x="100" y="50" scale-x="2"><rect name="Body" width="10" fill="blue"/></actor>';
  const movie = await filmOf(`${clip}${actor}<play clip="puff" actor="A" start="10"/>`);
  const [during, after] = [await movie.picture(15), await movie.picture(20)];
  expect(inkOf(during)).toMatchObject({ left: 80, right: 120 });
  expect([during.at(100, 50), after.at(91, 50), after.at(89, 50)]).toEqual([RED, BLUE, WHITE]);
});

test('text that is typed on has its first letters where they will stay', async () => {
  const movie = await filmOf(`<title text="HHHH" size="50" color="red"/>${channel('Title:draw', { 0: 0, 4: 1 })}`);
  const [none, half, more, whole] = await Promise.all([0, 2, 2.9, 4].map((frame) => movie.picture(frame)));
  expect(inkOf(none).count).toBe(0);
  expect(samePixels(half, more)).toBe(true);
  expect(inkOf(half).left).toBe(inkOf(whole).left);
  expect(inkOf(half).right).toBeLessThan(100);
  expect(inkOf(half).count / inkOf(whole).count).toBeCloseTo(0.5, 1);
});
