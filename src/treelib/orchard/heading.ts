import type { Point } from '../../kit/index.js';

/** A heading is radians clockwise from straight up, so a wind to the right adds to it. A painter's angle is its negative. */
export const headingOf = (from: Point, to: Point): number => Math.atan2(to.x - from.x, from.y - to.y);

/** The shorter turn from one heading to another. */
export const turnBetween = (from: number, to: number): number =>
  to - from - 2 * Math.PI * Math.round((to - from) / (2 * Math.PI));

export const stepFrom = ({ x, y }: Point, heading: number, length: number): Point => ({
  x: x + Math.sin(heading) * length,
  y: y - Math.cos(heading) * length,
});

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The item that scores highest. There must be at least one. */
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
