import { countUpTo, lerp } from '../geometry/index.js';
import { type Fruiting, MATURE, type SpurClock } from './plant.js';

/** For each spur, the age at which it was last picked, by one harvest or an earlier one. */
type LastPicked = readonly (number | undefined)[];

/** A tree's recorded harvests, and what they leave on each spur at any age. */
export class Harvests {
  readonly #fruiting: Fruiting;
  readonly #lifeAt: (age: number) => number;
  readonly #regrow: number | undefined;
  /** The age of each harvest, ascending, and what had been picked once it was over. */
  readonly #ages: number[] = [];
  readonly #lastPicked: LastPicked[] = [];
  /** The one spur that each harvest took, or nothing if it took them all. */
  readonly #spurs: (number | undefined)[] = [];

  constructor(fruiting: Fruiting, lifeAt: (age: number) => number, regrow: number | undefined) {
    this.#fruiting = fruiting;
    this.#lifeAt = lifeAt;
    this.#regrow = regrow;
  }

  /** A harvest at exactly this age has already happened. */
  clockAt(age: number): SpurClock {
    const life = this.#lifeAt(age);
    const last = this.#lastPicked[countUpTo(this.#ages, age) - 1];
    return (spur) => {
      const picked = last?.[spur];
      if (picked === undefined) return life;
      const share = this.#regrow === undefined ? 0 : Math.min(1, (age - picked) / this.#regrow);
      return lerp(this.#fruiting.opens, MATURE, share);
    };
  }

  fruitCountAt(age: number): number {
    const clock = this.clockAt(age);
    return this.#fruiting.sets.filter((sets, spur) => clock(spur) > sets).length;
  }

  /** Picks one spur, or every spur that has fruit. What later harvests picked is worked out afresh. */
  record(age: number, one?: number): void {
    const earlier = countUpTo(this.#ages, age);
    const later = this.#ages.splice(earlier);
    this.#lastPicked.splice(earlier);
    this.#spurs.splice(earlier, 0, one);
    for (const when of [age, ...later]) {
      const only = this.#spurs[this.#ages.length];
      const clock = this.clockAt(when);
      const before = this.#lastPicked.at(-1);
      const picked = this.#fruiting.sets.map((sets, spur) =>
        (only ?? spur) === spur && clock(spur) > sets ? when : before?.[spur],
      );
      this.#ages.push(when);
      this.#lastPicked.push(picked);
    }
  }
}
