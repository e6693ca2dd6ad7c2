import type { Box, Point, Size } from './box.js';
import type { Path } from './path.js';
import { ORIGIN } from './pose.js';

/** How far along its tangents the control points of a quarter circle's cubic lie, in radii. */
const KAPPA = (4 / 3) * (Math.SQRT2 - 1);

export const polygonPath = (corners: readonly Point[]): Path => ({
  verbs: `M${'L'.repeat(corners.length - 1)}Z`,
  points: corners.flatMap(({ x, y }) => [x, y]),
});

/** Clockwise from the left end of the top edge. The corners are quarters of an ellipse with the radii `corner`. */
export function boxPath({ left, top, right, bottom }: Box, corner: Point = ORIGIN): Path {
  const { x, y } = corner;
  if (x <= 0 || y <= 0) return { verbs: 'MLLLZ', points: [left, top, right, top, right, bottom, left, bottom] };
  const [across, down] = [x * (1 - KAPPA), y * (1 - KAPPA)];
  // biome-ignore format: a line for each edge and the corner after it
  const points = [
    left + x, top,
    right - x, top, right - across, top, right, top + down, right, top + y,
    right, bottom - y, right, bottom - down, right - across, bottom, right - x, bottom,
    left + x, bottom, left + across, bottom, left, bottom - down, left, bottom - y,
    left, top + y, left, top + down, left + across, top, left + x, top,
  ];
  return { verbs: 'MLCLCLCLCZ', points };
}

export const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** The ellipse that fills a box, clockwise from the top. */
export const ellipsePath = (box: Box): Path =>
  boxPath(box, { x: (box.right - box.left) / 2, y: (box.bottom - box.top) / 2 });

export const joinPaths = (...paths: readonly Path[]): Path => ({
  verbs: paths.map(({ verbs }) => verbs).join(''),
  points: paths.flatMap(({ points }) => points),
});
