import { type Box, NOWHERE } from './box.js';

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
