import type { Progress } from '../index.js';

const REDRAW_MS = 100;
const BAR_WIDTH = 24;
/** Into a log, progress goes as at most this many lines, and at most one in this time. */
const LINES = 10;
const LINE_MS = 2000;

/** A bar with rate and time left on a terminal, and a few plain lines anywhere else. */
export class ProgressMeter {
  readonly #stream: NodeJS.WriteStream;
  readonly #isLive: boolean;
  #started: number | undefined;
  #last = { time: 0, share: 0 };
  #isShowing = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    this.#isLive = stream.isTTY && process.env.TERM !== 'dumb';
  }

  show({ done, total }: Progress): void {
    const time = performance.now();
    this.#started ??= time;
    const elapsed = time - this.#started;
    const share = done / total;
    const isDue = this.#isLive
      ? elapsed - this.#last.time >= REDRAW_MS
      : elapsed - this.#last.time >= LINE_MS && share - this.#last.share >= 1 / LINES;
    if (!isDue || done === 0) return;
    this.#last = { time: elapsed, share };
    const rate = (done * 1000) / elapsed;
    const words = `${done}/${total} frames, ${rate.toFixed(rate < 10 ? 1 : 0)} fps, ${duration((total - done) / rate)} left`;
    const filled = Math.round(share * BAR_WIDTH);
    const line = `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${words}`;
    this.#stream.write(this.#isLive ? `\r${line.slice(0, (this.#stream.columns || 80) - 1)}\x1b[K` : `${words}\n`);
    this.#isShowing = this.#isLive;
  }

  clear(): void {
    if (this.#isShowing) this.#stream.write('\r\x1b[K');
    this.#isShowing = false;
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
