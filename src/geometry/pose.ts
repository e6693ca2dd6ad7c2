import type { Point } from './box.js';

/** Where something stands. Its own coordinates are mirrored left to right, then scaled, turned and moved. */
export interface Pose extends Point {
  readonly angle: number;
  readonly scale: number;
  readonly mirror: boolean;
}

export const ORIGIN: Pose = { x: 0, y: 0, angle: 0, scale: 1, mirror: false };

/** A point in a pose's own coordinates, seen from outside. */
export function toOuter(pose: Pose, point: Point): Point {
  const x = (pose.mirror ? -point.x : point.x) * pose.scale;
  const y = point.y * pose.scale;
  const cos = Math.cos(pose.angle);
  const sin = Math.sin(pose.angle);
  return { x: pose.x + x * cos + y * sin, y: pose.y - x * sin + y * cos };
}

/** The inverse of `toOuter`. A pose of scale 0 has only its origin. */
export function toInner(pose: Pose, point: Point): Point {
  if (pose.scale === 0) return { x: 0, y: 0 };
  const x = (point.x - pose.x) / pose.scale;
  const y = (point.y - pose.y) / pose.scale;
  const cos = Math.cos(pose.angle);
  const sin = Math.sin(pose.angle);
  return { x: (x * cos - y * sin) * (pose.mirror ? -1 : 1), y: x * sin + y * cos };
}

/** The pose of a child, given its parent's and its own relative to that. */
export function compose(parent: Pose, child: Pose): Pose {
  const { x, y } = toOuter(parent, child);
  const angle = parent.angle + (parent.mirror ? -child.angle : child.angle);
  return { x, y, angle, scale: parent.scale * child.scale, mirror: parent.mirror !== child.mirror };
}

/** The inverse of `compose`: a pose as its parent sees it. */
export function relativeTo(parent: Pose, pose: Pose): Pose {
  const angle = (pose.angle - parent.angle) * (parent.mirror ? -1 : 1);
  const scale = parent.scale === 0 ? 1 : pose.scale / parent.scale;
  const { x, y } = toInner(parent, pose);
  return { x, y, angle, scale, mirror: pose.mirror !== parent.mirror };
}

/**
 * Written out, because V8 gives each object that is made by a spread and a new property a hidden class of its own, and
 * all code that meets those runs many times slower. What is made or read in every frame is never made that way.
 */
export function withOpacity(
  { x, y, angle, scale, mirror }: Pose,
  opacity: number,
): Pose & { readonly opacity: number } {
  return { x, y, angle, scale, mirror, opacity };
}

export const withAngle = ({ x, y, scale, mirror }: Pose, angle: number): Pose => ({ x, y, angle, scale, mirror });

/** A pose moved to a point of its own coordinates. */
export const shifted = (pose: Pose, { x, y }: Point): Pose =>
  compose(pose, { x, y, angle: 0, scale: 1, mirror: false });
