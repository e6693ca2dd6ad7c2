import { cpSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { Keys, sceneDigest } from '../../dist/export/cache/keys.js';
import { render } from '../../dist/index.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, counter, square, tone, upTo, wav } from '../support/scenes.js';

const entriesOf = (box) => readdirSync(box.cache).map((name) => join(box.cache, name));

const nudged = (x) =>
  counter(
    150,
    {},
    square('A', 0, 20, 8, 'red') +
      channel('A:position', [
        { frame: 65, x: 0, y: 20 },
        { frame: 75, x, y: 20 },
        { frame: 85, x: 0, y: 20 },
      ]),
  );

test('an edit renders only the segment that it touches, and gives the bytes of a cold render', async () => {
  const box = sandbox({ 'a.anim': nudged(50) });
  expect(await box.json('render a.anim -o a.mp4')).toMatchObject({ frames: 150, cachedFrames: 0 });
  expect(await box.json('render a.anim -o again.mp4')).toMatchObject({ cachedFrames: 150 });
  expect(box.read('again.mp4').equals(box.read('a.mp4'))).toBe(true);
  box.write('elsewhere/b.anim', nudged(60));
  expect(await box.json('render elsewhere/b.anim -o b.mp4')).toMatchObject({ cachedFrames: 120 });
  expect(await box.json('render elsewhere/b.anim -o cold.mp4 --no-cache')).toMatchObject({ cachedFrames: 0 });
  expect(box.read('b.mp4').equals(box.read('cold.mp4'))).toBe(true);
  expect(box.read('b.mp4').equals(box.read('a.mp4'))).toBe(false);
});

test('no run of random edits is served a stale picture or sound', async () => {
  const box = sandbox();
  const edits = {
    x: [20, 20.25],
    order: [0, 5],
    opacity: [1, 0.5],
    text: ['Hi', 'Ho'],
    background: ['white', 'skyblue'],
    framerate: [30, 25],
    image: ['red', 'blue'],
    leaf: ['green', 'yellow'],
    included: ['black', 'purple'],
    pitch: [440, 880],
    gain: [1, 0.5],
    quality: ['standard', 'draft'],
    scale: [1, 2],
    stage: [undefined, '96x48'],
    frames: [undefined, '10-44'],
  };
  const names = Object.keys(edits);
  const [order] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed: 4, numRuns: 1 });
  const undone = fc.sample(fc.constantFrom(...names), { seed: 5, numRuns: 3 });
  const flipped = new Set();
  let previous = Buffer.alloc(0);
  for (const edit of ['none', ...order, ...undone]) {
    if (!flipped.delete(edit)) flipped.add(edit);
    const now = Object.fromEntries(names.map((name) => [name, edits[name][Number(flipped.has(name))]]));
    const things = [
      `<prop name="A" image="art.png" opacity="${now.opacity}" order="${now.order}"/>`,
      `<include src="more.anim"/><prop image="leaf1" x="70" y="30"/><title text="${now.text}" size="20"/>`,
      channel('A:position', [
        { frame: 32, x: 10, y: 10 },
        { frame: 44, x: now.x, y: 10 },
      ]),
      `<audio src="tone.wav" gain="${now.gain}"/>`,
    ];
    box.write(
      'a.anim',
      anim(things.join('\n'), { numframes: 45, background: now.background, framerate: now.framerate }),
    );
    box.write('more.anim', anim(square('B', 8, 8, 8, now.included)));
    box.write('art.png', solidPng(now.image));
    box.write('images/leaf1.png', solidPng(now.leaf));
    box.write('tone.wav', wav(1, tone(0.5, now.pitch)));
    const { quality, scale, stage, frames } = now;
    const options = { quality, scale, stage, frames, images: box.path('images'), jobs: 1 };
    await Promise.all([
      render(box.path('a.anim'), { ...options, output: box.path('cached.mp4'), cacheDir: box.cache }),
      render(box.path('a.anim'), { ...options, output: box.path('cold.mp4'), cache: false }),
    ]);
    expect(box.read('cached.mp4').equals(box.read('cold.mp4')), `after changing ${edit}`).toBe(true);
    expect(box.read('cold.mp4').equals(previous), `${edit} must change the film`).toBe(false);
    previous = box.read('cold.mp4');
  }
});

test('nor is a run of edits to shapes, effects and shots', async () => {
  const box = sandbox();
  const edits = {
    stop: ['blue', 'teal'],
    blur: [1, 2],
    shadow: ['3 3 1 black', '3 3 1 red'],
    blend: ['multiply', 'difference'],
    under: ['gold', 'pink'],
    mask: [30, 24],
    dashes: ['8 4', '4 8'],
    stretch: [1, 1.2],
    transition: ['wipe', 'iris'],
    inFile: ['black', 'purple'],
  };
  const names = Object.keys(edits);
  const [order] = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed: 6, numRuns: 1 });
  const now = Object.fromEntries(names.map((name) => [name, edits[name][0]]));
  const segment = { frames: upTo(8), encoding: { encoder: {} } };
  const keys = new Set();
  for (const edit of ['none', ...order]) {
    now[edit] = edits[edit]?.[1];
    const shots = `<shot length="6"><rect fill="${now.under}"/><ellipse name="Hole" width="${now.mask}"/>
        <rect width="40" height="20" fill="linear-gradient(red, ${now.stop})" mask="Hole" blend-mode="${now.blend}"/>
        <group blur="${now.blur}" drop-shadow="${now.shadow}" scale-x="${now.stretch}">
          <path d="M5 9h70" stroke="navy" stroke-width="4" stroke-dasharray="${now.dashes}"/></group></shot>
      <shot name="B" src="b.anim" length="6" transition="${now.transition}" transition-length="4"/>`;
    box.write('a.anim', anim(shots, { numframes: 8 }));
    box.write('b.anim', anim(`<rect fill="${now.inFile}"/>`));
    // A video for each edit would be slow, so all but the first and the last are held only to having keys of their own.
    const project = await openProject(box.path('a.anim'));
    const { film } = project;
    const own = [sceneDigest(project), new Keys(film.library).segment(segment, {}, (frame) => film.at(frame))];
    expect(
      own.filter((key) => keys.has(key)),
      `after changing ${edit}`,
    ).toEqual([]);
    for (const key of own) keys.add(key);
    if (edit === 'none') await renderIn(box, 'a.anim', 'first.mp4');
  }
  expect(await renderIn(box, 'a.anim', 'last.mp4')).toMatchObject({ frames: 8, cachedFrames: 0 });
  expect(await renderIn(box, 'a.anim', 'last.mp4')).toMatchObject({ frames: 8, cachedFrames: 8 });
  expect(await renderIn(box, 'a.anim', 'one.mp4', { shot: 'B' })).toMatchObject({ frames: 6, cachedFrames: 0 });
});

describeWith('ffmpeg', "one encoder's segments", () => {
  test('are not given to the other', async () => {
    const box = sandbox({ 'a.anim': counter(30) });
    await box.ok('render a.anim -o a.mp4 --encoder ffmpeg');
    expect(await box.json('render a.anim -o a.mp4 --encoder builtin')).toMatchObject({ cachedFrames: 0 });
  });
});

test('damaged entries are rendered again', async () => {
  const box = sandbox({ 'a.anim': counter(90) });
  await box.ok('render a.anim -o a.mp4');
  const entries = entriesOf(box);
  expect(entries).toHaveLength(4);
  cpSync(entries[1], entries[0]);
  truncateSync(entries[1], 100);
  truncateSync(entries[2], 0);
  writeFileSync(
    entries[3],
    readFileSync(entries[3]).map((byte, at) => (at === 900 ? byte ^ 1 : byte)),
  );
  expect(await box.json('render a.anim -o b.mp4')).toMatchObject({ cachedFrames: 0 });
  expect(box.read('b.mp4').equals(box.read('a.mp4'))).toBe(true);
});

test('renders at once share a folder, even while it is being trimmed', async () => {
  const box = sandbox({ 'a.anim': counter(150) });
  const small = { env: { APPLESEED_CACHE_MB: '0.008' } };
  await Promise.all([
    box.ok('render a.anim -o 1.mp4', small),
    box.ok('render a.anim -o 2.mp4'),
    box.ok('render a.anim -o 3.mp4 --no-cache'),
  ]);
  for (const name of ['1.mp4', '2.mp4']) expect(box.read(name).equals(box.read('3.mp4'))).toBe(true);
});

test("it keeps under its cap, and removes nothing that is not the cache's", async () => {
  const box = sandbox({ 'a.anim': counter(239), 'mine/notes.txt': 'x'.repeat(50_000) });
  await box.ok('render a.anim -o a.mp4');
  // Room for some of the film's eight segments, whichever encoder writes them.
  const cap = entriesOf(box).reduce((sum, entry) => sum + statSync(entry).size, 0) / 3;
  await box.ok('render a.anim -o a.mp4 --cache-dir mine', { env: { APPLESEED_CACHE_MB: String(cap / 2 ** 20) } });
  const sizes = box
    .list('mine')
    .filter((name) => name !== 'notes.txt')
    .map((name) => statSync(box.path(`mine/${name}`)).size);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(cap);
  expect(box.read('mine/notes.txt')).toHaveLength(50_000);
});

test('a folder that cannot be written to gets a warning, and the render goes on', async () => {
  const box = sandbox({ 'a.anim': anim() });
  const { stderr } = await box.ok('render a.anim -o a.mp4 --cache-dir a.anim/cache');
  expect(stderr).toMatch(/^warning: cannot write to the cache folder "a.anim\/cache".*\[no-cache\]\n$/);
  expect(box.list()).toEqual(['a.anim', 'a.mp4']);
});
