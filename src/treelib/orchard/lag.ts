import type { Lag } from '../breeze.js';
import { cos, sin } from './trig.js';

/** Radians by which a gust comes later, for each pixel downwind. */
export const GUST_LAG = 0.004;

/** By the series of `trig.ts`, as is all that is worked out while a tree is built. */
export const lagOf = (radians: number): Lag => ({ cos: cos(radians), sin: sin(radians) });
