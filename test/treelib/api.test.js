import { expect, test } from 'vitest';
import * as treelib from '../../dist/treelib/index.js';
import { factory, record } from './marks.js';

test('treelib exports its four classes and nothing else', () => {
  expect(Object.keys(treelib).sort()).toEqual(['Basket', 'Fruit', 'Tree', 'TreeFactory']);
});

test('the default tree is apple 42', () => {
  expect(factory.createTree()).toMatchObject({ species: 'apple', seed: 42 });
});

test.each([
  [
    { species: 'oak' },
    'species is "oak", but must be one of apple, orange, grape, classic, maple, birch, cherry, willow, pine',
  ],
  [{ seed: -1 }, 'seed is -1, but must be a whole number from 0 to 4294967295'],
  [{ seed: 2 ** 32 }, 'seed is 4294967296, but must be a whole number from 0 to 4294967295'],
  [{ seed: 1.5 }, 'seed is 1.5, but must be a whole number from 0 to 4294967295'],
  [{ grow: 0 }, 'grow is 0, but must be a number of frames above 0'],
  [{ regrow: Number.NaN }, 'regrow is NaN, but must be a number of frames above 0'],
])('%o is refused by name', (options, message) => {
  expect(() => factory.createTree(options)).toThrow(new RangeError(message));
});

test('a wind past 1 counts as 1', () => {
  const tree = factory.createTree();
  expect(record(tree, { age: 300, wind: 5 })).toEqual(record(tree, { age: 300, wind: 1 }));
});
