import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { channel, codes, courseActor, courseFile, inkOf, near, open } from './scenes.js';

const LIMBS = ['Left Arm', 'Right Arm', 'Left Leg', 'Right Leg', 'Head Bottom', 'Head Top'];
const HAROLD = channel('Harold:position', { 0: { x: 400, y: 500 } });
const turned = (name, angle) => channel(name, { 0: { angle } });
const play = (...given) => open(courseFile(...given));

describe('the stock figures', () => {
  test('Harold at (400, 500), Shirt 0.2 and Left Arm 1.0 has his left hand by (512, 283)', async () => {
    const { box } = play(HAROLD + turned('Harold:Shirt', 0.2) + turned('Harold:Left Arm', '1.0'));
    const { parts, warnings } = await box.json('inspect movie.anim');
    expect(parts['Harold:Shirt']).toEqual({ x: 400, y: 386, angle: 0.2 });
    // 400 + 50 cos 0.2 - 130 sin 0.2, and 386 - 50 sin 0.2 - 130 cos 0.2; then 96 pixels at 1.2 radians.
    expect(parts['Harold:Left Arm']).toEqual(near({ x: 423.1763, y: 248.6579, angle: 1.2 }, 3));
    expect(parts['Harold:Left Hand']).toEqual(near({ x: 512.6521, y: 283.4442, angle: 1.2 }, 3));
    expect(warnings).toEqual([]);
  });

  test("any pose is within the original's rounding, which drops a fraction at every level", async () => {
    const chain = [
      ['Torso', 0, -200],
      ['Head Bottom', 0, -107],
      ['Head Top', 0, -28],
    ];
    const angles = fc.array(fc.double({ min: -50, max: 50, noNaN: true }), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(angles, async (own) => {
      const channels = chain.map(([part], index) => turned(`Sparty:${part}`, own[index])).join('');
      const { parts } = await play(courseActor('Sparty', [], { x: 550, y: 520 }) + channels).at();
      let [x, y, angle] = [550, 520, 0];
      chain.forEach(([part, dx, dy], level) => {
        x += Math.trunc(dx * Math.cos(angle) + dy * Math.sin(angle));
        y += Math.trunc(-dx * Math.sin(angle) + dy * Math.cos(angle));
        angle += own[level];
        const found = parts[`Sparty:${part}`];
        expect(Math.max(Math.abs(found.x - x), Math.abs(found.y - y))).toBeLessThanOrEqual(level);
        expect(found.angle).toBeCloseTo(angle, 5);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test("a part's position replaces its offset, and a missing coordinate is 0", async () => {
    const movie = play(HAROLD + channel('Harold:Head Top:position', { 0: { x: 100 } }));
    expect(await movie.part('Harold:Head Top')).toEqual({ x: 500, y: 500 - 114 - 130, angle: 0 });
  });

  test('a keyframe stays on the frame written, and fractions of a pixel are kept', async () => {
    const movie = play(channel('Harold:position', { 121: { x: 0, y: 500 }, 123: { x: 101, y: 500 } }));
    expect([(await movie.thing('Harold', 122)).x, (await movie.thing('Harold', 123)).x]).toEqual([50.5, 101]);
  });

  test('of repeated channels the first is played, with a warning only if they differ', async () => {
    const same = await play(HAROLD + turned('Harold:Shirt', 1).repeat(2)).at();
    const other = await play(HAROLD + turned('Harold:Shirt', 1) + turned('Harold:Shirt', 2)).at();
    expect([same.warnings, codes(other.warnings)]).toEqual([[], ['repeated-channel']]);
    expect(other.parts['Harold:Shirt'].angle).toBe(1);
  });

  test('a figure with the stock parts gets a stock rig, whatever its body is called', async () => {
    const parts = [...LIMBS, 'Left Hand', 'Right Hand'];
    const { warnings, ...found } = await play(
      courseActor('Ann', parts, { x: 300, y: 500 }) + turned('Ann:Dress', 0.5) + courseActor('Bo', ['Body', ...LIMBS]),
    ).at();
    expect(found.parts['Ann:Shirt']).toEqual({ x: 300, y: 386, angle: 0.5 });
    expect(found.parts['Bo:Torso']).toEqual({ x: 0, y: -200, angle: 0 });
    expect(codes(warnings)).toEqual(['default-used', 'default-used']);
  });
});

describe('the stage', () => {
  test.each([
    ['a background at -100', courseFile(HAROLD), 1100, 600],
    ['a background at 0', courseFile(HAROLD, {}, 0), 1500, 800],
    ['angles of six decimals', `<anim>${turned('Harold:Shirt', '-0.000000')}</anim>`, 1500, 800],
    ['angles with an exponent', `<anim>${turned('Harold:Shirt', '-5.99999999999999E-02')}</anim>`, 1100, 600],
  ])('follows from %s', async (_, text, width, height) => {
    expect(await open(text).at()).toMatchObject({ width, height, warnings: [] });
  });

  test('a figure that stays outside it gets a warning, which the suggested --stage settles', async () => {
    const movie = play(courseActor('Harold', [], { x: 1400, y: 500 }));
    const [warning] = (await movie.at()).warnings;
    expect(warning).toMatchObject({ code: 'off-stage', message: expect.stringContaining('--stage 1500x600') });
    expect((await movie.at(0, { stage: '1500x600' })).warnings).toEqual([]);
  });

  test('a thing that is added with order -1 is behind the figures, and before the landscape', async () => {
    const { things } = await play(`${HAROLD}<prop name="Fence" image="fence" order="-1"/>`).at();
    expect(things.map(({ name }) => name)).toEqual(['Background', 'Fence', 'Harold']);
  });

  test('the landscape covers a larger one, and --transparent leaves it out', async () => {
    const movie = play(HAROLD, { background: 'red' });
    expect(inkOf(await movie.picture(0, { stage: '2000x1400', width: 100 })).right).toBeLessThan(90);
    expect((await movie.picture(0, { transparent: true, width: 110 })).at(100, 5)[3]).toBe(0);
  });
});

describe("students' additions", () => {
  test.each([
    ['MSU Flag', 'flag'],
    ['USAFlag', 'flag'],
    ['Beer mug', 'mug'],
    ['lightsaber', 'sword'],
    ['bowling_pin', 'pin'],
  ])('a part called %s is the %s, in the hand', async (name, image) => {
    const { things, parts, warnings } = await play(HAROLD + turned(`Harold:${name}`, 0.3)).at();
    expect(things[1].images[name]).toBe(image);
    // The right shoulder is at (-45, -244), the wrist 96 below it, and the palm 11 more.
    expect(parts[`Harold:${name}`]).toEqual({ x: 355, y: 363, angle: 0.3 });
    expect(warnings).toEqual([]);
  });

  test('an actor that is a known prop is drawn by itself', async () => {
    const movie = play(courseActor('Flagpole', ['Shirt'], { x: 70, y: 300 }));
    expect(await movie.thing('Flagpole')).toMatchObject({ x: 70, y: 300, images: { Shirt: 'flag' } });
  });

  test.each(['Harold:Bubble:text', 'Harold:textbubbletext', ''])('the channel "%s" fills a bubble', async (name) => {
    const words = { 0: { text: '' }, 30: { text: 'Hi!', mirror: 'not mirrored' }, 60: { text: '' } };
    const movie = play(HAROLD + channel('Harold:Bubble:position', { 0: { x: 50, y: -275 } }) + channel(name, words));
    const said = await Promise.all([29, 30, 59, 60].map(async (frame) => (await movie.thing('Harold', frame)).text));
    expect(said).toEqual(['', 'Hi!', 'Hi!', '']);
    expect(await movie.at()).toMatchObject({ parts: { 'Harold:Bubble': { x: 450, y: 111 } }, warnings: [] });
  });

  test('each thing that cannot be drawn gets one warning, and all unknown settings share one', async () => {
    const machine = courseActor('Machine 1', ['', 'C:\\art\\wheel.png']);
    const body = `${HAROLD}${turned('Harold:Spinner', 0)}${machine}${machine}<channel name=""/><machine/><machine/>`;
    const { warnings } = await play(body, { MachineOneId: 1, starttime: 3, seed: 4 }).at();
    expect(warnings.map(({ code, message }) => [code, message.split(/ (is|are) /)[0]])).toEqual([
      ['unknown-attribute', '"MachineOneId", "starttime", "seed"'],
      ['unknown-part', '"Harold:Spinner"'],
      ['not-drawn', '"Machine 1"'],
      ['unknown-element', '<machine>'],
    ]);
  });

  test("a slip for one of the format's own names still gets its advice", async () => {
    const { warnings } = await play(HAROLD, { widht: 900 }).at();
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('did you mean "width"?')]);
  });

  test('a bad number is an error even in a channel that is not played', async () => {
    expect(codes((await play(turned('Machine:Wheel', '-1.#IND')).problems()).errors)).toEqual(['bad-value']);
  });
});
