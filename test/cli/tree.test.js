import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { probe } from '../support/video.js';

/** Where the solid pixels of a transparent picture are. */
async function extentOf(file) {
  const { data, width, height } = await readPicture(file);
  const extent = { left: width, top: height, right: 0, bottom: 0, middle: 0 };
  let count = 0;
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4 + 3] < 16) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    Object.assign(extent, {
      left: Math.min(extent.left, x),
      top: Math.min(extent.top, y),
      right: Math.max(extent.right, x),
      bottom: y,
    });
    extent.middle += (x - extent.middle) / ++count;
  }
  return extent;
}

test('a seed gives a mature, fruiting tree, with the same bytes every run', async () => {
  const box = sandbox();
  const command = 'tree --seed 42 --frame 300 --wind 1 -o';
  const [state] = await Promise.all([box.json(`${command} a.png`), box.ok(`${command} b.png`)]);
  expect(box.read('a.png').equals(box.read('b.png'))).toBe(true);
  expect(state).toMatchObject({ seed: 42, species: 'apple', start: 0, harvests: [] });
  expect(state.fruit).toBeGreaterThan(10);
  expect(await box.json('tree --seed 42 --frame 1000000 -o old.png')).toEqual(state);
});

test('its framing is fixed, so growth and wind show, and nothing is cut off', async () => {
  const box = sandbox();
  const draw = async (name, flags) => {
    await box.ok(`tree --transparent --width 300 --height 300 ${flags} -o ${name}.png`);
    return extentOf(box.path(`${name}.png`));
  };
  const [young, still, left, right] = await Promise.all([
    draw('young', '--frame 90'),
    draw('still', '--wind 0'),
    draw('left', '--wind -1'),
    draw('right', '--wind 1'),
  ]);
  expect(young.top).toBeGreaterThan(still.top + 30);
  expect(left.middle).toBeLessThan(still.middle - 5);
  expect(right.middle).toBeGreaterThan(still.middle + 5);
  for (const extent of [still, left, right]) {
    expect(Math.min(extent.left, extent.top, 299 - extent.right, 299 - extent.bottom)).toBeGreaterThan(0);
  }
});

test('zero is a value, and not "unset"', async () => {
  expect(await sandbox().json('tree --seed 0 --frame 0 --wind 0 --harvest 0')).toMatchObject({
    seed: 0,
    fruit: 0,
    harvests: [0],
  });
});

test('a harvest takes all the fruit', async () => {
  const box = sandbox();
  expect((await box.json('tree --harvest 11s --frame 329')).fruit).toBeGreaterThan(0);
  expect((await box.json('tree --harvest 11s --frame 330')).fruit).toBe(0);
});

test('a contact sheet has one tree for each seed', async () => {
  const box = sandbox();
  const trees = await box.json('tree --seeds 5-7,42 --species orange --width 600 -o sheet.png');
  expect(trees.map(({ seed, species }) => `${species} ${seed}`)).toEqual([
    'orange 5',
    'orange 6',
    'orange 7',
    'orange 42',
  ]);
  expect((await readPicture(box.path('sheet.png'))).width).toBe(600);
});

describeWith('ffmpeg', 'a video of a tree', () => {
  test('runs from frame 0 to --frame', async () => {
    const box = sandbox();
    await box.ok('tree --frame 40 --width 160 --height 120 -o growth.mp4');
    expect(probe(box.path('growth.mp4')).video).toMatchObject({ nb_frames: '41', width: 160, height: 120 });
  });
});

test("a species from a file may use a layer as its fruit, and that file's speech keeps out of the cache with --no-cache", async () => {
  const box = sandbox({
    'art.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
      <g id="Plum"><circle cx="10" cy="10" r="9" fill="#f0f"/></g><g id="Other"><circle cx="30" cy="10" r="9"/></g></svg>`,
    'plum.anim': anim('<species name="plum" fruit="art.svg#Plum"/><script voice="alto"><say>Hi.</say></script>', {
      numframes: 90,
    }),
  });
  await box.ok('tree --species plum.anim --no-cache --width 320 -o plum.png');
  const { data } = await readPicture(box.path('plum.png'));
  const isMagenta = (level, at) => at % 4 === 0 && level > 240 && data[at + 1] < 20 && data[at + 2] > 240;
  expect(data.filter(isMagenta).length).toBeGreaterThan(50);
  expect(existsSync(box.cache)).toBe(false);
});
