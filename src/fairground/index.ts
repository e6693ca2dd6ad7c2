import type { AttractionKind } from './attraction.js';
import { JEWELS } from './jewels/index.js';
import { MARBLES } from './marbles/index.js';
import { PINATA } from './pinata/index.js';
import { RACE } from './race/index.js';

export type { Attraction, AttractionKind, Outcome } from './attraction.js';
export { TICKS_PER_SECOND } from './clock.js';
export type { Input } from './input.js';

/** Every attraction, by its element's name. */
export const ATTRACTIONS: Readonly<Record<string, AttractionKind>> = {
  pinata: PINATA,
  marbles: MARBLES,
  race: RACE,
  jewels: JEWELS,
};
