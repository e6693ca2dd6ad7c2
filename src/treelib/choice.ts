import type { Random } from '../geometry/index.js';

/** The item that scores highest, and of equals the first. There must be at least one. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let top = -Infinity;
  let winner = items[0];
  for (const item of items) {
    const value = score(item);
    if (value > top) {
      top = value;
      winner = item;
    }
  }
  if (winner === undefined) throw new Error('nothing to choose from');
  return winner;
}

/** The lowest of the items' values; infinite when there are none. */
export function least<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let lowest = Infinity;
  for (const item of items) lowest = Math.min(lowest, value(item));
  return lowest;
}

export const eitherSide = (random: Random): number => (random.chance(0.5) ? 1 : -1);
