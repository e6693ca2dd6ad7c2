import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { repo } from '../support/cli.js';
import { block, channel, codes, inkOf, near, scene } from './scenes.js';

const RED = { 'red.svg': block('red'), 'blue.svg': block('blue') };
const DOT = '<prop name="Dot" image="red.svg"/>';
const dot = (property, keyframes) => scene(DOT + channel(`Dot:${property}`, keyframes), {}, RED);
const over = (movie, frames, field) =>
  Promise.all(frames.map(async (frame) => (await movie.thing('Dot', frame))[field]));

describe('tweening', () => {
  test('is linear, and holds the first and the last keyframe', async () => {
    const movie = dot('position', { 10: { x: 100, y: 0 }, 20: { x: 200, y: 0 }, 60: { x: 0, y: 0 } });
    expect(await over(movie, [0, 10, 13, 20, 30, 60, 100], 'x')).toEqual([100, 100, 130, 200, 150, 0, 0]);
  });

  test('takes an angle the long way round, in radians or degrees', async () => {
    const movie = dot('rotation', { 0: { angle: 0 }, 40: { angle: '720deg' } });
    expect(await movie.thing('Dot', 30)).toEqual(near({ angle: 3 * Math.PI }));
  });

  test('takes seconds for frames, at the rate of the movie', async () => {
    const movie = scene(channel('wind', { 0: 0, '2s': -1 }), { framerate: 10, numframes: '4s' });
    expect(await movie.at('0.5s')).toMatchObject({ frames: 40, frame: 5, wind: -0.25, keyframeLocations: 2 });
  });

  test('plays the later of two keyframes on one frame, and warns', async () => {
    const { wind, warnings } = await scene(channel('wind', { 30: 0.2, '1s': 0.7 })).at(30);
    expect([wind, codes(warnings)]).toEqual([0.7, ['repeated-keyframe']]);
  });
});

describe('easing', () => {
  const eased = (ease) => dot('position', { 0: { x: 0, y: 0, ease }, 100: { x: 1000, y: 0 } });

  // From Penner's equations, and from CSS's curves as browsers give them.
  test.each([
    ['linear', 25, 250],
    ['hold', 99, 0],
    ['hold', 100, 1000],
    ['ease', 50, 802.4],
    ['in', 50, 315.4],
    ['ease-out', 50, 684.6],
    ['in-out', 25, 129.2],
    ['in-sine', 50, 292.9],
    ['out-quad', 25, 437.5],
    ['in-out-cubic', 25, 62.5],
    ['in-out-cubic', 75, 937.5],
    ['in-quart', 50, 62.5],
    ['out-quint', 50, 968.75],
    ['in-expo', 80, 250],
    ['in-circ', 60, 200],
    ['out-back', 50, 1087.7],
    ['out-elastic', 10, 1250],
    ['out-bounce', 50, 765.6],
    // With x1 = 1/3 and x2 = 2/3 the curve's parameter is the time, so this is 3t² - 2t³.
    ['cubic-bezier(0.333333, 0, 0.666667, 1)', 20, 104],
  ])('%s at frame %d of 100 is %d thousandths of the way', async (ease, frame, x) => {
    expect(Math.abs((await eased(ease).thing('Dot', frame)).x - x)).toBeLessThan(0.06);
  });

  test('that overshoots stops at the end of the range', async () => {
    expect(await over(dot('opacity', { 0: { value: 0, ease: 'out-back' }, 100: 1 }), [50], 'opacity')).toEqual([1]);
  });
});

describe('channels', () => {
  test('scale sizes a thing about its pivot', async () => {
    const ink = inkOf(await dot('scale', { 0: 1, 10: 5 }).picture(5));
    expect(ink).toMatchObject({ left: 170, right: 230, top: 120, bottom: 180 });
  });

  test('a positive rotation is counter-clockwise, and mirroring flips it', async () => {
    const arm = '<part name="Arm" rotation="90deg" points="0,0 50,0 50,10 0,10" fill="red" x="30"/>';
    const movie = scene(`<actor name="A" x="200" y="100">${arm}</actor>${channel('A:mirror', { 5: true })}`);
    expect(inkOf(await movie.picture(4))).toMatchObject({ left: 230, right: 240, top: 50, bottom: 100 });
    expect(inkOf(await movie.picture(5))).toMatchObject({ left: 160, right: 170, top: 50, bottom: 100 });
  });

  test("an actor's opacity applies to it as a whole, so its parts do not show through each other", async () => {
    const parts = '<part name="Under" image="blue.svg"/><part name="Over" image="red.svg"/>';
    const movie = scene(`<actor name="A">${parts}</actor>${channel('A:opacity', { 0: 1, 10: 0 })}`, {}, RED);
    const [red, green, blue] = (await movie.picture(5)).at(10, 10);
    expect([red, green - blue, Math.round(green / 4)]).toEqual([255, 0, 32]);
  });

  test("a part's image changes at its keyframe, and an empty one hides it", async () => {
    const keys = channel('A:Eye:image', { 5: 'blue.svg', 8: '' });
    const movie = scene(`<actor name="A"><part name="Eye" image="red.svg"/></actor>${keys}`, {}, RED);
    const seen = [];
    for (const frame of [4, 5, 8]) seen.push((await movie.picture(frame)).at(10, 10).join());
    expect(seen).toEqual(['255,0,0,255', '0,0,255,255', '255,255,255,255']);
  });

  test.each([
    ['things', `${DOT}<prop image="blue.svg"/>`, 'Dot'],
    [
      'parts',
      '<actor x="190" y="140"><part name="Dot" image="red.svg"/><part name="B" image="blue.svg"/></actor>',
      'Actor:Dot',
    ],
  ])('%s are painted in file order, until an order channel says otherwise', async (_, body, name) => {
    const movie = scene(body + channel(`${name}:order`, { 5: 1 }), {}, RED);
    expect([inkOf(await movie.picture(4)).count, inkOf(await movie.picture(5)).count]).toEqual([0, 400]);
  });
});

describe('the camera', () => {
  const filmed = (parallax) =>
    scene(
      `<prop name="Dot" image="red.svg" x="250" y="150" parallax="${parallax}"/>
      ${channel('camera:position', { 0: { x: 200, y: 150 }, 10: { x: 280, y: 150 }, 20: { x: 200, y: 150 } })}
      ${channel('camera:zoom', { 10: 1, 20: 4 })}`,
      { width: 400 },
      RED,
    );

  test.each([
    [1, 160],
    [0.5, 200],
    [0, 240],
  ])('panning by 80 moves a layer of parallax %d from 240 to %d', async (parallax, left) => {
    expect(inkOf(await filmed(parallax).picture(10))).toMatchObject({ left, right: left + 20 });
  });

  test('zooming by 4 doubles a layer of parallax 0.5 about the centre, and inspect stays in the world', async () => {
    const movie = filmed(0.5);
    expect(inkOf(await movie.picture(20))).toMatchObject({ left: 280, right: 320, top: 130, bottom: 170 });
    expect(await movie.at(20)).toMatchObject({ camera: { x: 200, y: 150, zoom: 4 }, things: [{ x: 250 }] });
  });
});

test('any frame is the same alone as after any others', async () => {
  const fresh = async () => (await openProject(repo('test/scene/files/everything.anim'))).film;
  const used = await fresh();
  const property = fc.asyncProperty(fc.array(fc.nat(120), { minLength: 2, maxLength: 6 }), async ([frame, ...rest]) => {
    for (const other of rest) used.at(other);
    const alone = await fresh();
    expect(JSON.stringify(used.at(frame))).toBe(JSON.stringify(alone.at(frame)));
    expect(used.inspect(frame)).toEqual(alone.inspect(frame));
  });
  await fc.assert(property, { seed: 2, numRuns: 6 });
});
