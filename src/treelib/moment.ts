import { clamp } from '../geometry/index.js';
import { type Breeze, breezeAt } from './breeze.js';
import { refusal } from './refusal.js';
import { SEASON_NAMES, type SeasonName, SUMMER } from './season.js';
import { type Calendar, calendarAt, heldCalendar } from './seasons/calendar.js';

/** When a tree is seen, and in what weather. */
export interface TreeMoment {
  /** Frames since it sprouted. Below 0 there is no tree. */
  readonly age: number;
  /**
   * From -1 to 1, where 1 is a 70 mph gale to the right; 0 by default. A function gives it for any `time`, so that
   * fallen leaves stay where the wind of their day left them.
   */
  readonly wind?: number | ((time: number) => number) | undefined;
  /** Seconds, for gusts and flutter; `age / 30` by default. */
  readonly time?: number | undefined;
  /**
   * A name, or a number that counts seasons from 0 in spring, so that 5 is the next summer; summer by default. A function
   * gives it for any `time`, and must not decrease. Leaves then take their time to fall, however slow the year.
   */
  readonly season?: SeasonName | number | ((time: number) => number) | undefined;
  /** Seconds after which gusts and drifting leaves repeat exactly. By default they never do. */
  readonly loop?: number | undefined;
}

const FRAMES_PER_SECOND = 30;

const timeOf = ({ age, time = age / FRAMES_PER_SECOND }: TreeMoment): number => (Number.isFinite(time) ? time : 0);

const windOf = ({ wind = 0 }: TreeMoment, time: number): number =>
  clamp(typeof wind === 'function' ? wind(time) : wind, -1, 1);

export function breezeOf(moment: TreeMoment): Breeze {
  const { loop } = moment;
  if (loop !== undefined && !(Number.isFinite(loop) && loop > 0)) throw refusal('loop', loop, 'seconds above 0');
  return breezeAt(windOf(moment, timeOf(moment)), timeOf(moment), loop);
}

export function calendarOf(moment: TreeMoment): Calendar {
  const { season = SUMMER } = moment;
  if (typeof season === 'function') return calendarAt(timeOf(moment), season, (time) => windOf(moment, time));
  if (typeof season === 'number' ? !Number.isFinite(season) : !SEASON_NAMES.includes(season)) {
    throw refusal('season', season, `a number or one of ${SEASON_NAMES.join(', ')}`);
  }
  return heldCalendar(typeof season === 'number' ? season : SEASON_NAMES.indexOf(season));
}
