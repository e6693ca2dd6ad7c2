import { clamp, countUpTo, lerp, type Point } from '../../geometry/index.js';

/** Pixels. */
export const MARBLE_RADIUS = 10;
/** Pixels between the centres of two marbles that wait in line. */
export const PITCH = 22;
/** Pixels from a switch's axle to the deepest slot of its larger pocket. */
const HUB = 17;
/** Radians between a switch's pockets, and so of one turn. The lower pocket slopes down by 30°. */
const TURN_ANGLE = (2 * Math.PI) / 3;
const CURVE_STEPS = 24;

export type Side = 'left' | 'right';

export const SIDES: readonly Side[] = ['left', 'right'];

export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left');

export const wheelRadius = (largerPocket: number): number => HUB + (largerPocket - 0.5) * PITCH + 3;

/** Pixels from the axle to a pocket's slot. Slot 0 is at its mouth. */
export const reachOf = (radius: number, slot: number): number => radius - 3 - (slot + 0.5) * PITCH;

/** `angle` is clockwise from straight up. */
export const around = ({ x, y }: Point, angle: number, reach: number): Point => ({
  x: x + reach * Math.sin(angle),
  y: y - reach * Math.cos(angle),
});

/** Where a pocket points when it is down. */
export const downAngle = (side: Side): number => (side === 'left' ? -TURN_ANGLE : TURN_ANGLE);

export const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** An S-curve that leaves one point downward and comes down on another. */
export class Curve {
  readonly points: readonly Point[];
  readonly length: number;
  readonly #distances: readonly number[];

  constructor(from: Point, to: Point) {
    const drop = to.y - from.y;
    const pull = drop > 0 ? Math.max(0.6 * drop, Math.min(2 * PITCH, Math.abs(to.x - from.x) / 3)) : 4 * PITCH;
    const [leave, arrive] = [
      { x: from.x, y: from.y + pull },
      { x: to.x, y: to.y - pull },
    ];
    this.points = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const share = step / CURVE_STEPS;
      const middle = between(leave, arrive, share);
      const early = between(between(from, leave, share), middle, share);
      return between(early, between(middle, between(arrive, to, share), share), share);
    });
    let [length, last] = [0, from];
    this.#distances = this.points.map((point) => {
      length += Math.hypot(point.x - last.x, point.y - last.y);
      last = point;
      return length;
    });
    this.length = length;
  }

  /** The point at a share of its length. */
  at(share: number): Point {
    const distance = share * this.length;
    const step = clamp(countUpTo(this.#distances, distance), 1, CURVE_STEPS);
    const [from = { x: 0, y: 0 }, to = from] = this.points.slice(step - 1, step + 1);
    const [near = 0, far = near] = this.#distances.slice(step - 1, step + 1);
    return between(from, to, far > near ? (distance - near) / (far - near) : 0);
  }
}
