import type { AttractionKind } from './attraction.js';
import { PINATA } from './pinata/index.js';

export type { Attraction, AttractionKind } from './attraction.js';
export { TICKS_PER_SECOND } from './clock.js';
export type { Input } from './input.js';

/** Every attraction, by its element's name. */
export const ATTRACTIONS: Readonly<Record<string, AttractionKind>> = {
  pinata: PINATA,
};
