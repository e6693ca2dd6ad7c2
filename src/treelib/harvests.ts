import { countUpTo, lerp } from '../geometry/index.js';
import { type Fruiting, lifeInSeason, MATURE, type SpurClock } from './plant.js';
import type { Calendar } from './seasons/calendar.js';

interface Harvest {
  readonly age: number;
  readonly calendar: Calendar;
  /** The one spur that it takes, if it does not take them all. */
  readonly spur: number | undefined;
}

/** For each spur, the harvest that last picked it. */
type LastPicked = readonly (Harvest | undefined)[];

/** A tree's recorded harvests, and what they and the seasons leave on each spur at any age. */
export class Harvests {
  readonly #fruiting: Fruiting;
  readonly #lifeAt: (age: number) => number;
  readonly #regrow: number | undefined;
  /** In order of age, with each one's age and what had been picked once it was over. */
  readonly #harvests: Harvest[] = [];
  readonly #ages: number[] = [];
  readonly #lastPicked: LastPicked[] = [];

  constructor(fruiting: Fruiting, lifeAt: (age: number) => number, regrow: number | undefined) {
    this.#fruiting = fruiting;
    this.#lifeAt = lifeAt;
    this.#regrow = regrow;
  }

  /** A harvest at exactly this age has already happened. Each year starts with a full crop. */
  clockAt(age: number, { season, year }: Calendar): SpurClock {
    const latest = lifeInSeason(this.#fruiting, season);
    const life = Math.min(latest, this.#lifeAt(age));
    const last = this.#lastPicked[countUpTo(this.#ages, age) - 1];
    return (spur) => {
      const picked = last?.[spur];
      if (picked?.calendar.year !== year) return life;
      const share = this.#regrow === undefined ? 0 : Math.min(1, (age - picked.age) / this.#regrow);
      return Math.min(latest, lerp(this.#fruiting.opens, MATURE, share));
    };
  }

  /** For each spur, whether a fruit hangs there. */
  hangingAt(age: number, calendar: Calendar): boolean[] {
    const clock = this.clockAt(age, calendar);
    const { sets, drops } = this.#fruiting;
    return sets.map((life, spur) => clock(spur) > life && calendar.season < (drops[spur] ?? Infinity));
  }

  /** Picks one spur, or every spur that has fruit. What later harvests picked is worked out afresh. */
  record(age: number, calendar: Calendar, spur?: number): void {
    const earlier = countUpTo(this.#ages, age);
    this.#harvests.splice(earlier, 0, { age, calendar, spur });
    this.#ages.splice(earlier);
    this.#lastPicked.splice(earlier);
    for (const harvest of this.#harvests.slice(earlier)) {
      const before = this.#lastPicked.at(-1);
      const picked = this.hangingAt(harvest.age, harvest.calendar).map((hangs, index) =>
        hangs && (harvest.spur ?? index) === index ? harvest : before?.[index],
      );
      this.#ages.push(harvest.age);
      this.#lastPicked.push(picked);
    }
  }
}
