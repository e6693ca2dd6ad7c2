import type { Painter } from '../drawing/index.js';
import type { Box } from '../geometry/index.js';
import type { Breeze } from './breeze.js';
import type { Fruit } from './fruit.js';

/** `life` is a plant's own measure of growth. It runs from 0 to this, however many frames its tree takes to grow. */
export const MATURE = 300;

/** When a plant bears fruit, in units of `life`. */
export interface Fruiting {
  /** The life from which a new crop starts after a harvest. */
  readonly opens: number;
  /** The life at which each spur sets its fruit. A spur is a point that bears one fruit at a time. */
  readonly sets: readonly number[];
}

/** A spur's own life. It equals the plant's until the spur is picked, and then runs again from `opens`. */
export type SpurClock = (spur: number) => number;

/** The form that a species and a seed give, with its root at the origin. It knows nothing of frames or harvests. */
export interface Plant {
  readonly fruiting: Fruiting;
  /** Bounds the leaves and petals that the wind blows off it, if any. */
  readonly driftBounds?: Box;
  count(life: number): { limbs: number; leaves: number };
  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock): void;
  /** The fruit that `draw` shows. */
  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[];
}
