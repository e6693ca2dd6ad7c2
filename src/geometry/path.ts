import { type Box, NOWHERE, union } from './box.js';

/** The path-building calls of a canvas. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  closePath(): void;
}

/** Any number of contours, as plain data. */
export interface Path {
  /** A letter for each step: M, L, Q, C or Z, as in SVG. */
  readonly verbs: string;
  /** The x, y pairs that the verbs take, in order. */
  readonly points: readonly number[];
}

const NUMBERS_OF: Readonly<Record<string, number>> = { M: 2, L: 2, Q: 4, C: 6 };

export function tracePath({ verbs, points }: Path, pen: Pen): void {
  let at = 0;
  for (const verb of verbs) {
    const count = NUMBERS_OF[verb] ?? 0;
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = points.slice(at, at + count);
    at += count;
    if (verb === 'M') pen.moveTo(a, b);
    else if (verb === 'L') pen.lineTo(a, b);
    else if (verb === 'Q') pen.quadraticCurveTo(a, b, c, d);
    else if (verb === 'C') pen.bezierCurveTo(a, b, c, d, e, f);
    else pen.closePath();
  }
}

/** A box that holds a path: that of its points, control points included. */
export function pathBounds({ points }: Pick<Path, 'points'>): Box {
  let box = NOWHERE;
  for (let at = 0; at < points.length; at += 2) {
    const [x = 0, y = 0] = [points[at], points[at + 1]];
    box = union(box, { left: x, top: y, right: x, bottom: y });
  }
  return box;
}
