import { type Box, lerp, type Point, padded, Random, smoothstep } from '../../geometry/index.js';
import { TICKS_PER_SECOND } from '../clock.js';
import type { Table } from './table.js';

/** A jewel's radius, as a share of a peanut's. */
const JEWEL_SIZE = 0.62;
/** A peanut is two round lobes: how far each is from its middle, and how large, as shares of its radius. */
const LOBE_OFFSET = 0.44;
const LOBE_SIZE = 0.56;
/** Pixels a second. */
const SPEEDS = [14, 36] as const;
/** Radians a second. */
const FASTEST_SPIN = 0.5;
/** The share of its speed that a jewel keeps once it is unpacked. */
const UNPACKED_PACE = 0.4;

/** A stretch of ticks in which a piece goes straight from one point to another. */
export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly end: number;
}

export interface Piece {
  /** Its index in painting order: a higher one is on top. */
  readonly id: number;
  readonly kind: 'peanut' | 'jewel' | 'unpacked';
  readonly radius: number;
  /** Pixels a tick, before any bounce. */
  readonly velocity: Point;
  readonly angle: number;
  /** Radians a tick. */
  readonly spin: number;
  /** Its latest glide. From the end of that it drifts. */
  readonly glide: Glide;
  /** The glide is a drag that has not been let go. */
  readonly isHeld: boolean;
}

/** The box in which a piece's centre stays, so that all of the piece is inside the packing box or the target. */
export const rangeOf = ({ packing, target }: Table, { kind, radius }: Pick<Piece, 'kind' | 'radius'>): Box =>
  padded(kind === 'unpacked' ? target : packing, -radius);

/** Makes the pieces at random points: the jewels first, so that the peanuts cover them. */
export function scatter(table: Table, jewels: number, peanuts: number, seed: number): Piece[] {
  const random = new Random(seed);
  return Array.from({ length: jewels + peanuts }, (_, id) => {
    const kind = id < jewels ? 'jewel' : 'peanut';
    const radius = table.radius * (kind === 'jewel' ? JEWEL_SIZE : 1);
    const { left, top, right, bottom } = rangeOf(table, { kind, radius });
    const at = { x: random.real(left, right), y: random.real(top, bottom) };
    const [heading, speed] = [random.real(0, 2 * Math.PI), random.real(...SPEEDS) / TICKS_PER_SECOND];
    return {
      id,
      kind,
      radius,
      velocity: { x: speed * Math.cos(heading), y: speed * Math.sin(heading) },
      angle: random.real(0, 2 * Math.PI),
      spin: random.real(-FASTEST_SPIN, FASTEST_SPIN) / TICKS_PER_SECOND,
      glide: { from: at, to: at, start: 0, end: 0 },
      isHeld: false,
    };
  });
}

/** Bouncing is a straight line folded back at the walls, so any time costs the same. */
function fold(value: number, low: number, high: number): number {
  const span = high - low;
  return high - Math.abs((Math.abs(value - low) % (2 * span)) - span);
}

export function pointOf(table: Table, piece: Piece, time: number): Point {
  const { from, to, start, end } = piece.glide;
  if (time < end) {
    const share = smoothstep(start, end, time);
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  }
  if (piece.isHeld) return to;
  const { left, top, right, bottom } = rangeOf(table, piece);
  const ticks = (time - end) * (piece.kind === 'unpacked' ? UNPACKED_PACE : 1);
  return {
    x: fold(to.x + piece.velocity.x * ticks, left, right),
    y: fold(to.y + piece.velocity.y * ticks, top, bottom),
  };
}

export const angleOf = ({ angle, spin }: Piece, time: number): number => angle + spin * time;

export function covers(table: Table, piece: Piece, point: Point, time: number): boolean {
  const { x, y } = pointOf(table, piece, time);
  const [across, down] = [point.x - x, point.y - y];
  if (across * across + down * down > piece.radius * piece.radius) return false;
  if (piece.kind !== 'peanut') return true;
  const [cos, sin] = [Math.cos(angleOf(piece, time)), Math.sin(angleOf(piece, time))];
  const along = Math.abs(across * cos - down * sin) - LOBE_OFFSET * piece.radius;
  return Math.hypot(along, across * sin + down * cos) <= LOBE_SIZE * piece.radius;
}
