import type { Box, Point } from './box.js';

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
