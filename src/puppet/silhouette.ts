import { type Box, intersection, isEmpty, type Point } from '../geometry/index.js';
import type { Ink } from '../images/index.js';

/** Cells along the longer side of a figure. A joint is found to about one. */
const CELLS = 256;

/** The cells of a grid that something covers, by their numbers. */
export type Silhouette = ReadonlySet<number>;

/** A coarse grid over a figure, on which its parts are compared. */
export class Grid {
  /** The side of a cell, in pixels. */
  readonly side: number;
  readonly #box: Box;

  constructor(box: Box) {
    this.#box = box;
    this.side = Math.max(box.right - box.left, box.bottom - box.top) / CELLS;
  }

  silhouetteOf(inks: readonly Ink[]): Silhouette {
    const cells = new Set<number>();
    const { left, top } = this.#box;
    const inCells = ({ x, y }: Point) => ({ x: (x - left) / this.side, y: (y - top) / this.side });
    for (const ink of inks) {
      const box = intersection(ink.box, this.#box);
      if (ink.isMarker || isEmpty(box)) continue;
      const [first, last] = [inCells({ x: box.left, y: box.top }), inCells({ x: box.right, y: box.bottom })];
      const span = (row: number, from: number, to: number) => {
        const end = Math.min(to, last.x, CELLS) - 0.5;
        for (let column = Math.ceil(Math.max(from, first.x) - 0.5); column <= end; column++)
          cells.add(row * CELLS + column);
      };
      const rows = (from: number, to: number) => {
        const start = Math.ceil(Math.max(from, first.y) - 0.5);
        return Array.from({ length: Math.ceil(Math.min(to, last.y) - 0.5) - start }, (_, index) => start + index);
      };
      const contours = ink.contours.map((contour) => thinned(contour.map(inCells)));
      if (ink.isFilled) fill(contours, rows, span);
      // A stroke is filled as a box along each chord, with an octagon on each corner.
      const reach = Math.max(ink.reach / this.side, 0.5);
      if (ink.reach > (ink.isFilled ? this.side / 4 : 0))
        for (const piece of contours.flatMap((contour) => strokeOf(contour, reach))) fill([piece], rows, span);
    }
    return cells;
  }

  /** The centres of some cells, in pixels. */
  pointsOf(cells: Iterable<number>): Point[] {
    const { left, top } = this.#box;
    return [...cells].map((cell) => ({
      x: left + ((cell % CELLS) + 0.5) * this.side,
      y: top + (Math.floor(cell / CELLS) + 0.5) * this.side,
    }));
  }
}

export const overlapOf = (one: Silhouette, other: Silhouette): number[] => [...one].filter((cell) => other.has(cell));

/** A contour without the points that are within a cell of the one before. */
function thinned(contour: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const [index, point] of contour.entries()) {
    const last = kept.at(-1);
    if (!last || index === contour.length - 1 || Math.hypot(point.x - last.x, point.y - last.y) >= 1) kept.push(point);
  }
  return kept;
}

/** Fills contours by the nonzero rule, sampled along the middle of each row. */
function fill(
  contours: readonly (readonly Point[])[],
  rows: (from: number, to: number) => number[],
  span: (row: number, from: number, to: number) => void,
): void {
  const crossings = new Map<number, { x: number; turn: number }[]>();
  for (const contour of contours) {
    for (const [index, to] of contour.entries()) {
      const from = contour.at(index - 1) as Point;
      for (const row of rows(Math.min(from.y, to.y), Math.max(from.y, to.y))) {
        const crossing = {
          x: from.x + ((row + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x),
          turn: Math.sign(to.y - from.y),
        };
        if (!crossings.get(row)?.push(crossing)) crossings.set(row, [crossing]);
      }
    }
  }
  for (const [row, all] of crossings) {
    let winding = 0;
    for (const [index, { x, turn }] of all.sort((one, other) => one.x - other.x).entries()) {
      winding += turn;
      if (winding !== 0) span(row, x, all[index + 1]?.x ?? x);
    }
  }
}

const OCTAGON = Array.from({ length: 8 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 4),
  y: Math.sin((index * Math.PI) / 4),
}));

function strokeOf(contour: readonly Point[], reach: number): Point[][] {
  return contour.flatMap((to, index) => {
    const from = contour[index - 1] ?? to;
    const share = reach / (Math.hypot(to.x - from.x, to.y - from.y) || Infinity);
    const beside = (end: Point, sign: number) => ({
      x: end.x + sign * share * (from.y - to.y),
      y: end.y + sign * share * (to.x - from.x),
    });
    const corner = OCTAGON.map(({ x, y }) => ({ x: to.x + x * reach, y: to.y + y * reach }));
    return [corner, [beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)]];
  });
}
