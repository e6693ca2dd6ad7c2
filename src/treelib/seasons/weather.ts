import type { Breeze } from '../breeze.js';
import type { Calendar } from './calendar.js';

/** A tree at one moment, as its leaves need it. */
export interface Weather {
  readonly calendar: Calendar;
  readonly breeze: Breeze;
  /** The share of its full size that the tree has. */
  readonly scale: number;
  /** From 0 to 1: whether it is old enough to flower. */
  readonly maturity: number;
}
