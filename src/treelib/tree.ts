import type { Painter } from '../drawing/index.js';
import { type Box, clamp } from '../geometry/index.js';
import { type Breeze, breezeAt } from './breeze.js';
import { extentOf } from './extent.js';
import type { Fruit } from './fruit.js';
import { Harvests } from './harvests.js';
import { MATURE, type Plant } from './plant.js';
import { SPECIES, type SpeciesName } from './species.js';

/** When a tree is seen, and in what weather. */
export interface TreeMoment {
  /** Frames since it sprouted. Below 0 there is no tree. */
  readonly age: number;
  /** From -1 to 1, where 1 is a 70 mph gale to the right; 0 by default. */
  readonly wind?: number | undefined;
  /** Seconds, for gusts and flutter; `age / 30` by default. */
  readonly time?: number | undefined;
}

const FRAMES_A_SECOND = 30;

/** One tree at every age, with its root at the origin and up being -y. `TreeFactory` makes them. */
export class Tree {
  readonly species: SpeciesName;
  readonly seed: number;
  readonly #grow: number;
  readonly #regrow: number | undefined;
  #built: { readonly plant: Plant; readonly harvests: Harvests } | undefined;
  #bounds: Box | undefined;

  constructor(species: SpeciesName, seed: number, grow: number, regrow: number | undefined) {
    this.species = species;
    this.seed = seed;
    this.#grow = grow;
    this.#regrow = regrow;
  }

  /** Holds all that the tree draws, at any age and in any wind. It depends on the species and seed alone. */
  get bounds(): Box {
    this.#bounds ??= extentOf(this.#build().plant);
    return this.#bounds;
  }

  /** What is drawn depends on the moment and the recorded harvests, never on what was drawn before. */
  draw(painter: Painter, moment: TreeMoment): void {
    const { age } = moment;
    if (!(age >= 0)) return;
    const { plant, harvests } = this.#build();
    plant.draw(painter, this.#lifeAt(age), breezeOf(moment), harvests.clockAt(age));
  }

  /** What is on the tree at an age. */
  count(age: number): { limbs: number; leaves: number; fruit: number } {
    if (!(age >= 0)) return { limbs: 0, leaves: 0, fruit: 0 };
    const { plant, harvests } = this.#build();
    return { ...plant.count(this.#lifeAt(age)), fruit: harvests.fruitCountAt(age) };
  }

  /** The fruit that hangs on it, ripe or not, just where `draw` shows it. */
  fruit(moment: TreeMoment): Fruit[] {
    const { age } = moment;
    if (!(age >= 0)) return [];
    const { plant, harvests } = this.#build();
    return plant.fruit(this.#lifeAt(age), breezeOf(moment), harvests.clockAt(age));
  }

  /** Takes all the fruit, ripe or not. It is gone from this age on, and still there at earlier ages. */
  harvest(moment: TreeMoment): Fruit[] {
    const fruit = this.fruit(moment);
    if (moment.age >= 0) this.#build().harvests.record(moment.age);
    return fruit;
  }

  /** Takes the fruit with this `id`, as `harvest` takes them all. It gives nothing if no such fruit hangs there then. */
  pick(id: number, moment: TreeMoment): Fruit | undefined {
    const fruit = this.fruit(moment).find((one) => one.id === id);
    if (fruit) this.#build().harvests.record(moment.age, id);
    return fruit;
  }

  #lifeAt(age: number): number {
    return age >= this.#grow ? MATURE : (age * MATURE) / this.#grow;
  }

  #build() {
    if (!this.#built) {
      const plant = SPECIES[this.species](this.seed);
      this.#built = { plant, harvests: new Harvests(plant.fruiting, (age) => this.#lifeAt(age), this.#regrow) };
    }
    return this.#built;
  }
}

function breezeOf({ age, wind = 0, time = age / FRAMES_A_SECOND }: TreeMoment): Breeze {
  return breezeAt(clamp(wind, -1, 1), Number.isFinite(time) ? time : 0);
}
