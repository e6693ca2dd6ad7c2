import { Random } from '../geometry/index.js';

/** Where a fruit rests in a basket, as arguments for `Fruit.draw`. */
export interface PilePose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
}

/**
 * The heap, in the order in which it fills: each row's height, and the x of its fruit. The first rows show over the
 * basket's front rim, and each later one lies on those before it.
 */
const ROWS: readonly (readonly [y: number, xs: readonly number[]])[] = [
  [-55, [-9, 13]],
  [-57, [-31, 34]],
  [-68, [2, -20, 24]],
  [-66, [-39, 40]],
  [-54, [2, -21, 24]],
  [-77, [-10, 13, -30, 32]],
  [-63, [-10, 13, -32, 34]],
  [-87, [2, -19, 22]],
  [-73, [1, -21, 23]],
  [-94, [-8, 11]],
  [-82, [-9, 12]],
];
const HEAP = ROWS.flatMap(([y, xs]) => xs.map((x) => ({ x, y })));

/** Fruit beyond this many sinks out of sight, behind the basket's front. */
export const HEAP_SIZE = HEAP.length;
const SCALE = 0.86;

export function poseInPile(seed: number, index: number): PilePose {
  const random = new Random(seed, index);
  const { x, y } = HEAP[index] ?? { x: random.real(-20, 20), y: -26 };
  return { x: x + random.real(-2, 2), y: y + random.real(-1.5, 1.5), angle: random.real(-0.7, 0.7), scale: SCALE };
}
