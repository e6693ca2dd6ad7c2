import { smoothstep } from '../../geometry/index.js';
import { SUMMER, YEAR } from '../season.js';

/** A tree's year starts with its buds, halfway from winter to spring. */
export const BUDDING = -0.5;

/** When the season passed some point. */
export interface Passing {
  /** Infinite if it has always been past it. */
  readonly secondsAgo: number;
  /** The wind that blew just after. */
  readonly wind: number;
}

/** Where a moment is in a tree's year. */
export interface Calendar {
  /** From `BUDDING` up to a year later, so that it only rises from the first bud to the last of the snow. */
  readonly season: number;
  readonly year: number;
  /** When this year's season passed a value that it has reached. */
  passed(season: number): Passing;
}

const LONG_AGO: Passing = { secondsAgo: Infinity, wind: 0 };
/** The past is searched in ticks of a fixed clock, so that every moment finds the same time for one event. */
const TICKS_PER_SECOND = 120;
const MOST_TICKS = 2 ** 31;
/** Seconds after something comes loose at which the wind that carries it is read. */
const WIND_DELAY = 0.8;

/** A calendar that has always stood at one season. */
export function heldCalendar(season: number): Calendar {
  const year = Math.floor((season - BUDDING) / YEAR);
  return { season: season - YEAR * year, year, passed: () => LONG_AGO };
}

export const MIDSUMMER = heldCalendar(SUMMER);

/** `seasonAt` and `windAt` take seconds. The season goes on counting through the years, and does not go back. */
export function calendarAt(
  time: number,
  seasonAt: (time: number) => number,
  windAt: (time: number) => number,
): Calendar {
  const { season, year } = heldCalendar(seasonAt(time));
  const known = new Map<number, Passing>();
  const search = (wanted: number): Passing => {
    const isPast = (tick: number) => seasonAt(tick / TICKS_PER_SECOND) >= wanted + YEAR * year;
    let after = Math.ceil(time * TICKS_PER_SECOND);
    let before = after - MOST_TICKS;
    if (isPast(before)) return LONG_AGO;
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (isPast(middle)) after = middle;
      else before = middle;
    }
    const then = after / TICKS_PER_SECOND;
    return { secondsAgo: Math.max(0, time - then), wind: windAt(then + WIND_DELAY) };
  };
  return {
    season,
    year,
    passed(wanted) {
      const passing = known.get(wanted) ?? search(wanted);
      known.set(wanted, passing);
      return passing;
    },
  };
}

/** From 0 to 1: how deep the snow lies. */
export const snowAt = (season: number): number => smoothstep(2.68, 2.98, season) * (1 - smoothstep(3.1, 3.5, season));

/** From 0 to 1: how much of a deciduous crown's shade is there. */
export const leafinessAt = (season: number): number =>
  smoothstep(-0.4, 0.5, season) * (1 - smoothstep(2.05, 2.65, season));

/** From 0 to 1: how much of spring's blossom is out. */
export const springBloomAt = (season: number): number =>
  smoothstep(-0.36, -0.1, season) * (1 - smoothstep(0.2, 0.5, season));

/** From 0 to 1: whether a tree that comes of age, or bears again, may flower. It does not once summer is over. */
export const floweringAt = (season: number): number => 1 - smoothstep(1.2, 1.6, season);
