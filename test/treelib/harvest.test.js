import { describe, expect, test } from 'vitest';
import { Fruit } from '../../dist/treelib/index.js';
import { factory, imagesOf, isBlossom, isRipeFruit, isUnripeFruit, marksOf, ORCHARD_SPECIES } from './marks.js';

const drawn = (fruit) => fruit.flatMap((one) => marksOf((painter) => one.draw(painter)).images);

describe.each([...ORCHARD_SPECIES, 'classic'])('%s', (species) => {
  const plant = (options) => factory.createTree({ species, seed: 3, ...options });

  test('a harvest returns all the fruit, just as it hung, and changes nothing else', () => {
    const tree = plant();
    const moment = { age: 320, wind: 0.7 };
    const before = imagesOf(tree, moment);
    const fruit = tree.harvest(moment);
    expect(fruit[0]).toBeInstanceOf(Fruit);
    expect(drawn(fruit)).toEqual(before.filter(isRipeFruit));
    expect(imagesOf(tree, moment)).toEqual(before.filter((image) => !isRipeFruit(image)));
  });

  test('one fruit that is picked leaves the picture, the count and later harvests, and regrows', () => {
    const tree = plant({ regrow: 100 });
    const moment = { age: 320, wind: 0.7 };
    const all = tree.fruit(moment);
    const [first, second, ...rest] = all;
    expect(tree.pick(second.id, { ...moment, age: 321 })).toMatchObject({ id: second.id, ripeness: 1 });
    expect(tree.pick(first.id, moment)).toEqual(first);
    expect(tree.pick(first.id, moment)).toBeUndefined();
    expect(imagesOf(tree, moment).filter(isRipeFruit)).toEqual(drawn([second, ...rest]));
    expect([319, 320, 321, 421].map((age) => all.length - tree.count(age).fruit)).toEqual([0, 1, 2, 0]);
    expect(tree.harvest({ age: 321 }).map(({ id }) => id)).toEqual(rest.map(({ id }) => id));
  });

  test('picked fruit stays gone, and is still there on earlier frames', () => {
    const tree = plant();
    const { length } = tree.harvest({ age: 320 });
    expect([319, 320, 1_000_000].map((age) => tree.count(age).fruit)).toEqual([length, 0, 0]);
    expect(tree.harvest({ age: 900 })).toEqual([]);
  });

  test('a harvest before there is fruit takes nothing and spoils nothing', () => {
    const tree = plant();
    expect(tree.harvest({ age: 190 })).toEqual([]);
    expect(imagesOf(tree, { age: 300 })).toEqual(imagesOf(plant(), { age: 300 }));
  });

  test('with `regrow`, a whole new crop is ripe that many frames later', () => {
    const tree = plant({ regrow: 100 });
    const first = tree.harvest({ age: 300 });
    expect(tree.count(301).fruit).toBe(0);
    expect(drawn(tree.harvest({ age: 400 }))).toEqual(drawn(first));
  });

  test('harvests can be recorded in any order', () => {
    const counts = (ages) => {
      const tree = plant({ regrow: 100 });
      for (const age of ages) tree.harvest({ age });
      return [310, 345, 390, 440, 505, 600].map((age) => tree.count(age).fruit);
    };
    expect(counts([500, 345, 300])).toEqual(counts([300, 345, 500]));
  });
});

test('a new crop starts as blossom', () => {
  const tree = factory.createTree({ regrow: 100 });
  const { length } = tree.harvest({ age: 300 });
  expect(imagesOf(tree, { age: 328 }).filter(isBlossom)).toHaveLength(length);
});

test('fruit that is picked green stays green', () => {
  const images = drawn(factory.createTree().harvest({ age: 240 }));
  expect(images.length).toBeGreaterThan(14);
  expect(images.every(isUnripeFruit)).toBe(true);
});
