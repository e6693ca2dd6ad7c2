import { IntervalIndex } from '../../geometry/index.js';
import type { Moment } from '../things/thing.js';
import type { Play } from './play.js';

/** A stock gesture or gait, which its actor's performer plays. Only its name and times are kept here. */
type StockPlay = Required<Moment>;

/** All the clips that one actor plays. Scripts add to it until the scene is linked. */
export class Playlist {
  /** The clips of keyframes. */
  readonly plays: Play[] = [];
  /** Clips of both kinds, in the order in which they were added. */
  readonly moments: Moment[] = [];
  readonly #stock: StockPlay[] = [];
  #schedule: IntervalIndex<Play> | undefined;

  add(play: Play): void {
    this.plays.push(play);
    this.#schedule = undefined;
    this.moments.push({ frame: play.start, label: play.clip.name, end: play.end });
  }

  addStock(play: StockPlay): void {
    this.#stock.push(play);
    this.moments.push(play);
  }

  /** The clips of keyframes that may be playing at a frame. */
  at(frame: number): Play[] {
    this.#schedule ??= new IntervalIndex(this.plays, (play) => [play]);
    return this.#schedule.at(frame);
  }

  /** The names of the clips of both kinds that are playing at a frame. */
  namesAt(frame: number): string[] {
    return [
      ...this.at(frame).flatMap((play) => (play.isOn(frame) ? play.clip.name : [])),
      ...this.#stock.flatMap(({ frame: start, end, label }) => (start <= frame && frame < end ? label : [])),
    ];
  }
}
