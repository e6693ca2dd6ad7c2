import type { RefObject } from 'preact';
import { clamp } from '../../../geometry/index.js';

/** Zooming in stops when a frame is this wide, in pixels. */
const WIDEST_FRAME = 24;
/** Browsers lay out nothing much wider. */
const MOST_PIXELS = 100_000;

/** Where frames lie along the timeline. Every lane is as wide as the ruler. */
export class Scale {
  readonly frames: number;
  /** Of the ruler, in pixels. */
  readonly width: number;
  readonly #ruler: RefObject<HTMLElement | null>;

  constructor(frames: number, width: number, ruler: RefObject<HTMLElement | null>) {
    this.frames = frames;
    this.width = width || 1;
    this.#ruler = ruler;
  }

  /** How many times wider the ruler may still become. */
  get zoomLeft(): number {
    return Math.min(this.frames * WIDEST_FRAME, MOST_PIXELS) / this.width;
  }

  frameAt({ clientX }: MouseEvent): number {
    const { left = 0, width = 1 } = this.#ruler.current?.getBoundingClientRect() ?? {};
    return clamp(Math.round(((clientX - left) / width) * this.frames), 0, this.frames);
  }

  /** The style that puts an element at a frame, and perhaps stretches it to another. */
  place(frame: number, end?: number): { left: string; width?: string } {
    const percent = (at: number) => (100 * clamp(at, 0, this.frames)) / this.frames;
    return { left: `${percent(frame)}%`, ...(end !== undefined && { width: `${percent(end) - percent(frame)}%` }) };
  }

  /** Those in the movie, less any that would lie on the same pixel as the one before. */
  visible<Item>(items: readonly Item[], frameOf: (item: Item) => number): Item[] {
    const pixelOf = (item: Item | undefined) =>
      item === undefined ? undefined : Math.round((frameOf(item) / this.frames) * this.width);
    const inMovie = items.filter((item) => frameOf(item) >= 0 && frameOf(item) <= this.frames);
    return inMovie.filter((item, index) => pixelOf(item) !== pixelOf(inMovie[index - 1]));
  }
}
