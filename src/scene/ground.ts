import type { Point } from '../geometry/index.js';

/** The ground is seen at a slant, so a pixel up or down the picture is this many across it. */
const FORESHORTENING = 2.6;

/** How far it is to walk between two points of the picture. */
export const groundDistance = (from: Point, to: Point): number =>
  Math.hypot(to.x - from.x, (to.y - from.y) * FORESHORTENING);
