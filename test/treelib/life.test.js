import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  factory,
  imagesOf,
  isBlossom,
  isRipeFruit,
  isTuft,
  isUnripeFruit,
  marksOf,
  mean,
  NEWER_SPECIES,
  ORCHARD_SPECIES,
  record,
} from './marks.js';

const anyMoment = fc.record({
  age: fc.integer({ min: -5, max: 420 }),
  wind: fc.integer({ min: -10, max: 10 }).map((tenths) => tenths / 10),
});

describe.each([...ORCHARD_SPECIES, ...NEWER_SPECIES, 'classic'])('%s', (species) => {
  const plant = (options) => factory.createTree({ species, seed: 7, ...options });

  test('a frame is the same alone and after any others', () => {
    const used = plant();
    const property = fc.property(fc.array(anyMoment, { maxLength: 4 }), anyMoment, (before, moment) => {
      for (const other of before) record(used, other);
      expect(bytesOf(used, moment)).toBe(bytesOf(plant(), moment));
    });
    fc.assert(property, { seed: 2, numRuns: 12 });
  });

  test('nothing shows before it sprouts', () => {
    expect(record(plant(), { age: -1, wind: 1 }).numbers).toHaveLength(0);
    expect(plant().count(-1)).toEqual({ limbs: 0, leaves: 0, fruit: 0 });
  });

  test('once mature it keeps its size, and without wind nothing moves', () => {
    expect(bytesOf(plant(), { age: 1_000_000 })).toBe(bytesOf(plant(), { age: 300 }));
  });

  test('wind keeps it moving', () => {
    const tree = plant();
    expect(bytesOf(tree, { age: 301, wind: 0.2 })).not.toBe(bytesOf(tree, { age: 300, wind: 0.2 }));
  });

  test('`grow` sets the pace of the same life', () => {
    expect(bytesOf(plant({ grow: 60 }), { age: 30 })).toBe(bytesOf(plant(), { age: 150 }));
  });

  test('every image that it draws is bundled', () => {
    const tree = plant();
    const names = new Set([30, 100, 200, 260, 300].flatMap((age) => record(tree, { age, wind: 1 }).assets));
    expect([...names].filter((name) => !existsSync(new URL(`../../images/${name}.svg`, import.meta.url)))).toEqual([]);
  });
});

describe.each([...ORCHARD_SPECIES, ...NEWER_SPECIES])('the life of %s', (species) => {
  const tree = factory.createTree({ species, seed: 11 });

  test.each([
    [20, 'a sprout', []],
    [120, 'a sapling', [isTuft]],
    [190, 'in blossom', [isTuft, isBlossom]],
    [242, 'in green fruit', [isTuft, isUnripeFruit]],
    [300, 'ripe', [isTuft, isRipeFruit]],
  ])('at age %i it is %s', (age, _stage, kinds) => {
    const images = imagesOf(tree, { age });
    expect(tree.count(age).leaves).toBeGreaterThan(1);
    expect([isTuft, isBlossom, isUnripeFruit, isRipeFruit].filter((kind) => images.some(kind))).toEqual(kinds);
  });

  test('no sprite pops in or out: each has a like one near it a frame before and after', () => {
    // Ripe fruit fades in over the unripe, in the same place.
    const spritesAt = (age) =>
      imagesOf(tree, { age }).map((sprite) => ({ ...sprite, image: sprite.image.replace('-unripe', '') }));
    const isLike = (one, other) =>
      one.image === other.image &&
      Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < 8 &&
      Math.abs(one.height - other.height) < 13;
    const strangers = (these, those) =>
      these.filter((one) => one.height > 6 && !those.some((other) => isLike(one, other)));
    let before = [];
    for (let age = 0; age <= 300; age++) {
      const now = spritesAt(age);
      expect([...strangers(now, before), ...strangers(before, now)], `age ${age}`).toEqual([]);
      before = now;
    }
  });

  test('a gale moves the top of the crown most (or the ends of its curtains), the trunk a little, and the foot not at all', () => {
    const [still, bent] = [0, 1].map((wind) => marksOf((painter) => tree.draw(painter, { age: 300, wind })));
    const [stillTufts, bentTufts] = [still.images.filter(isTuft), bent.images.filter(isTuft)];
    const shiftOfTufts = (top, bottom) =>
      mean(stillTufts.flatMap(({ x, y }, index) => (top < y && y < bottom ? bentTufts[index].x - x : [])));
    const shiftOfWood = (top, bottom) =>
      mean(
        still.shapes.flatMap((points, shape) =>
          points.flatMap((y, at) =>
            at % 2 && top < y && y < bottom ? bent.shapes[shape][at - 1] - points[at - 1] : [],
          ),
        ),
      );
    expect(Math.abs(shiftOfWood(-2, 20))).toBeLessThan(1);
    expect(shiftOfWood(-120, -60)).toBeGreaterThan(4);
    expect(shiftOfTufts(-300, -150)).toBeGreaterThan(2 * shiftOfWood(-120, -60));
    const [top, bottom] = [shiftOfTufts(-600, -400), shiftOfTufts(-300, -150)];
    if (species === 'willow') expect(bottom).toBeGreaterThan(1.1 * top);
    else expect(top).toBeGreaterThan(1.3 * bottom);
  });
});
