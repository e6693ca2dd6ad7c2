import type { Point } from '../../geometry/index.js';
import { best } from '../choice.js';
import { isNear, stepFrom } from '../heading.js';
import { TURN } from '../trig.js';
import type { Crown } from './crown.js';

/** Pixels: the spacing of the points tested, the radius that a tuft surely covers, and the radius that a plug does. */
const GRID = 11;
const COVER = 22;
const PLUG_COVER = 32;
/** A bare point is a hole, and not the crown's edge, if there are leaves this far from it on every side. */
const SURROUND = Array.from({ length: 8 }, (_, index) => stepFrom({ x: 0, y: 0 }, (TURN * index) / 8, 38));
const SURROUND_COVER = 34;
/** Pixels round a gap of sky that stay open. */
const GAP_ROOM = 46;
const MOST_PLUGS = 9;

/** Positions for plugs: shaded tufts that close the specks of sky between `tufts`, and leave the `gaps` open. */
export function plugsFor(crown: Crown, tufts: readonly Point[], gaps: readonly Point[]): Point[] {
  const { centre, halfWidth, halfHeight } = crown;
  let holes: Point[] = [];
  for (let y = centre.y - halfHeight; y < centre.y + halfHeight; y += GRID) {
    const row = tufts.filter((tuft) => Math.abs(tuft.y - y) < COVER);
    for (let x = centre.x - halfWidth; x < centre.x + halfWidth; x += GRID) {
      if (isNear(row, x, y, COVER) || isNear(gaps, x, y, GAP_ROOM)) continue;
      if (SURROUND.every((step) => isNear(tufts, x + step.x, y + step.y, SURROUND_COVER))) holes.push({ x, y });
    }
  }
  const plugs: Point[] = [];
  while (holes.length > 0 && plugs.length < MOST_PLUGS) {
    const closedBy = (plug: Point) => holes.filter(({ x, y }) => isNear([plug], x, y, PLUG_COVER));
    const plug = best(holes, (hole) => closedBy(hole).length);
    const closed = closedBy(plug);
    holes = holes.filter((hole) => !closed.includes(hole));
    plugs.push(plug);
  }
  return plugs;
}
