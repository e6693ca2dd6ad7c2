import type { Lag } from '../breeze.js';
import { cos, sin } from '../trig.js';

/** Radians by which a gust comes later, for each pixel downwind. */
export const GUST_LAG = 0.004;

/** Uses `trig.ts` and not `Math`, like all code that builds a tree, so that every engine gives the same result. */
export const lagOf = (radians: number): Lag => ({ cos: cos(radians), sin: sin(radians) });
