import type { Painter, ShapeStyle } from '../../drawing/index.js';
import type { Joint } from './joint.js';

/** A band of colour along a bough. At each joint it has a middle and a breadth, as shares of the wood's width. */
export interface Band {
  readonly joints: readonly Joint[];
  readonly middles: readonly number[];
  readonly breadths: readonly number[];
  /** For a side bough, which starts at its own width and not at its parent's. */
  readonly isBranch: boolean;
  /** A buffer for its outline, reused in every frame. */
  readonly points: Float64Array;
}

/** The band over its first `count` joints, tapered to a point, if that leaves any of it. */
export function shortened(whole: Band, count: number): Band[] {
  const { joints, middles, breadths, isBranch } = whole;
  if (count === joints.length) return [whole];
  if (count < 2) return [];
  const breadthAt = (index: number) => (index === count - 1 ? 0 : (breadths[index] ?? 0));
  return [band(joints.slice(0, count), (_joint, index) => [middles[index] ?? 0, breadthAt(index)], isBranch)];
}

export function band(
  joints: readonly Joint[],
  across: (joint: Joint, index: number) => [middle: number, breadth: number],
  isBranch = joints[0]?.parent !== undefined,
): Band {
  const shares = joints.map(across);
  return {
    joints,
    middles: shares.map(([middle]) => middle),
    breadths: shares.map(([, breadth]) => breadth),
    isBranch,
    points: new Float64Array(4 * joints.length + 4),
  };
}

/** The outline goes up the left side and down the right. Its first and last points come twice, as corners. `share` thins it. */
export function drawBand(
  painter: Painter,
  { joints, middles, breadths, isBranch, points }: Band,
  style: ShapeStyle,
  share = 1,
): void {
  const second = joints[1];
  if (!second || second.grown === 0) return;
  const last = points.length - 2;
  for (let index = 0; index < joints.length; index++) {
    const joint = joints[index] ?? second;
    const next = joints[index + 1] ?? joint;
    const own = index === 0 && isBranch ? second : joint;
    // The root stands level. Elsewhere the outline is square to the mean of the two pieces that meet.
    const blend = joint.parent ? next.grown : 0;
    const across = own.cos + next.cos * blend;
    const down = own.sin + next.sin * blend;
    const scale = own.width / Math.sqrt(across * across + down * down);
    const middle = (middles[index] ?? 0) * scale;
    const half = ((breadths[index] ?? 0) * scale * share) / 2;
    points[2 + 2 * index] = joint.x + across * (middle - half);
    points[3 + 2 * index] = joint.y + down * (middle - half);
    points[last - 2 - 2 * index] = joint.x + across * (middle + half);
    points[last - 1 - 2 * index] = joint.y + down * (middle + half);
  }
  points.copyWithin(0, 2, 4);
  points.copyWithin(last, last - 2, last);
  painter.shape(points, style);
}
