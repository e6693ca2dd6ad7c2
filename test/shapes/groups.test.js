import { expect, test } from 'vitest';
import { BLUE, channel, expectColor, filmOf, inkOf, near, pictureOf, RED, WHITE } from './films.js';

test('groups place, turn and scale what is in them, which keeps its own name', async () => {
  const movie = await filmOf(`<group name="Outer" x="100" y="90" rotation="90deg" scale="2">
    <group name="Inner" x="10"><rect name="Dot" width="10" height="4" fill="red"/></group></group>
    ${channel('Dot:position', { 0: { x: 0, y: 0 }, 10: { x: 20, y: 10 } })}`);
  expect(movie.thing('Dot', 5)).toEqual(near({ x: 110, y: 50, angle: Math.PI / 2, scale: 2 }));
  expect(movie.thing('Dot').group).toBe('Inner');
  expect(inkOf(await movie.picture(5))).toMatchObject({ left: 106, top: 40, right: 114, bottom: 60 });
});

test("a group's stretch moves what is in it, in the picture and in inspect", async () => {
  const movie = await filmOf(
    '<group x="20" scale-x="3"><rect x="30" y="50" width="10" height="10" fill="red"/></group>',
  );
  expect(movie.thing('Rect')).toMatchObject({ x: 110, y: 50 });
  expect(inkOf(await movie.picture())).toMatchObject({ left: 95, top: 45, right: 125, bottom: 55 });
});

test('a group fades as one picture, and order counts only inside it', async () => {
  const shown =
    await pictureOf(`<group x="50" y="50" opacity="0.5"><rect fill="red" order="9"/><rect fill="blue"/></group>
    <rect x="100" width="40" fill="blue"/>`);
  expectColor(shown.at(50, 50), [255, 127.5, 127.5]);
  expect(shown.at(90, 50)).toEqual(BLUE);
});

test("a holder's opacity does not pass to what it holds", async () => {
  const shown = await pictureOf('<rect name="Hand" opacity="0"/><rect holder="Hand" fill="red"/>');
  expect(shown.at(100, 50)).toEqual(RED);
});

test('a thing shows from its start up to its end, fades inside them, and keeps its keyframes', async () => {
  const moves = channel('Rect:position', { 0: { x: 0, y: 50 }, 200: { x: 200, y: 50 } });
  const sudden = await filmOf(`<rect fill="red" width="10" start="20" end="40"/>${moves}`);
  const lefts = await Promise.all([19, 20, 39, 40].map(async (frame) => inkOf(await sudden.picture(frame)).left));
  expect(lefts).toEqual([Infinity, 15, 34, Infinity]);
  const slow = await filmOf('<group start="20" end="40" fade="4"><rect fill="red" opacity="0.8"/></group>');
  // A fade is a smoothstep: 3t² - 2t³ is 0.15625 at a quarter.
  expect([20, 21, 22, 30, 38, 40].map((frame) => slow.thing('Rect', frame).opacity)).toEqual([
    0, 0.125, 0.4, 0.8, 0.4, 0,
  ]);
  expectColor((await slow.picture(22)).at(20, 20), [255, 153, 153]);
  expect((await slow.picture(40)).at(20, 20)).toEqual(WHITE);
});

test('a thing goes along a path at an even speed, however its control points lie', async () => {
  const movie = await filmOf(`<path name="Way" x="10" y="20" d="M0 0C0 0 0 0 100 0v60" fill="none"/>
    <rect x="7" along="Way" orient="true" rotation="0.1"/>${channel('Rect:progress', { 0: 0, 16: 1, 20: 2 })}`);
  expect([0, 2, 5, 13, 19].map((frame) => movie.thing('Rect', frame))).toEqual([
    near({ x: 10, y: 20, angle: 0.1 }, 1),
    near({ x: 30, y: 20, angle: 0.1 }, 1),
    near({ x: 60, y: 20, angle: 0.1 }, 1),
    near({ x: 110, y: 50, angle: 0.1 - Math.PI / 2 }, 1),
    near({ x: 110, y: 80 }, 1),
  ]);
});

test("it goes on round a closed shape, in that shape's group and not its own", async () => {
  const movie = await filmOf(`<group x="100" y="50" scale-x="2"><ellipse name="Orbit" width="60" height="60"/></group>
    <group x="-30" rotation="1" scale="3"><rect along="Orbit"/></group>${channel('Rect:progress', { 0: 0, 16: 2 })}`);
  expect([0, 2, 9, 14].map((frame) => movie.thing('Rect', frame))).toEqual([
    near({ x: 100, y: 20 }, 2),
    near({ x: 160, y: 50 }, 2),
    near({ x: 100 + 60 * Math.SQRT1_2, y: 50 - 30 * Math.SQRT1_2 }, 2),
    near({ x: 40, y: 50 }, 2),
  ]);
});
