import { countUpTo, type Pose } from '../../geometry/index.js';
import type { TreeMoment } from '../../treelib/index.js';
import { YEAR } from '../../treelib/internal.js';
import type { Settings } from '../settings.js';
import type { Season, Wind } from '../world.js';

/** Seconds before a stage's first frame from which its seasons count, so that leaves go on falling across a cut. */
const LEAD_IN = 8;
/** A season that goes back by less than this from one frame to the next has bounced, and not gone round the year. */
const BOUNCE = 0.25;

/** A season that goes on counting through the years: 5 is the second summer. */
class YearCounter {
  readonly #season: Season;
  readonly #first: number;
  /** The frames at which the year changes, up to `#last`, and the year from each on. */
  readonly #changes: number[] = [];
  readonly #years: number[] = [];
  #last: number;

  constructor(season: Season, first: number) {
    this.#season = season;
    this.#first = first;
    this.#last = first;
  }

  at(wanted: number): number {
    const frame = Math.max(wanted, this.#first);
    const whole = Math.floor(frame);
    for (; this.#last < whole; this.#last++) {
      const turn = this.#turnBetween(this.#last, this.#last + 1);
      if (turn === 0) continue;
      this.#changes.push(this.#last + 1);
      this.#years.push((this.#years.at(-1) ?? 0) + turn);
    }
    const year = (this.#years[countUpTo(this.#changes, whole) - 1] ?? 0) + this.#turnBetween(whole, frame);
    return YEAR * year + this.#season.at(frame);
  }

  #turnBetween(from: number, to: number): number {
    const step = this.#season.at(to) - this.#season.at(from);
    return step < -BOUNCE ? 1 : step > YEAR - BOUNCE ? -1 : 0;
  }
}

/** The trees of a stage share one count. */
const YEARS = new WeakMap<Season, YearCounter>();

/** The wind and the season, as a tree has them. It may ask about the past, to see when each leaf fell. */
export function weatherAt(
  frame: number,
  { mirror }: Pose,
  { wind, season }: { readonly wind: Wind; readonly season: Season },
  { fps, frames, loop }: Settings,
): Omit<TreeMoment, 'age'> {
  const time = frame / fps;
  // The wind blows one way across the stage, whichever way the tree faces.
  const side = mirror ? -1 : 1;
  const timing = { time, loop: loop ? frames / fps : undefined };
  if (season.isStill) return { ...timing, wind: wind.at(frame) * side, season: season.at(frame) };

  const years = YEARS.get(season) ?? new YearCounter(season, -Math.ceil(LEAD_IN * fps));
  YEARS.set(season, years);
  const frameAt = (then: number) => (then === time ? frame : then * fps);
  /** Before a loop came the same loop. */
  const lapOf = (then: number) => (loop && then !== time ? Math.floor(frameAt(then) / frames) : 0);
  return {
    ...timing,
    wind: (then) => wind.at(frameAt(then) - lapOf(then) * frames) * side,
    season(then) {
      const yearsPerLap = loop && then < 0 ? Math.floor((years.at(frames) - years.at(0)) / YEAR) : 0;
      const lap = yearsPerLap > 0 ? lapOf(then) : 0;
      return years.at(frameAt(then) - lap * frames) + lap * yearsPerLap * YEAR;
    },
  };
}
