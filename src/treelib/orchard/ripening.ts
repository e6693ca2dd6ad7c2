import { type Point, smoothstep } from '../../geometry/index.js';
import type { Breeze, Lag } from '../breeze.js';
import { Fruit, type FruitArt } from '../fruit.js';
import { MATURE } from '../plant.js';

/** How long a flower takes to open, stays open, and takes to fade, in units of `life`. */
const OPENING = 18;
const FLOWERING = 34;
const FADING = 16;
export const BLOOMING = OPENING + FLOWERING + FADING;
/** The range of life in which fruit sets, and how long it takes to swell and to ripen. */
export const SETTING = [208, 224] as const;
const SWELLING = 44;
const RIPENING = 36;
/** Radians that a wind of 1 holds a fruit from the vertical, and swings it about that. */
const LEAN = 0.36;
export const SWING = 0.08;

/** What sets one flower, and its fruit, apart from the rest. */
export interface Flower {
  /** The life at which its petals are gone, and a spur's fruit starts. */
  sets: number;
  /** Radians from straight down at which its fruit hangs. */
  readonly tilt: number;
  size: number;
  readonly phase: number;
}

/** From 0 to 1: how far open a flower is at a time of its spur's life. */
export function openAt(sets: number, time: number): number {
  const opens = sets - BLOOMING;
  return smoothstep(opens, opens + OPENING, time) * (1 - smoothstep(sets - FADING, sets, time));
}

/** The fruit of a flower, at a time of its spur's life after it has set. */
export function fruitAt(
  art: FruitArt,
  id: number,
  spur: Point & { readonly lag?: Lag },
  { sets, tilt, size, phase }: Flower,
  time: number,
  breeze: Breeze,
): Fruit {
  // A negative phase gives a slower tremble than any leaf's, because a fruit is heavier.
  const angle = tilt + LEAN * breeze.push(spur.lag) + SWING * breeze.flutter(phase / 3 - 4);
  const unswollen = 1 - Math.min(1, (time - sets) / SWELLING);
  const ripe = sets + MATURE - SETTING[1];
  const grown = size * (1 - unswollen * unswollen * unswollen);
  return new Fruit(art, id, spur, angle, grown, smoothstep(ripe - RIPENING, ripe, time));
}
