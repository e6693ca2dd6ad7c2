import type { Painter } from '../drawing/index.js';
import type { Box } from '../geometry/index.js';
import { extentOf } from './extent.js';
import type { Fruit } from './fruit.js';
import { Harvests } from './harvests.js';
import { breezeOf, calendarOf, type TreeMoment } from './moment.js';
import { MATURE, type Plant } from './plant.js';
import type { Species } from './species.js';

/** In frames. */
interface Pace {
  readonly grow: number;
  readonly maxAge: number;
  readonly regrow: number | undefined;
}

/** One tree at every age, with its root at the origin and up being -y. `TreeFactory` makes them. */
export class Tree {
  /** Its species' name. */
  readonly species: string;
  readonly seed: number;
  readonly #plant: Species['plant'];
  readonly #pace: Pace;
  #built: { readonly plant: Plant; readonly harvests: Harvests } | undefined;
  #bounds: Box | undefined;

  constructor({ name, plant }: Species, seed: number, pace: Pace) {
    this.species = name;
    this.seed = seed;
    this.#plant = plant;
    this.#pace = pace;
  }

  /** Holds all that the tree draws, at any age and season and in any wind. It depends on the species and seed alone. */
  get bounds(): Box {
    this.#bounds ??= extentOf(this.#build().plant);
    return this.#bounds;
  }

  /** What is drawn depends on the moment and the recorded harvests, never on what was drawn before. */
  draw(painter: Painter, moment: TreeMoment): void {
    const { age } = moment;
    if (!(age >= 0)) return;
    const { plant, harvests } = this.#build();
    const calendar = calendarOf(moment);
    plant.draw(painter, this.#lifeAt(age), breezeOf(moment), harvests.clockAt(age, calendar), calendar);
  }

  /** What is on the tree at a moment, or at an age in summer. */
  count(when: number | TreeMoment): { limbs: number; leaves: number; fruit: number } {
    const moment = typeof when === 'number' ? { age: when } : when;
    const { age } = moment;
    if (!(age >= 0)) return { limbs: 0, leaves: 0, fruit: 0 };
    const { plant, harvests } = this.#build();
    const calendar = calendarOf(moment);
    const fruit = harvests.hangingAt(age, calendar).filter(Boolean).length;
    return { ...plant.count(this.#lifeAt(age), calendar.season), fruit };
  }

  /** The fruit that hangs on it, ripe or not, just where `draw` shows it. */
  fruit(moment: TreeMoment): Fruit[] {
    const { age } = moment;
    if (!(age >= 0)) return [];
    const { plant, harvests } = this.#build();
    const calendar = calendarOf(moment);
    const hanging = harvests.hangingAt(age, calendar);
    const all = plant.fruit(this.#lifeAt(age), breezeOf(moment), harvests.clockAt(age, calendar));
    return all.filter(({ id }) => hanging[id]);
  }

  /** Takes all the fruit, ripe or not. It is gone from this age until the next spring, and still there at earlier ages. */
  harvest(moment: TreeMoment): Fruit[] {
    const fruit = this.fruit(moment);
    if (moment.age >= 0) this.#build().harvests.record(moment.age, calendarOf(moment));
    return fruit;
  }

  /** Takes the fruit with this `id`, as `harvest` takes them all. It gives nothing if no such fruit hangs there then. */
  pick(id: number, moment: TreeMoment): Fruit | undefined {
    const fruit = this.fruit(moment).find((one) => one.id === id);
    if (fruit) this.#build().harvests.record(moment.age, calendarOf(moment), id);
    return fruit;
  }

  #lifeAt(age: number): number {
    const { grow, maxAge } = this.#pace;
    const grown = Math.min(age, maxAge);
    return grown >= grow ? MATURE : (grown * MATURE) / grow;
  }

  #build() {
    if (!this.#built) {
      const plant = this.#plant(this.seed);
      this.#built = { plant, harvests: new Harvests(plant.fruiting, (age) => this.#lifeAt(age), this.#pace.regrow) };
    }
    return this.#built;
  }
}
