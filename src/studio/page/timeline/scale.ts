import { clamp } from '../../../geometry/index.js';
import type { Editor } from '../editor/editor.js';

/** Zooming in stops when a frame is this wide, in pixels. */
const WIDEST_FRAME = 24;
/** Browsers lay out nothing much wider. */
const MOST_PIXELS = 100_000;

/** Where frames lie along the timeline. Every lane is as wide as the ruler. */
export class Scale {
  /** 1 fits the whole movie. */
  zoom = 1;
  /** Of the ruler, in pixels. */
  width = 1;
  readonly #editor: Editor;
  readonly #ruler: HTMLElement;

  constructor(editor: Editor, ruler: HTMLElement) {
    this.#editor = editor;
    this.#ruler = ruler;
  }

  get frames(): number {
    return this.#editor.stage.settings.frames;
  }

  get mostZoom(): number {
    return Math.max(1, Math.min(this.frames * WIDEST_FRAME, MOST_PIXELS) / (this.width / this.zoom));
  }

  frameAt({ clientX }: MouseEvent): number {
    const { left, width } = this.#ruler.getBoundingClientRect();
    return clamp(Math.round(((clientX - left) / width) * this.frames), 0, this.frames);
  }

  /** Puts an element at a frame, and perhaps stretches it to another. */
  place<Placed extends HTMLElement>(element: Placed, frame: number, end?: number): Placed {
    const percent = (at: number) => (100 * clamp(at, 0, this.frames)) / this.frames;
    element.style.left = `${percent(frame)}%`;
    if (end !== undefined) element.style.width = `${percent(end) - percent(frame)}%`;
    return element;
  }

  /** Those in the movie, less any that would lie on the same pixel as the one before. */
  visible<Item>(items: readonly Item[], frameOf: (item: Item) => number): Item[] {
    const pixelOf = (item: Item | undefined) =>
      item === undefined ? undefined : Math.round((frameOf(item) / this.frames) * this.width);
    const inMovie = items.filter((item) => frameOf(item) >= 0 && frameOf(item) <= this.frames);
    return inMovie.filter((item, index) => pixelOf(item) !== pixelOf(inMovie[index - 1]));
  }
}
