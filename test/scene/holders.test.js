import { expect, test } from 'vitest';
import { channel, codes, near, scene } from './scenes.js';

/** Two actors with an arm 50 long. Ann's swings a quarter turn from frame 20 to 40, and Bob walks off from 60. */
const CAST = `
  <rig name="stick"><part name="Arm" grip-x="50"/></rig>
  <actor name="Ann" rig="stick" x="100" y="200"/>
  <actor name="Bob" rig="stick" x="160" y="140" scale="2" mirror="true"/>
  ${channel('Ann:Arm', { 20: { angle: 0 }, 40: { angle: '90deg' } })}
  ${channel('Bob:position', { 60: { x: 210, y: 140 }, 80: { x: 310, y: 140 } })}`;
const MUG = '<prop name="Mug" image="mug" x="140" y="210"/>';
const PASSED = channel('Mug:holder', { 10: 'Ann:Arm', 50: 'Bob:Arm', 70: '' });

test('a prop is picked up, carried, handed over and put down', async () => {
  const movie = scene(CAST + MUG + PASSED);
  expect(await movie.thing('Mug', 9)).toMatchObject({ x: 140, y: 210 });
  expect(await movie.thing('Mug', 20)).toMatchObject({ x: 150, y: 200, holder: 'Ann:Arm' });
  expect(await movie.thing('Mug', 40)).toEqual(near({ x: 100, y: 150, angle: Math.PI / 2 }));
  // Bob's hand is 2 x 50 to his left. The mug keeps its size, its turn and its side.
  expect(await movie.thing('Mug', 60)).toEqual(near({ x: 110, y: 140, angle: Math.PI / 2, scale: 1 }));
  const left = await movie.thing('Mug', 99);
  expect(left).toMatchObject({ x: 160, y: 140, mirror: false });
  expect(left).not.toHaveProperty('holder');
});

test('it does not jump when it changes hands', async () => {
  const movie = scene(CAST + MUG + PASSED);
  for (const handover of [10, 50, 70]) {
    const [before, at, after] = await Promise.all([-1, 0, 1].map((step) => movie.thing('Mug', handover + step)));
    // Bob walks 5 pixels a frame; the gaps between the hands are 14.
    for (const other of [before, after]) {
      expect(Math.hypot(other.x - at.x, other.y - at.y)).toBeLessThanOrEqual(5);
      expect(other).toEqual(near({ angle: at.angle, scale: at.scale }));
    }
  }
});

test('once let go, it moves on from there to its next keyframe', async () => {
  const movie = scene(CAST + MUG + PASSED + channel('Mug:position', { 0: { x: 140, y: 210 }, 90: { x: 200, y: 240 } }));
  expect(await movie.thing('Mug', 80)).toMatchObject({ x: 180, y: 190 });
});

test('a holder attribute starts it in the hand, and an upright prop does not turn', async () => {
  const movie = scene(`${CAST}<prop name="Mug" image="mug" holder="ann:arm" upright="true"/>`);
  expect(await movie.thing('Mug', 0)).toMatchObject({ x: 150, y: 200 });
  expect(await movie.thing('Mug', 40)).toMatchObject({ x: 100, y: 150, angle: 0 });
});

test('a basket hangs by its handle, and takes its harvest along', async () => {
  const movie = scene(`${CAST}<tree start="-300" harvest="5"/><basket holder="Bob:Arm"/>`);
  const [[first], [last]] = [(await movie.at(60)).baskets, (await movie.at(80)).baskets];
  expect([first.x, last.x]).toEqual([110, 210]);
  expect(first.y).toBeGreaterThan(200);
  expect(last.fruit).toBe((await movie.at(4)).trees[0].fruit);
  expect(last.fruit).toBeGreaterThan(0);
});

test('things that hold each other are refused', async () => {
  const { errors } = await scene('<basket name="A" holder="B"/><basket name="B" holder="A"/>').problems();
  expect(codes(errors)).toEqual(['cycle']);
  expect(errors[0].message).toContain('"A" is held by "B" is held by "A"');
});

test('what a vanishingly small thing holds stays finite', async () => {
  const movie = scene('<actor name="A" scale="5e-324"/><prop name="Mug" image="mug" holder="A"/>');
  expect((await movie.thing('Mug')).scale).toBe(0);
});
