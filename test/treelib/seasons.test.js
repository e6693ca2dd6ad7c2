import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TreeFactory } from '../../dist/treelib/index.js';
import { foliage } from '../../scripts/foliage.js';
import { bytesOf, factory, imagesOf, isBlossom, marksOf, mean, overhang, record } from './marks.js';

const EVERGREENS = ['orange', 'pine'];
const imageFile = (name) => new URL(`../../images/${name}.svg`, import.meta.url);
const isLeaf = ({ image }) => image.startsWith('blade-');
/** A year that passes autumn at time 0, and takes this many seconds for a season. */
const passing = (seconds) => (time) => 2 + time / seconds;

describe.each(TreeFactory.species)('%s', (species) => {
  const tree = factory.createTree({ species, seed: 3 });
  const countIn = (season) => tree.count({ age: 300, season });

  test('summer is the default, and comes round again exactly', () => {
    const plain = bytesOf(tree, { age: 300, wind: 0.5 });
    for (const season of ['summer', 1, 4001, () => 5])
      expect(bytesOf(tree, { age: 300, wind: 0.5, season })).toBe(plain);
  });

  test('it flowers in spring, and has snow in winter', () => {
    const has = (season, kind) => imagesOf(tree, { age: 300, season }).some(kind);
    const isSnow = ({ image }) => image.startsWith('snow');
    expect(
      ['spring', 'summer', 'autumn', 'winter'].map((season) => [has(season, isBlossom), has(season, isSnow)]),
    ).toEqual([
      [true, false],
      [false, false],
      [false, false],
      [false, true],
    ]);
    expect([countIn('spring').fruit, countIn(3.4).fruit]).toEqual([0, 0]);
  });

  test(EVERGREENS.includes(species) ? 'it keeps its leaves' : 'its crown thins until it is bare', () => {
    const [summer, ...later] = [1, 2, 2.2, 2.4, 3].map((season) => countIn(season).leaves);
    if (EVERGREENS.includes(species)) expect(later).toEqual(Array(4).fill(summer));
    else {
      expect(later[0]).toBeGreaterThan(0.8 * summer);
      expect(later[1]).toBeLessThan(later[0]);
      expect(later[2]).toBeLessThan(later[1]);
      expect(later[3]).toBe(0);
    }
  });

  test('all year it keeps inside its bounds, draws bundled images, and is the same in any order', () => {
    const moments = [1.7, 2.05, 2.3, 2.6, 3, 3.7, 4, 4.4].map((season, index) => ({
      age: [300, 300, 300, 130][index % 4],
      wind: [1, -1, 0.3][index % 3],
      time: (season - 2) * 8,
      season: passing(8),
    }));
    const drawn = moments.map((moment) => record(tree, moment));
    expect(Math.max(...drawn.map(({ bounds }) => overhang(bounds, tree.bounds)))).toBeLessThanOrEqual(0);
    expect(drawn.flatMap(({ assets }) => assets).filter((name) => !existsSync(imageFile(name)))).toEqual([]);
    expect(bytesOf(factory.createTree({ species, seed: 3 }), moments[2])).toBe(bytesOf(tree, moments[2]));
  });

  test('with a loop the wind still gusts, and the frame after the last is the first', () => {
    const at = (time) => bytesOf(tree, { age: 300, wind: 0.8, season: 'autumn', loop: 3, time });
    expect(at(3)).toBe(at(0));
    expect(at(1.5)).not.toBe(at(0));
  });
});

describe('falling leaves', () => {
  const tree = factory.createTree({ species: 'maple', seed: 5 });
  const leavesAt = (moment) => imagesOf(tree, { age: 300, ...moment }).filter(isLeaf);
  const lying = (moment) => leavesAt(moment).filter(({ y }) => y > -27);
  /** Autumn goes by in five seconds, and stops short of the snow. */
  const stopping = (time) => Math.min(2.68, passing(8)(time));

  test.each([
    ['autumn', 2.3, 8],
    ['spring', 3.7, 8],
  ])('in %s no leaf jumps or pops: each has a like one near it a frame before and after', (_name, season, pace) => {
    const [before, after] = [0, 1 / 30].map((step) =>
      imagesOf(tree, { age: 300, wind: 0.3, season: passing(pace), time: (season - 2) * pace + step }),
    );
    const isNear = (one, other, reach) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < reach;
    // A tuft that loses its first leaf is drawn leaf by leaf from then on.
    const isLike = (one, other) =>
      one.image === other.image
        ? isNear(one, other, 18) && Math.abs(one.height - other.height) < 8
        : [one, other].some((mark) => isLeaf(mark) || mark.image === 'stalk') &&
          Math.hypot(one.x - other.x, one.y - other.y) < 56 &&
          [one, other].some(({ image }) => /^(tuft|sprig)-m/.test(image));
    const strangers = (these, those) =>
      these.filter((one) => one.height > 8 && !those.some((other) => isLike(one, other)));
    expect(before.filter(isLeaf).length).toBeGreaterThan(300);
    expect([...strangers(before, after), ...strangers(after, before)]).toEqual([]);
  });

  test('they go on falling when the year stops, and then lie still whatever the wind does', () => {
    const wind = (time) => (time < 15 ? 0.4 : -1);
    expect(lying({ season: stopping, wind, time: 4 }).length).toBeLessThan(
      0.8 * lying({ season: stopping, wind, time: 12 }).length,
    );
    expect(lying({ season: stopping, wind, time: 12 })).toEqual(leavesAt({ season: stopping, wind, time: 500 }));
  });

  test('they land downwind', () => {
    const [left, still, right] = [-1, 0, 1].map((wind) =>
      mean(lying({ season: stopping, wind, time: 12 }).map(({ x }) => x)),
    );
    expect(still - left).toBeGreaterThan(150);
    expect(right - still).toBeGreaterThan(150);
  });

  test('in a slow year they fall no slower', () => {
    // After 100 seconds of stillness the season steps on a little. What that shakes loose is down within six.
    const season = (time) => (time < 100 ? 2.35 : 2.36);
    expect(leavesAt({ season, time: 101 })).not.toEqual(leavesAt({ season, time: 107 }));
    expect(leavesAt({ season, time: 107 })).toEqual(leavesAt({ season: 2.36, time: 0 }));
  });

  test('the top of the crown turns before the bottom', () => {
    const tufts = [];
    const image = ({ image, tint }, _x, y) => image === 'tuft-maple' && tufts.push({ y, tint });
    tree.draw({ image, within() {}, shape() {}, ellipse() {} }, { age: 300, season: 1.55 });
    const isRed = ({ tint }) => tint.slice(1, 3) > tint.slice(3, 5);
    const shareRed = (top, bottom) => mean(tufts.filter(({ y }) => top < y && y < bottom).map(isRed));
    expect(shareRed(-600, -380)).toBeGreaterThan(0.7);
    expect(shareRed(-220, 0)).toBeLessThan(0.3);
  });
});

test('a bare apple has hundreds of twigs that its summer picture leaves out', () => {
  const tree = factory.createTree();
  const [summer, bare] = [1, 2.66].map(
    (season) => marksOf((painter) => tree.draw(painter, { age: 300, season })).shapes.length,
  );
  expect(bare - summer).toBeGreaterThan(250);
});

test('picked fruit stays gone for its year, and each spring brings a new crop', () => {
  const tree = factory.createTree({ seed: 3 });
  const { length } = tree.harvest({ age: 400, season: 1 });
  expect(tree.harvest({ age: 450, season: 3 })).toEqual([]);
  const counts = [1, 2, 4, 5].map((season, index) => tree.count({ age: 500 + index, season }).fruit);
  expect(counts).toEqual([0, 0, 0, length]);
});

test('fruit that nobody picks drops to the ground', () => {
  const tree = factory.createTree({ seed: 3 });
  const apples = imagesOf(tree, { age: 300, season: 2.41 }).filter(({ image }) => image === 'apple');
  expect(tree.fruit({ age: 300, season: 2.41 })).toEqual([]);
  expect(apples).toHaveLength(tree.count(300).fruit);
  expect(Math.min(...apples.map(({ y }) => y))).toBeGreaterThan(-40);
});

test.each([
  [{ season: 'fall' }, 'season is "fall", but must be a number or one of spring, summer, autumn, winter'],
  [{ loop: 0 }, 'loop is 0, but must be seconds above 0'],
])('the moment %o is refused by name', (moment, message) => {
  expect(() => record(factory.createTree(), { age: 1, ...moment })).toThrow(new RangeError(message));
});

test('the dyed leaves are as "node scripts/foliage.js" draws them', () => {
  for (const [name, text] of Object.entries(foliage())) {
    expect(readFileSync(imageFile(name), 'utf8').replaceAll('\r\n', '\n'), name).toBe(text);
  }
});
