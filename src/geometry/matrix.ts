import { type Box, NOWHERE, type Point } from './box.js';
import type { Pose } from './pose.js';

/** A canvas transform: x' = a·x + c·y + e, and y' = b·x + d·y + f. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export const IDENTITY: Readonly<Matrix> = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export const isIdentity = ({ a, b, c, d, e, f }: Matrix): boolean =>
  a === 1 && b === 0 && c === 0 && d === 1 && e === 0 && f === 0;

/** The transform that applies `inner` first, and then `outer`. */
export const multiply = (outer: Matrix, inner: Matrix): Matrix => ({
  a: outer.a * inner.a + outer.c * inner.b,
  b: outer.b * inner.a + outer.d * inner.b,
  c: outer.a * inner.c + outer.c * inner.d,
  d: outer.b * inner.c + outer.d * inner.d,
  e: outer.a * inner.e + outer.c * inner.f + outer.e,
  f: outer.b * inner.e + outer.d * inner.f + outer.f,
});

export const transformPoint = ({ a, b, c, d, e, f }: Matrix, { x, y }: Point): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/** The smallest box that holds a transformed one. */
export function transformBox({ a, b, c, d, e, f }: Matrix, box: Box): Box {
  const { left, top, right, bottom } = box;
  if (left > right || top > bottom) return NOWHERE;
  return {
    left: e + Math.min(a * left, a * right) + Math.min(c * top, c * bottom),
    top: f + Math.min(b * left, b * right) + Math.min(d * top, d * bottom),
    right: e + Math.max(a * left, a * right) + Math.max(c * top, c * bottom),
    bottom: f + Math.max(b * left, b * right) + Math.max(d * top, d * bottom),
  };
}

export function matrixOf({ x, y, angle, scale, mirror }: Pose): Matrix {
  const [cos, sin, across] = [Math.cos(angle), Math.sin(angle), mirror ? -scale : scale];
  return { a: cos * across, b: -sin * across, c: sin * scale, d: cos * scale, e: x, f: y };
}

/** Stretches the plane about a pose's origin, by `factors` along that pose's own axes. */
export function stretchAbout({ x, y, angle }: Pose, factors: Point): Matrix {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const a = factors.x * cos * cos + factors.y * sin * sin;
  const d = factors.x * sin * sin + factors.y * cos * cos;
  const b = (factors.y - factors.x) * sin * cos;
  return { a, b, c: b, d, e: x - a * x - b * y, f: y - b * x - d * y };
}

/** A pose whose origin is transformed. Its angle and scale stay as they are. */
export function movedBy(matrix: Matrix, pose: Pose): Pose {
  if (matrix === IDENTITY) return pose;
  const { a, b, c, d, e, f } = matrix;
  const { x, y, angle, scale, mirror } = pose;
  return { x: a * x + c * y + e, y: b * x + d * y + f, angle, scale, mirror };
}

/** A matrix that flattens the plane has no inverse, and gives the identity. */
export function inverseOf(matrix: Matrix): Matrix {
  const { a, b, c, d, e, f } = matrix;
  const area = a * d - b * c;
  if (matrix === IDENTITY || area === 0) return IDENTITY;
  return { a: d / area, b: -b / area, c: -c / area, d: a / area, e: (c * f - d * e) / area, f: (b * e - a * f) / area };
}
