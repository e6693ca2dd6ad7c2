import { CLASSIC, ClassicPlant } from './classic/plant.js';
import type { Look } from './look.js';
import { APPLE, CHERRY, GRAPE, ORANGE } from './orchard/fruit-trees.js';
import type { Habit } from './orchard/habit.js';
import { OrchardPlant } from './orchard/plant.js';
import { BIRCH, MAPLE, PINE, WILLOW } from './orchard/woodland-trees.js';
import type { Plant } from './plant.js';

/** How a species turns a seed into a plant. */
export interface Species {
  readonly name: string;
  plant(seed: number): Plant;
}

/** Stored scenes depend on these: different growth needs a new name. A look with no habit grows by the classic rule. */
export const STOCK = {
  apple: APPLE,
  orange: ORANGE,
  grape: GRAPE,
  classic: CLASSIC,
  maple: MAPLE,
  birch: BIRCH,
  cherry: CHERRY,
  willow: WILLOW,
  pine: PINE,
} satisfies Record<string, Habit | Look>;

type SpeciesName = keyof typeof STOCK;
export const SPECIES_NAMES = Object.keys(STOCK) as readonly SpeciesName[];

export const hasHabit = (look: Habit | Look): look is Habit => 'crown' in look;

/** A tree is often measured and then made again to be drawn. A plant holds no harvests, so the two can share one. */
let latest: { readonly look: Habit | Look; readonly seed: number; readonly plant: Plant } | undefined;

export const speciesOf = (name: string, look: Habit | Look): Species => ({
  name,
  plant(seed) {
    if (latest?.look !== look || latest.seed !== seed)
      latest = { look, seed, plant: hasHabit(look) ? new OrchardPlant(look, seed) : new ClassicPlant(look, seed) };
    return latest.plant;
  },
});
