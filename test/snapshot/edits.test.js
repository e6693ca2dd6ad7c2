import { expect, test } from 'vitest';
import { Random } from '../../dist/geometry/index.js';
import { anim } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { byFolder, check, DEFAULTS, DRAWN, dawn, film, KEYS, SIGN, shots, variant, withBaselines } from './scene.js';

const EDITS = 108;

/** Moves one keyframe by between a tenth and ten of its units. All between its neighbours changes, and no more. */
const keyframe =
  (field, name, defaults = DEFAULTS, start = 0) =>
  (random) => {
    const index = random.whole(1, KEYS.length - 2);
    const change = 10 ** random.real(-1, 1) * (random.chance(0.5) ? 1 : -1);
    return {
      edit: { [field]: defaults[field].with(index, defaults[field][index] + change) },
      changes: [{ name, frames: [[start + KEYS[index - 1] + 1, start + KEYS[index + 1] - 1]] }],
    };
  };

const misspelt = (field, name, frames) => (random) => {
  const letters = [...DEFAULTS[field]].with(random.whole(0, 4), 'bcdfg'[random.whole(0, 4)]);
  return { edit: { [field]: letters.join('') }, changes: [{ name, frames: [frames] }] };
};

/** The basket shows the tree's fruit, so it changes too, but later. */
const treeFrom = (first, latest) => [
  { name: 'Old Tree', frames: expect.toSatisfy(([[from]]) => from >= first && from <= latest) },
  { name: 'Basket', frames: expect.toSatisfy(([[from]]) => from > latest) },
];

const KINDS = [
  keyframe('x', 'Harold'),
  keyframe('arm', 'Harold:Left Arm'),
  keyframe('head', 'Harold:Head Bottom'),
  keyframe('camera', 'camera'),
  misspelt('caption', 'Caption', [40, 49]),
  misspelt('says', 'Harold:Says', [12, 27]),
  (random) => ({ edit: { seed: random.whole(43, 2 ** 32 - 1) }, changes: treeFrom(6, 8) }),
  (random) => {
    const harvest = DEFAULTS.harvest + random.whole(1, 8) * (random.chance(0.5) ? 1 : -1);
    const first = Math.min(harvest, DEFAULTS.harvest);
    return { edit: { harvest }, changes: treeFrom(first, first + 1) };
  },
  (random) => ({
    sign: solidPng(`rgb(${random.whole(0, 180)}, 128, 64)`),
    changes: [{ name: 'Sign', frames: [[0, 59]] }],
  }),
];

test(`each of ${EDITS} random edits is caught, and blamed on what was edited`, async () => {
  const box = await withBaselines({ 'film.anim': film(), 'art/sign.png': SIGN }, '--frames 3');
  const random = new Random(2024);
  const cases = Array.from({ length: EDITS }, (_, index) => KINDS[index % KINDS.length](random));
  cases.forEach(({ edit, sign = SIGN }, index) => {
    variant(box, `edit${index}`, film(edit), 'film');
    box.write(`edit${index}/art/sign.png`, sign);
  });
  const result = await check(box, '. --no-report');
  const results = byFolder(result);
  expect(result.code).toBe(1);
  expect(results['film.anim'].status).toBe('passed');
  cases.forEach(({ edit, changes }, index) => {
    expect(results[`edit${index}`], JSON.stringify(edit)).toMatchObject({ status: 'differs', changes });
  });
});

/** Changes something that holds for a whole shot. */
const setting =
  (field, name, choose, frames = [10, 69]) =>
  (random) => ({
    edit: { [field]: choose(random) },
    changes: [{ name, frames: [frames] }],
  });

const DRAWN_KINDS = [
  ...Object.entries({
    draw: 'Way',
    progress: 'Bee',
    blur: 'Dot',
    stretch: 'Chart',
    group: 'Chart',
    hole: 'Hole',
    camera: 'camera',
  }).map(([field, name]) => keyframe(field, `Two/${name}`, DRAWN, 10)),
  setting('stop', 'Two/Bar', (random) => random.whole(129, 140)),
  setting('shadow', 'Two/Bee', (random) => random.real(3.1, 5)),
  setting('bend', 'Two/Way', (random) => random.real(10.5, 30)),
  setting('blend', 'Two/Dot', (random) => (random.chance(0.5) ? 'screen' : 'normal')),
  setting('transition', 'Two', (random) => (random.chance(0.5) ? 'iris' : 'crossfade'), [10, 13]),
  setting('background', 'One', (random) => random.whole(190, 199), [0, 13]),
];

test('so is each random edit to shapes, effects and shots', async () => {
  const box = await withBaselines({ 'film.anim': shots() }, '--frames 3');
  const random = new Random(2025);
  const cases = DRAWN_KINDS.map((kind) => kind(random));
  for (const [index, { edit }] of cases.entries()) variant(box, `edit${index}`, shots(edit), 'film');
  const results = byFolder(await check(box, '. --no-report'));
  expect(results['film.anim'].status).toBe('passed');
  expect(cases.map(({ edit }, index) => ({ edit, changes: results[`edit${index}`].changes }))).toEqual(cases);
});

test('a change of three frames between two stored pictures fails, and says so', async () => {
  const blink = `<channel name="Sun:opacity"><keyframe frame="0" value="1" ease="hold"/>
    <keyframe frame="12" value="0.98" ease="hold"/><keyframe frame="15" value="1"/></channel>`;
  const box = await withBaselines(undefined, '--frames 0,29');
  box.write('dawn.anim', dawn({}, blink));
  const { code, stdout } = await box.run('snapshot dawn.anim --quiet');
  expect(code).toBe(1);
  expect(stdout).toContain('differs  dawn.anim\n  frames 12-14: Sun\n1 scene: 1 different');
});

test('what is not a keyframe is blamed by name too', async () => {
  const sun = '<prop name="Sun" image="sun" width="30"/>';
  const harold = '<actor name="Harold" rig="harold" scale="0.1"/>';
  const tree = '<tree name="Tree" start="-300" scale="0.08"/>';
  const scene = (things, root) => anim(things.join(''), root);
  const channel = (name, value) => `<channel name="${name}"><keyframe frame="0" value="${value}"/></channel>`;
  const cases = {
    background: [scene([sun, harold, tree], { background: '#fffffe' }), ['background']],
    order: [scene([harold, sun, tree]), ['paint order']],
    removed: [scene([sun, tree]), ['Harold']],
    added: [scene([sun, harold, tree, '<actor name="Sparty" rig="sparty" scale="0.1"/>']), ['Sparty']],
    hidden: [scene([sun, harold, tree, channel('Harold:Left Arm:opacity', 0)]), ['Harold:Left Arm']],
    zoom: [scene([sun, harold, tree, channel('camera:zoom', 1.001)]), ['camera']],
    wind: [scene([sun, harold, tree, channel('wind', 0.01)]), ['wind', 'Tree']],
    renamed: [scene([sun.replace('Sun', 'Star'), harold, tree]), []],
    beside: [scene([sun.replace('30', '31'), harold.replace('Harold', 'Hal'), tree]), ['Sun']],
    both: [scene([sun.replace('Sun', 'Star').replace('30', '31'), harold, tree]), ['Star', 'Sun']],
  };
  const box = await withBaselines({ 'dawn.anim': scene([sun, harold, tree]) }, '--frames 0');
  for (const [folder, [text]] of Object.entries(cases)) variant(box, folder, text);
  const results = byFolder(await check(box, '. --no-report'));
  for (const [folder, [, names]] of Object.entries(cases)) {
    expect(results[folder].changes, folder).toEqual(names.map((name) => ({ name, frames: [[0, 9]] })));
  }
});

/** The changes that a check finds when a scene's body is replaced. */
async function changesFrom(before, after) {
  const box = await withBaselines({ 'dawn.anim': anim(before) }, '--frames 0');
  box.write('dawn.anim', anim(after));
  return (await check(box, '. --no-report')).files[0].changes.map(({ name }) => name);
}

const sunAt = (x) => `<prop image="sun" width="30" x="${x}"/>`;

test('an unnamed thing that is put before its like is blamed, and not those that it renumbers', async () => {
  const props = [20, 40, 60].map((x) => sunAt(x)).join('');
  expect(await changesFrom(props, sunAt(5) + props)).toEqual(['Prop']);
});

test('a wind that bends nothing is not blamed for a change beside it', async () => {
  const wind = '<channel name="wind"><keyframe frame="0" value="0.5"/></channel>';
  expect(await changesFrom(sunAt(20), sunAt(21) + wind)).toEqual(['Prop']);
});

test('a carried thing is blamed for its own change, although its holder has moved too', async () => {
  const scene = (x, hand, more = '', name = 'H') =>
    anim(`<actor name="${name}" rig="harold" scale="0.1" x="${x}"/>
      <prop name="Mug" image="mug" scale="0.2" holder="${name}:${hand}" ${more}/>`);
  const cases = {
    along: [scene(41, 'left hand'), ['H']],
    renamed: [scene(41, 'Left Hand', '', 'G'), ['G', 'H']],
    hand: [scene(41, 'Right Hand'), ['H', 'Mug']],
    turned: [scene(41, 'Left Hand', 'rotation="1"'), ['H', 'Mug']],
    pivot: [scene(41, 'Left Hand', 'pivot-x="40"'), ['H', 'Mug']],
  };
  const box = await withBaselines({ 'dawn.anim': scene(40, 'Left Hand') }, '--frames 0');
  for (const [folder, [text]] of Object.entries(cases)) variant(box, folder, text);
  const results = byFolder(await check(box, '. --no-report'));
  for (const [folder, [, names]] of Object.entries(cases)) {
    expect(
      results[folder].changes.map(({ name }) => name),
      folder,
    ).toEqual(names);
  }
});

test('parts that faded as one, and now show through each other, are a change', async () => {
  const part = (name, x) => `<part name="${name}" image="sun" width="30" x="${x}"/>`;
  const actor = (name, parts) => `<actor name="${name}" opacity="0.5">${parts}</actor>`;
  const [left, right] = [part('Left', 0), part('Right', 10)];
  expect(await changesFrom(actor('A', left + right), actor('A', left) + actor('B', right))).toEqual(['B', 'A:Right']);
});

test('a part of enormous scale hides no other change', async () => {
  const nested = (depth) => (depth ? `<part name="P${depth}" scale="1000">${nested(depth - 1)}</part>` : part);
  const part = '<part name="Last" image="sun" width="30"/>';
  const giant = `<actor name="Giant" scale="1000">${nested(5)}</actor>`;
  expect(await changesFrom(giant + sunAt(20), giant + sunAt(21))).toEqual(['Prop']);
});

test('a changed size, length or rate fails by name', async () => {
  const box = await withBaselines();
  variant(box, 'size', dawn({ width: 100 }));
  variant(box, 'shorter', dawn({ numframes: 12 }));
  variant(box, 'longer', dawn({ numframes: 31 }));
  variant(box, 'rate', dawn({ framerate: 25 }));
  const result = await check(box);
  const { size, shorter, longer, rate } = byFolder(result);
  expect(result.code).toBe(1);
  expect(size.messages).toEqual(['size: was 96x64, is 100x64']);
  expect(shorter.messages).toEqual(['length: was 30 frames, is 12 frames']);
  expect(longer.messages).toEqual(['length: was 30 frames, is 31 frames']);
  expect(rate.messages).toEqual(['rate: was 30 fps, is 25 fps']);
});
