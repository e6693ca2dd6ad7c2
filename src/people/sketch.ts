import { type DisplayNode, fadedColor, filledPath, type Gradient, mixColors, type Paint } from '../drawing/index.js';
import type { Path } from '../geometry/index.js';

/** A point that an outline passes through. A third number makes it a corner. */
export type Knot = readonly [x: number, y: number, corner?: 1];

// A person is some thousands of knots in every frame, so the curves here take no arrays apart.

/** Adds the control point beside a knot, on the way `to` a neighbour. `from` is its other neighbour. */
function addHandle(points: number[], knot: Knot, to: Knot, from: Knot): void {
  const aheadX = to[0] - knot[0];
  const aheadY = to[1] - knot[1];
  const behindX = knot[0] - from[0];
  const behindY = knot[1] - from[1];
  const ahead = aheadX * aheadX + aheadY * aheadY;
  const behind = behindX * behindX + behindY * behindY;
  // Each neighbour pulls the tangent as much as it is near, which keeps uneven knots from making bulges.
  const dx = aheadX * behind + behindX * ahead;
  const dy = aheadY * behind + behindY * ahead;
  const squared = dx * dx + dy * dy;
  if (knot[2] || squared < 1e-24) points.push(knot[0] + aheadX / 3, knot[1] + aheadY / 3);
  else {
    const scale = 0.345 * Math.sqrt(ahead / squared);
    points.push(knot[0] + dx * scale, knot[1] + dy * scale);
  }
}

/** A smooth curve through some knots. */
export function curve(knots: readonly Knot[], isClosed = true): Path {
  const count = knots.length;
  const at = (index: number) =>
    knots[isClosed ? (index + count) % count : Math.min(count - 1, Math.max(0, index))] as Knot;
  const points: number[] = [at(0)[0], at(0)[1]];
  const segments = isClosed ? count : count - 1;
  for (let index = 0; index < segments; index++) {
    const from = at(index);
    const to = at(index + 1);
    addHandle(points, from, to, at(index - 1));
    addHandle(points, to, from, at(index + 2));
    points.push(to[0], to[1]);
  }
  return { verbs: `M${'C'.repeat(segments)}${isClosed ? 'Z' : ''}`, points };
}

/** The knots of an open curve, with one more half way along each segment. */
export function refined(knots: readonly Knot[]): Knot[] {
  const { points } = curve(knots, false);
  const middle = (at: number) =>
    ((points[at] ?? 0) + 3 * (points[at + 2] ?? 0) + 3 * (points[at + 4] ?? 0) + (points[at + 6] ?? 0)) / 8;
  const all = knots.slice(0, 1);
  for (let index = 1; index < knots.length; index++)
    all.push([middle(6 * index - 6), middle(6 * index - 5)], knots[index] as Knot);
  return all;
}

/** The ends of `count` equal steps. */
export function steps(count: number, from: number, to: number): number[] {
  const ends: number[] = [];
  for (let index = 0; index <= count; index++) ends.push(from + ((to - from) * index) / count);
  return ends;
}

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

export const shade = (opacity: number): string => fadedColor(SHADOW, opacity);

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
    const spine = refined(knots);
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
