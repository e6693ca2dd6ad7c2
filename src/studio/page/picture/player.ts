import { clamp } from '../../../geometry/index.js';
import { tracked } from '../ui/tracked.js';

/** Frames, with both ends included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A stretch of playing without a jump. */
export interface Run {
  readonly frame: number;
  readonly startedMs: number;
  /** Where it stops, if before the end. */
  readonly until?: number;
}

/** The playhead. It plays by the clock, and skips frames that there is no time to paint. */
export class Player {
  @tracked accessor isLooping = false;
  readonly #movie: () => { readonly frames: number; readonly fps: number };
  @tracked accessor #frame = 0;
  @tracked accessor #range: Range | undefined;
  @tracked accessor #run: Run | undefined;
  #request = 0;

  constructor(movie: () => { readonly frames: number; readonly fps: number }) {
    this.#movie = movie;
  }

  /** Up to the end pose, which is one past the last frame that plays. */
  get frame(): number {
    return Math.min(this.#frame, this.#movie().frames);
  }

  get run(): Run | undefined {
    return this.#run;
  }

  get isPlaying(): boolean {
    return this.#run !== undefined;
  }

  /** What it plays: the whole movie, unless it loops over less. */
  get range(): Range {
    const last = this.#movie().frames - 1;
    const { from, to } = (this.isLooping && this.#range) || { from: 0, to: last };
    return { from: Math.min(from, last), to: Math.min(to, last) };
  }

  /** An end that is not given stays, unless the other has passed it. */
  loop({ from, to }: Partial<Range>): void {
    const now = this.range;
    this.#range = {
      from: from ?? (to !== undefined && to < now.from ? 0 : now.from),
      to: to ?? (from !== undefined && from > now.to ? Infinity : now.to),
    };
    this.isLooping = true;
  }

  seek(frame: number): void {
    this.pause();
    this.#frame = clamp(Math.round(frame), 0, this.#movie().frames);
  }

  play(until = Infinity): void {
    const { from, to } = this.range;
    if (this.frame < from || this.frame >= to) this.#frame = from;
    this.#run = { frame: this.frame, startedMs: performance.now(), until };
    this.#tick();
  }

  pause(): void {
    cancelAnimationFrame(this.#request);
    this.#run = undefined;
  }

  toggle(): void {
    if (this.#run) this.pause();
    else this.play();
  }

  /** Where a run has got to, between whole frames. */
  positionOf({ frame, startedMs }: Run): number {
    return frame + ((performance.now() - startedMs) / 1000) * this.#movie().fps;
  }

  #tick(): void {
    if (!this.#run) return;
    const { from } = this.range;
    const to = Math.min(this.range.to, this.#run.until ?? Infinity);
    let position = this.positionOf(this.#run);
    if (position >= to + 1 && this.isLooping) {
      position = from + ((position - from) % (to + 1 - from));
      this.#run = { frame: position, startedMs: performance.now() };
    }
    this.#frame = Math.min(Math.floor(position), to);
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#tick());
    if (position >= to + 1) this.pause();
  }
}
