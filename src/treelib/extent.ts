import { Recorder } from '../drawing/index.js';
import { type Box, NOWHERE, union } from '../geometry/index.js';
import { steadyBreeze } from './breeze.js';
import { MATURE, type Plant } from './plant.js';
import { MIDSUMMER } from './seasons/calendar.js';

/** The winds that are sampled, each in its strongest gust. A limb may reach furthest in less than a full gale. */
const WINDS = [-1, -0.6, -0.25, 0, 0.25, 0.6, 1];
/** Pixels, for flutter and for gusts that bend one limb more than the next. */
const MARGIN = 8;

/** A box round all that a plant ever draws. A plant never shrinks, so only its mature form is measured. */
export function extentOf(plant: Plant): Box {
  const recorder = new Recorder(() => {
    throw new Error('a plant draws no text');
  });
  const body = WINDS.map((wind) => steadyBreeze(wind, 1))
    .map(
      (breeze) => recorder.record('', (painter) => plant.draw(painter, MATURE, breeze, () => MATURE, MIDSUMMER)).bounds,
    )
    .reduce(union, NOWHERE);
  const { left, top, right, bottom } = union(plant.driftBounds ?? NOWHERE, {
    left: body.left - MARGIN,
    top: body.top - MARGIN,
    right: body.right + MARGIN,
    bottom: body.bottom + MARGIN / 4,
  });
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}
