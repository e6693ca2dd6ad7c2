import type { Painter } from '../drawing/index.js';
import type { Box } from '../geometry/index.js';
import type { Breeze } from './breeze.js';
import type { Fruit } from './fruit.js';

/** A plant's life runs from 0 to this, however many frames its tree takes to grow. */
export const MATURE = 300;

/** When a plant bears, in the units of its life. */
export interface Season {
  /** Where a new crop starts from. */
  readonly opens: number;
  /** For each spur, a place that bears one fruit at a time: it has fruit once its clock is past this. */
  readonly sets: readonly number[];
}

/** How far along a spur's crop is: the plant's life until it is picked, then from the season's opening again. */
export type SpurClock = (spur: number) => number;

/** The form that a species and a seed give, with its root at the origin. It knows nothing of frames or harvests. */
export interface Plant {
  readonly season: Season;
  /** Holds whatever the wind carries off it, if anything. */
  readonly airspace?: Box;
  count(life: number): { limbs: number; leaves: number };
  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock): void;
  /** The fruit that `draw` shows. */
  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[];
}
