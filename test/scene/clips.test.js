import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { channel, codes, scene } from './scenes.js';

const NOD = `<clip name="nod" length="10">${channel('Head', { 0: { angle: 0 }, 10: { angle: 1 } })}</clip>`;
const ACTORS = ['A', 'B'].map((name) => `<actor name="${name}"><part name="Head"/></actor>`).join('');
const angles = (movie, frames, part = 'A:Head') =>
  Promise.all(frames.map(async (frame) => (await movie.part(part, frame)).angle));

test('a clip loops from its start, on each actor that plays it, and then stops', async () => {
  const plays = '<play clip="nod" actor="A" start="20" loops="2"/><play clip="nod" actor="B" end="50" speed="2"/>';
  const movie = scene(NOD + ACTORS + plays);
  expect(await angles(movie, [19, 23, 33, 43])).toEqual([0, 0.3, 0.3, 0]);
  expect(await angles(movie, [2, 47, 52], 'B:Head')).toEqual([0.4, 0.4, 0]);
  expect((await movie.thing('A', 23)).clips).toEqual(['nod']);
});

test("it adds to the actor's own channels, and blends in", async () => {
  const own = channel('A:Head', { 0: { angle: 2 } });
  const movie = scene(`${NOD + ACTORS + own}<play clip="nod" actor="A" end="90" blend="8"/>`);
  expect(await angles(movie, [4, 14])).toEqual([2.2, 2.4]);
});

test('a clip with a rate of its own takes as many seconds in any movie', async () => {
  const clip = NOD.replace('length=', 'framerate="10" length=');
  expect(await angles(scene(`${clip + ACTORS}<play clip="nod" actor="A"/>`, { framerate: 60 }), [30])).toEqual([0.5]);
});

test('a clip for parts that the actor lacks gets a warning', async () => {
  const { warnings } = await scene(`${ACTORS}<play clip="wave" actor="A"/>`).at();
  expect(codes(warnings)).toEqual(['unknown-part']);
  expect(warnings[0].message).toContain('"Left Arm"');
});

test.each(['harold', 'sparty'])('%s raises one arm to wave, and both to cheer', async (rig) => {
  const plays = '<play clip="wave" actor="A" end="40"/><play clip="cheer" actor="A" start="40" end="99"/>';
  const movie = scene(`<actor name="A" rig="${rig}"/>${plays}`);
  const raised = async (frame) => {
    const { parts } = await movie.at(frame);
    return ['Left', 'Right'].map((side) => parts[`A:${side} Hand`].y < parts[`A:${side} Arm`].y);
  };
  expect([await raised(0), await raised(24), await raised(67)].join(' ')).toBe('false,false true,false true,true');
});

test.each([
  ['harold', 115, 'scale="1"', 500, 'linear'],
  ['harold', 115, 'scale="0.5" mirror="true"', -300, 'in-out'],
  ['sparty', 175, 'scale="0.8"', -450, 'out-sine'],
])('in a walk, %s always has a foot that does not slide (%d, %s)', async (rig, leg, pose, distance, ease) => {
  const path = channel('A:position', { 0: { x: 0, y: 0, ease }, 100: { x: distance, y: 0 } });
  const movie = scene(`<actor name="A" rig="${rig}" ${pose}/>${path}<play clip="walk" actor="A" end="100"/>`);
  const { film } = await openProject(movie.file);
  const feet = (frame) => {
    const { parts, things } = film.inspect(frame);
    const length = leg * things[0].scale;
    return ['A:Left Leg', 'A:Right Leg'].map((name) => parts[name].x + length * Math.sin(parts[name].angle));
  };
  let slid = 0;
  for (let frame = 0; frame < 100; frame += 0.25) {
    const [now, next] = [feet(frame), feet(frame + 0.25)];
    slid += Math.min(Math.abs(next[0] - now[0]), Math.abs(next[1] - now[1]));
  }
  expect(slid).toBeLessThan(0.04 * Math.abs(distance));
});

test.each([
  ['turns round and comes home', 0, 50],
  ['turns round and stops half way', 200, 50],
  ['turns round a little late', -100, 53],
  ['backs home', 0, undefined],
  ['backs nearly home', 6, undefined],
])('a walker who goes out, and %s in one <play>, takes full steps that do not slide', async (_, home, turn) => {
  const path = channel('A:position', { 0: { x: 0, y: 0 }, 50: { x: 400, y: 0 }, 100: { x: home, y: 0 } });
  const facing = turn ? channel('A:mirror', { [turn]: { value: true } }) : '';
  const movie = scene(`<actor name="A" rig="harold"/>${path}${facing}<play clip="walk" actor="A" end="100"/>`);
  const { film } = await openProject(movie.file);
  const feet = (frame) => {
    const { parts } = film.inspect(frame);
    return ['A:Left Leg', 'A:Right Leg'].map((name) => parts[name].x + 115 * Math.sin(parts[name].angle));
  };
  let slid = 0;
  const gaps = [];
  for (let frame = 0; frame < 100; frame += 0.25) {
    const [now, next] = [feet(frame), feet(frame + 0.25)];
    // Turning round swaps the feet.
    if (frame + 0.25 !== turn) slid += Math.min(Math.abs(next[0] - now[0]), Math.abs(next[1] - now[1]));
    if (frame > 55) gaps.push(now[0] - now[1]);
  }
  expect(slid).toBeLessThan(0.04 * (800 - home));
  // At their widest the feet are 2 × 115 × sin(0.28) = 64 px apart, one way and then the other.
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(90);
});
