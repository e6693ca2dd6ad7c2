import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { SEASONAL, SETS } from '../../dist/scene/things/sets.js';
import { repo } from '../support/cli.js';
import { distance, solidPng } from '../support/pictures.js';
import { channel, scene } from './scenes.js';

const SMALL = { width: 160, height: 90, background: '#f0f' };
const backdrop = (image, more = '', root = SMALL, files = {}) =>
  scene(`<backdrop name="B" image="${image}"/>${more}`, root, files);
const showsBackground = ({ data }) =>
  data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 60 && data[at + 2] > 200);

test('each layer is a small file of its stated size, with no filter', () => {
  for (const { image, top, bottom } of [...SETS.values()].flat()) {
    const markup = readFileSync(repo(`images/${image}.svg`), 'utf8');
    expect(markup, image).toContain(`width="2560" height="${bottom - top}"`);
    expect(markup, image).not.toMatch(/filter|NaN|undefined/);
    expect(markup.length, image).toBeLessThan(70_000);
  }
});

test.each(['orchard-night', 'street', 'room', 'stage'])(
  '%s has no gap wherever the camera is inside its cover',
  async (set) => {
    const shots = [1, 6].flatMap((zoom) =>
      [
        [-79 + 80 / zoom, -29 + 45 / zoom],
        [239 - 80 / zoom, 104 - 45 / zoom],
        [40, 60],
      ].map(([x, y]) => ({ x, y, zoom })),
    );
    const keyed = (pick) => Object.fromEntries(shots.map((shot, frame) => [frame, pick(shot)]));
    const movie = backdrop(
      set,
      channel(
        'camera:position',
        keyed(({ x, y }) => ({ x, y })),
      ) +
        channel(
          'camera:zoom',
          keyed(({ zoom }) => zoom),
        ),
    );
    const { film } = await openProject(movie.file);
    expect(film.members[0].thing.coverAt(0).at(-1)).toEqual({
      parallax: 1,
      box: { left: -80, top: -30, right: 240, bottom: 105 },
    });
    for (const frame of shots.keys()) expect(showsBackground(await movie.picture(frame)), `frame ${frame}`).toBe(false);
  },
);

test.each([
  [90, 160],
  [100, 100],
  [400, 60],
])('a set covers a stage of %ix%i', async (width, height) => {
  expect(showsBackground(await backdrop('street', '', { ...SMALL, width, height }).picture())).toBe(false);
});

test("a set's layers move as backdrops of their parallax would", async () => {
  const camera = '<camera x="110" y="50" zoom="1.5"/>';
  const props = SETS.get('street').map(
    ({ image, parallax, top }) =>
      `<prop image="${image}" parallax="${parallax}" width="320" x="-80" y="${top / 8}" pivot-x="0" pivot-y="0"/>`,
  );
  const [set, byHand] = [
    await backdrop('street', camera).picture(),
    await scene(props.join('') + camera, SMALL).picture(),
  ];
  expect(distance(set.data, byHand.data)).toBeLessThan(3);
});

test.each([...SEASONAL])('%s goes through the seasons without a jump', async (name, seasons) => {
  const movie = backdrop(
    name,
    channel('season', { 0: 'spring', 1000: 'summer', 2000: 'autumn', 3000: 'winter', 4000: 'spring' }),
    { ...SMALL, numframes: 4001 },
  );
  for (const [index, season] of seasons.entries()) {
    const still = await backdrop(season).picture();
    expect(distance((await movie.picture(index * 1000)).data, still.data), season).toBe(0);
    for (const frame of [index * 1000 + 5, (index * 1000 + 3995) % 4000])
      expect(distance((await movie.picture(frame)).data, still.data), `frame ${frame}`).toBeLessThan(4);
  }
  const [summer, between, autumn] = [
    await movie.picture(1000),
    await movie.picture(1500),
    await movie.picture(2000),
  ].map((picture) => picture.at(80, 80)[1]);
  expect(Math.abs(summer - autumn)).toBeGreaterThan(8);
  expect(Math.abs(between - (summer + autumn) / 2)).toBeLessThan(2);
});

test("a user's image comes before a set, and does not follow the season", async () => {
  const files = { 'art/room.png': solidPng('blue'), 'art/orchard.png': solidPng('blue') };
  for (const name of ['room', 'orchard']) {
    const movie = backdrop(name, channel('season', { 0: 'winter' }), SMALL, files);
    expect((await movie.picture(0, { images: movie.box.path('art') })).at(80, 45)).toEqual([0, 0, 255, 255]);
  }
});

test("a slip in a set's name gets the right one, and a prop cannot be a set", async () => {
  expect((await scene('<prop image="room"/>').problems()).errors).toMatchObject([
    { message: expect.stringContaining('only a <backdrop>') },
  ]);
  expect((await backdrop('stret').problems()).errors).toMatchObject([
    { message: expect.stringContaining('did you mean "street"') },
  ]);
});
