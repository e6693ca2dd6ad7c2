import type { Painter } from '../drawing/index.js';
import { type Box, clamp, lerp } from '../geometry/index.js';
import type { Breeze } from './breeze.js';
import type { Fruit } from './fruit.js';
import { SUMMER } from './season.js';
import type { Calendar } from './seasons/calendar.js';

/** `life` is a plant's own measure of growth. It runs from 0 to this, however many frames its tree takes to grow. */
export const MATURE = 300;

/** When a plant bears fruit, in units of `life`. */
export interface Fruiting {
  /** The life from which a new crop starts after a harvest. */
  readonly opens: number;
  /** The life at which each spur sets its fruit. A spur is a point that bears one fruit at a time. */
  readonly sets: readonly number[];
  /** The lowest of `sets`. */
  readonly firstSets: number;
  /** The season at which each spur lets its fruit go. */
  readonly drops: readonly number[];
}

/** The seasons at which the first flower opens, and the first fruit sets. */
const [FLOWERS, SETS] = [-0.42, 0.3];

/** The furthest that a crop has come by a season. Each spring it lives through the end of a young tree's life again. */
export function lifeInSeason({ opens, firstSets }: Fruiting, season: number): number {
  if (season >= SUMMER) return MATURE;
  if (season >= SETS) return lerp(firstSets, MATURE, (season - SETS) / (SUMMER - SETS));
  return lerp(opens, firstSets, clamp((season - FLOWERS) / (SETS - FLOWERS), 0, 1));
}

/** A spur's own life. It equals the plant's until the spur is picked, and then runs again from `opens`. */
export type SpurClock = (spur: number) => number;

/** The form that a species and a seed give, with its root at the origin. It knows nothing of frames or harvests. */
export interface Plant {
  readonly fruiting: Fruiting;
  /** Bounds the leaves and petals that the wind blows off it, if any. */
  readonly driftBounds?: Box;
  count(life: number, season: number): { limbs: number; leaves: number };
  draw(painter: Painter, life: number, breeze: Breeze, clock: SpurClock, calendar: Calendar): void;
  /** The fruit that has set, as it would hang if none had dropped. */
  fruit(life: number, breeze: Breeze, clock: SpurClock): Fruit[];
}
