import { type Box, NOWHERE } from './box.js';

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

export function tracePath({ verbs, points }: Path, pen: Pen): void {
  let at = 0;
  const next = () => points[at++] ?? 0;
  for (let index = 0; index < verbs.length; index++) {
    const verb = verbs[index];
    if (verb === 'M') pen.moveTo(next(), next());
    else if (verb === 'L') pen.lineTo(next(), next());
    else if (verb === 'Q') pen.quadraticCurveTo(next(), next(), next(), next());
    else if (verb === 'C') pen.bezierCurveTo(next(), next(), next(), next(), next(), next());
    else pen.closePath();
  }
}

/** A box that holds a path: that of its points, control points included. */
export function pathBounds({ points }: Pick<Path, 'points'>): Box {
  let { left, top, right, bottom } = NOWHERE;
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at] ?? 0;
    const y = points[at + 1] ?? 0;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}
