import { lerp } from '../geometry/index.js';
import { MATURE, type Season, type SpurClock } from './plant.js';

interface Harvest {
  readonly age: number;
  /** For each spur, the age at which it was last picked, by this harvest or an earlier one. */
  readonly picked: readonly (number | undefined)[];
}

/** A tree's recorded harvests, and what they leave on each spur at any age. */
export class Harvests {
  readonly #season: Season;
  readonly #lifeAt: (age: number) => number;
  readonly #regrow: number | undefined;
  /** In order of age. */
  readonly #harvests: Harvest[] = [];

  constructor(season: Season, lifeAt: (age: number) => number, regrow: number | undefined) {
    this.#season = season;
    this.#lifeAt = lifeAt;
    this.#regrow = regrow;
  }

  /** A harvest at exactly this age has already happened. */
  clockAt(age: number): SpurClock {
    const life = this.#lifeAt(age);
    const last = this.#harvests[this.#countUpTo(age) - 1];
    return (spur) => {
      const picked = last?.picked[spur];
      if (picked === undefined) return life;
      const share = this.#regrow === undefined ? 0 : Math.min(1, (age - picked) / this.#regrow);
      return lerp(this.#season.opens, MATURE, share);
    };
  }

  fruitCountAt(age: number): number {
    const clock = this.clockAt(age);
    return this.#season.sets.filter((sets, spur) => clock(spur) > sets).length;
  }

  /** Picks every spur that has fruit. What later harvests picked is worked out afresh. */
  record(age: number): void {
    const later = this.#harvests.splice(this.#countUpTo(age));
    for (const when of [age, ...later.map((harvest) => harvest.age)]) {
      const clock = this.clockAt(when);
      const before = this.#harvests.at(-1)?.picked;
      const picked = this.#season.sets.map((sets, spur) => (clock(spur) > sets ? when : before?.[spur]));
      this.#harvests.push({ age: when, picked });
    }
  }

  #countUpTo(age: number): number {
    let low = 0;
    let high = this.#harvests.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#harvests[middle]?.age ?? Infinity) <= age) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
