import { type Box, lerp, NOWHERE, type Point, union } from '../geometry/index.js';
import { atan2, cos, sin, wrapped } from './trig.js';

/** A heading is radians clockwise from straight up, so a wind to the right adds to it. A painter's angle is its negative. */
export const headingOf = (from: Point, to: Point): number => atan2(to.x - from.x, from.y - to.y);

/** The shorter turn from one heading to another. */
export const turnBetween = (from: number, to: number): number => wrapped(to - from);

export const stepFrom = ({ x, y }: Point, heading: number, length: number): Point => ({
  x: x + sin(heading) * length,
  y: y - cos(heading) * length,
});

/** `flatness` below 1 measures in ellipses that are that much less high than wide. */
export function distance(a: Point, b: Point, flatness = 1): number {
  const across = a.x - b.x;
  const down = (a.y - b.y) / flatness;
  return Math.sqrt(across * across + down * down);
}

/** Whether (x, y) is less than `radius` from any of the points. */
export const isNear = (points: readonly Point[], x: number, y: number, radius: number): boolean =>
  points.some((point) => (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y) < radius * radius);

/** The smallest box that holds some points. */
export const boxOf = (points: readonly Point[]): Box =>
  points.reduce((box, { x, y }) => union(box, { left: x, top: y, right: x, bottom: y }), NOWHERE);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: lerp(a.x, b.x, share),
  y: lerp(a.y, b.y, share),
});
