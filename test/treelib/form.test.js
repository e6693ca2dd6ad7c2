import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  factory,
  imagesOf,
  isRipeFruit,
  isTuft,
  mean,
  NEWER_SPECIES,
  ORCHARD_SPECIES,
  overhang,
  record,
} from './marks.js';

const anySeed = fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 }));
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function expectWithin(what, value, low, high) {
  if (!(low <= value && value <= high)) expect.fail(`${what} is ${value}, outside ${low} to ${high}`);
}

test.each([
  [500, ORCHARD_SPECIES],
  [125, NEWER_SPECIES],
])(
  '%i trees of %j are full, balanced, above the ground, inside their bounds and in fruit, at winds -1, 0 and 1',
  (numRuns, names) => {
    const property = fc.property(fc.constantFrom(...names), anySeed, (species, seed) => {
      const tree = factory.createTree({ species, seed });
      const [left, still, right] = [-1, 0, 1].map((wind) => {
        const images = imagesOf(tree, { age: 300, wind });
        const [tufts, fruit] = [images.filter(isTuft), images.filter(isRipeFruit)];
        const box = record(tree, { age: 300, wind }).bounds;
        expectWithin('overhang', overhang(box, tree.bounds), -10, 0);
        expectWithin('height', -box.top, 460, 570);
        expectWithin('tufts', tufts.length, 60, 170);
        expectWithin('sprites', images.length, 130, 300);
        expectWithin('fruit', fruit.length, 15, 35);
        expectWithin('lowest tuft or fruit', Math.max(...[...tufts, ...fruit].map(({ y }) => y)), -270, -45);
        expectWithin('tilt of fruit', Math.max(...fruit.map(({ angle }) => Math.abs(angle))), 0, 1);
        const toLeaves = fruit.map((one) => Math.min(...tufts.map((tuft) => apart(one, tuft))));
        expectWithin('distance from fruit to leaves', Math.max(...toLeaves), 0, 45);
        return { tufts, fruit, middle: mean(tufts.map(({ x }) => x)) };
      });
      const shareOnLeft = (marks) => marks.filter(({ x }) => x < 0).length / marks.length;
      expectWithin('share of tufts on the left', shareOnLeft(still.tufts), 0.3, 0.7);
      expectWithin('share of fruit on the left', shareOnLeft(still.fruit), 0.25, 0.75);
      expectWithin('lean to the left', still.middle - left.middle, 45, 110);
      expectWithin('lean to the right', right.middle - still.middle, 45, 110);
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  },
);

describe.each([...ORCHARD_SPECIES, ...NEWER_SPECIES, 'classic'])('%s', (species) => {
  test('bounds hold it at every age and wind, and it comes within 30 px of their top and sides', () => {
    for (const seed of [1, 42, 2 ** 32 - 1]) {
      const tree = factory.createTree({ species, seed });
      const boxes = Array.from({ length: 60 }, (_, index) => {
        const moment = { age: 1 + index * 9, wind: [-1, 1, 0.4, 0, -0.6][index % 5], time: index * 0.37 };
        return record(tree, moment).bounds;
      });
      const { left, top, right } = tree.bounds;
      expect(Math.max(...boxes.map((box) => overhang(box, tree.bounds)))).toBeLessThanOrEqual(0);
      expect(Math.min(...boxes.map((box) => box.left - left))).toBeLessThan(30);
      expect(Math.min(...boxes.map((box) => box.top - top))).toBeLessThan(30);
      expect(Math.min(...boxes.map((box) => right - box.right))).toBeLessThan(30);
    }
  });

  test('bounds ignore the pace of growth and harvests', () => {
    const picked = factory.createTree({ species, seed: 5, grow: 40, regrow: 10 });
    picked.harvest({ age: 40 });
    expect(picked.bounds).toEqual(factory.createTree({ species, seed: 5 }).bounds);
  });

  test('neighbouring seeds hang their fruit in different places', () => {
    const crops = [1, 2, 3, 4, 5, 6].map((seed) => factory.createTree({ species, seed }).harvest({ age: 300 }));
    for (const [index, crop] of crops.slice(1).entries()) {
      const shared = crop.filter((fruit) => crops[index].some((other) => apart(fruit, other) < 5));
      expect(shared.length).toBeLessThan(crop.length / 4);
    }
  });

  /** Every sprite's name and place, to the nearest pixel. */
  function fingerprint() {
    const sprites = [0, 42, 2 ** 32 - 1].flatMap((seed) =>
      imagesOf(factory.createTree({ species, seed }), { age: 300 }),
    );
    const places = sprites.map(({ image, x, y }) => `${image} ${Math.round(x)} ${Math.round(y)}`);
    return createHash('sha256').update(places.join()).digest('hex').slice(0, 12);
  }

  // Users' scenes depend on these. Growth that changes one needs a new species name, not a new fingerprint.
  const FINGERPRINTS = {
    apple: 'b7e60e8bc25f',
    orange: '80f237b0b108',
    grape: 'e544dd3cbbd2',
    classic: '22dfeba8bc8b',
    maple: '1bd2099d841f',
    birch: '7ea0e8f873ca',
    cherry: 'd28f2f513855',
    willow: 'dc398e22247d',
    pine: '0f594ee3bb3f',
  };

  test('a seed names the same tree for good', () => {
    expect(fingerprint()).toBe(FINGERPRINTS[species]);
  });
});

test.each([...ORCHARD_SPECIES, ...NEWER_SPECIES])(
  '%s is built with no function whose last digits differ between engines',
  (species) => {
    const inexact = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'hypot', 'pow', 'exp', 'log', 'cbrt'];
    const spies = inexact.map((name) => vi.spyOn(Math, name));
    // Counting builds the tree without posing it.
    factory.createTree({ species }).count({ age: 300, season: 'autumn' });
    const used = inexact.filter((_, index) => spies[index].mock.calls.length > 0);
    vi.restoreAllMocks();
    expect(used).toEqual([]);
  },
);
