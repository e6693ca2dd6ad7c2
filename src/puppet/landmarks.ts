// Places on a part, found from the points that it covers. There is always at least one point.

import type { Point } from '../geometry/index.js';

export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export const centreOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, one) => Math.max(most, one), -Infinity))];
}

export const farthest = (points: readonly Point[], from: Point): Point =>
  best(points, (point) => distance(point, from)) ?? from;

export const nearest = (points: readonly Point[], to: Point): Point =>
  best(points, (point) => -distance(point, to)) ?? to;

/** Halfway across the gap between two parts that do not overlap. */
export function gapBetween(one: readonly Point[], other: readonly Point[]): Point {
  let [here, there] = [centreOf(one), centreOf(other)];
  for (let round = 0; round < 3; round++) {
    here = nearest(one, there);
    there = nearest(other, here);
  }
  return centreOf([here, there]);
}

/**
 * The end of a limb that is away from a point: the centre of its rounded cap, and its very tip. Each point stands for a
 * square of side `cell`.
 */
export function endOf(limb: readonly Point[], from: Point, cell: number): { centre: Point; tip: Point } {
  const far = farthest(limb, from);
  let width = (limb.length * cell * cell) / (distance(far, farthest(limb, far)) + cell);
  let end = { centre: far, tip: far };
  // The farthest point may be a corner or a toe, so the axis is found again from the cap that it gives.
  for (let round = 0; round < 3; round++) {
    const length = distance(end.centre, from);
    if (length === 0) break;
    const [dx, dy] = [(end.centre.x - from.x) / length, (end.centre.y - from.y) / length];
    const along = ({ x, y }: Point) => x * dx + y * dy;
    const reach = limb.reduce((most, point) => Math.max(most, along(point)), -Infinity) + cell / 2;
    const cap = limb.filter((point) => along(point) > reach - Math.max(cell, width));
    const middle = centreOf(cap);
    const back = (depth: number) => ({
      x: middle.x + dx * (reach - depth - along(middle)),
      y: middle.y + dy * (reach - depth - along(middle)),
    });
    // A rounded cap fills 0.89 of its square.
    width = Math.min(width * 1.5, (cap.length * cell * cell) / width / 0.89);
    end = { centre: back(Math.min(width / 2, length / 2)), tip: back(0) };
  }
  return end;
}
