import { type DisplayNode, filledPath, type Gradient, mixColors, type Paint } from '../drawing/index.js';
import type { Path } from '../geometry/index.js';

/** A point that an outline passes through. A third number makes it a corner. */
export type Knot = readonly [x: number, y: number, corner?: 1];

/** A smooth curve through some knots. */
export function curve(knots: readonly Knot[], isClosed = true): Path {
  const count = knots.length;
  const at = (index: number) =>
    knots[isClosed ? (index + count) % count : Math.min(count - 1, Math.max(0, index))] as Knot;
  /** The control point beside a knot, on the way to a neighbour. */
  const handle = (index: number, way: 1 | -1) => {
    const [[x, y, corner], [toX, toY], [fromX, fromY]] = [at(index), at(index + way), at(index - way)];
    if (corner) return [x + (toX - x) / 3, y + (toY - y) / 3];
    const [ahead, behind] = [Math.hypot(toX - x, toY - y), Math.hypot(x - fromX, y - fromY)];
    // Each neighbour pulls the tangent as much as it is near, which keeps uneven knots from making bulges.
    const [dx, dy] = [
      (toX - x) * behind ** 2 + (x - fromX) * ahead ** 2,
      (toY - y) * behind ** 2 + (y - fromY) * ahead ** 2,
    ];
    const length = Math.hypot(dx, dy);
    return length < 1e-12
      ? [x + (toX - x) / 3, y + (toY - y) / 3]
      : [x + (dx / length) * ahead * 0.345, y + (dy / length) * ahead * 0.345];
  };
  const points: number[] = [at(0)[0], at(0)[1]];
  const segments = isClosed ? count : count - 1;
  for (let index = 0; index < segments; index++) {
    points.push(...handle(index, 1), ...handle(index + 1, -1), at(index + 1)[0], at(index + 1)[1]);
  }
  return { verbs: `M${'C'.repeat(segments)}${isClosed ? 'Z' : ''}`, points };
}

/** Points along an open curve, `each` to a segment. Its corners stay corners. */
export function refined(knots: readonly Knot[], each: number): Knot[] {
  const { points } = curve(knots, false);
  return knots.flatMap((knot, index) => {
    if (index === knots.length - 1) return [knot];
    const between = steps(each, 0, 1)
      .slice(1, -1)
      .map((t): Knot => {
        const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
        const along = (axis: number) =>
          weights.reduce((sum, weight, at) => sum + weight * (points[index * 6 + at * 2 + axis] ?? 0), 0);
        return [along(0), along(1)];
      });
    return [knot, ...between];
  });
}

/** The ends of `count` equal steps. */
export const steps = (count: number, from: number, to: number): number[] =>
  Array.from({ length: count + 1 }, (_, index) => from + ((to - from) * index) / count);

/** The same knots, with corners at both ends. */
export const cornered = (knots: readonly Knot[]): Knot[] =>
  knots.map((knot, index) => (index === 0 || index === knots.length - 1 ? [knot[0], knot[1], 1] : knot));

export const linear = (from: Knot, to: Knot, ...stops: readonly (readonly [number, string])[]): Gradient => ({
  kind: 'linear',
  from: { x: from[0], y: from[1] },
  to: { x: to[0], y: to[1] },
  stops: stops.map(([offset, color]) => ({ offset, color })),
});

export const radial = (centre: Knot, radius: number, ...stops: readonly (readonly [number, string])[]): Gradient => ({
  ...linear(centre, [centre[0] + radius, centre[1]], ...stops),
  kind: 'radial',
});

/** Shadows lean toward plum and lights toward cream, which keeps every colour in one warm palette. */
export const SHADOW = '#3d1a33';
export const CREAM = '#fff6e2';

export const shaded = (color: string, amount: number): string => mixColors(color, SHADOW, amount);

export const lit = (color: string, amount: number): string => mixColors(color, CREAM, amount);

/** Collects the shapes of one piece of a figure, back to front. */
export class Sketch {
  readonly nodes: DisplayNode[] = [];

  fill(knots: readonly Knot[], paint: Paint): void {
    this.nodes.push(filledPath('', curve(knots), paint));
  }

  line(knots: readonly Knot[], paint: Paint, width: number, isClosed = false): void {
    const stroke = { paint, width, cap: 'round', join: 'round', dashes: [], dashOffset: 0 } as const;
    this.nodes.push({
      kind: 'shape',
      name: '',
      path: curve(knots, isClosed),
      fillRule: 'nonzero',
      fill: undefined,
      stroke,
    });
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): void {
    this.fill(ring(x, y, radiusX, radiusY), paint);
  }

  /** A brush stroke, which is thickest in its middle. */
  stroke(knots: readonly Knot[], paint: Paint, width: number): void {
    const spine = refined(knots, 2);
    const side = (way: number) =>
      spine.map(([x, y], index): Knot => {
        const [[fromX, fromY], [toX, toY]] = [spine[index - 1] ?? [x, y], spine[index + 1] ?? [x, y]];
        const half = (way * width * Math.sin((Math.PI * index) / (spine.length - 1)) ** 0.8) / 2;
        const length = Math.hypot(toX - fromX, toY - fromY) || 1;
        return [x - ((toY - fromY) / length) * half, y + ((toX - fromX) / length) * half];
      });
    this.fill([...cornered(side(1)), ...side(-1).slice(1, -1).reverse()], paint);
  }
}

export const ring = (x: number, y: number, radiusX: number, radiusY: number, count = 8): Knot[] =>
  steps(count, 0, 2 * Math.PI)
    .slice(1)
    .map((angle) => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]);

/** From 0 for black to 1 for white, by a colour's green. */
export const lightnessOf = (color: string): number => Number.parseInt(color.slice(3, 5), 16) / 255;
