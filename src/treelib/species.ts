import { ClassicPlant } from './classic/plant.js';
import { APPLE, GRAPE, ORANGE } from './orchard/habits.js';
import { OrchardPlant } from './orchard/plant.js';
import type { Plant } from './plant.js';

export const SPECIES_NAMES = ['apple', 'orange', 'grape', 'classic'] as const;
export type SpeciesName = (typeof SPECIES_NAMES)[number];

/** How each species turns a seed into a plant. Stored scenes depend on these: different growth needs a new name. */
export const SPECIES: Record<SpeciesName, (seed: number) => Plant> = {
  apple: (seed) => new OrchardPlant(APPLE, seed),
  orange: (seed) => new OrchardPlant(ORANGE, seed),
  grape: (seed) => new OrchardPlant(GRAPE, seed),
  classic: (seed) => new ClassicPlant(seed),
};
