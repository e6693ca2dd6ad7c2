import { type Box, NOWHERE, Recorder, union } from '../kit/index.js';
import { GUSTINESS, steadyBreeze } from './breeze.js';
import { MATURE, type Plant } from './plant.js';

/** Shares of the strongest gust. A limb can reach furthest part of the way through its swing. */
const PUSHES = [-1, -0.6, -0.3, 0, 0.3, 0.6, 1];
/** Pixels, for flutter and for gusts that bend one limb more than the next. */
const MARGIN = 10;

/** A box round all that a plant ever draws. It only grows, so its mature form is measured, from gale to gale. */
export function extentOf(plant: Plant): Box {
  const recorder = new Recorder(() => {
    throw new Error('a plant draws no text');
  });
  const { left, top, right, bottom } = PUSHES.map((share) => steadyBreeze(share * (1 + GUSTINESS)))
    .map((breeze) => recorder.record('', (painter) => plant.draw(painter, MATURE, breeze, () => MATURE)).bounds)
    .reduce(union, NOWHERE);
  return {
    left: Math.floor(left - MARGIN),
    top: Math.floor(top - MARGIN),
    right: Math.ceil(right + MARGIN),
    bottom: Math.ceil(bottom + 1),
  };
}
