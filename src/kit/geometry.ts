/** Stage coordinates: pixels, origin top left, y down. Angles are radians, counter-clockwise on screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** From its top left corner. */
export interface Rectangle extends Point, Size {}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where something stands. Its own coordinates are mirrored left to right, then scaled, turned and moved. */
export interface Pose extends Point {
  readonly angle: number;
  readonly scale: number;
  readonly mirror: boolean;
}

export const ORIGIN: Pose = { x: 0, y: 0, angle: 0, scale: 1, mirror: false };

export const NOWHERE: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  if (value >= to) return 1;
  if (value <= from) return 0;
  const share = (value - from) / (to - from);
  return share * share * (3 - 2 * share);
}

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

export const isSamePose = (a: Pose, b: Pose): boolean =>
  a.x === b.x && a.y === b.y && a.angle === b.angle && a.scale === b.scale && a.mirror === b.mirror;

export const isEmpty = (box: Box): boolean => !(box.left < box.right && box.top < box.bottom);

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** How many pixels antialiasing and filtering can reach beyond a mark's bounds. */
export const FRINGE = 3;

/** The picture's whole pixels that something inside a stage box can touch. */
export function pixelBox(box: Box, scale: number, picture: Size): Box {
  return {
    left: clamp(Math.floor(box.left * scale) - FRINGE, 0, picture.width),
    top: clamp(Math.floor(box.top * scale) - FRINGE, 0, picture.height),
    right: clamp(Math.ceil(box.right * scale) + FRINGE, 0, picture.width),
    bottom: clamp(Math.ceil(box.bottom * scale) + FRINGE, 0, picture.height),
  };
}

const CORNER_STEPS = 8;

/** For each corner of a box, clockwise from the top left, the directions from its centre to the points of its arc. */
const CORNER_ARCS = [0, 1, 2, 3].map((corner) =>
  Array.from({ length: CORNER_STEPS + 1 }, (_, step): Point => {
    const angle = Math.PI * (1 + (corner + step / CORNER_STEPS) / 2);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }),
);

/** The outline of a box with round corners, clockwise from the top left, as x, y pairs for `Painter.shape`. */
export function roundedBox({ left, top, right, bottom }: Box, radius: number): number[] {
  const r = Math.min(radius, (right - left) / 2, (bottom - top) / 2);
  const points: number[] = [];
  CORNER_ARCS.forEach((arc, corner) => {
    const x = corner === 1 || corner === 2 ? right - r : left + r;
    const y = corner < 2 ? top + r : bottom - r;
    for (const direction of arc) points.push(x + r * direction.x, y + r * direction.y);
  });
  return points;
}
