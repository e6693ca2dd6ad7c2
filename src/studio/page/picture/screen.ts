import type { DisplayList, Point, Size, View } from '../../../kit/index.js';
import type { Library } from '../../../scene/index.js';
import { h, live, refresh, setAttributes, whenChanged } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { type Art, createSheet } from './art.js';
import { Easel } from './easel.js';

/** How many frames, spread over the movie, are made ready while the page is idle. */
const PREPARED_FRAMES = 90;

/** What a screen shows. `list` is asked for only when `stage` or `frame` has changed. */
export interface Showing {
  readonly art: Art;
  readonly stage: {
    readonly settings: Size & { readonly frames: number };
    readonly library: Library;
    at(frame: number): DisplayList;
  };
  readonly frame: number;
}

/** A canvas that shows one frame as large as its box allows, at the display's own resolution. */
export class Screen {
  readonly element: HTMLElement;
  /** Has the picture's size and place. What is put in it lies over the picture. */
  readonly mount: HTMLElement;
  view: View = { width: 1, height: 1, scale: 1 };
  list: DisplayList = { width: 1, height: 1, background: 'transparent', layers: [] };
  easel: Easel;
  readonly #sheet = createSheet(1, 1);
  readonly #showing: () => Showing;
  #repaints = 0;
  #room: Size = { width: 0, height: 0 };

  constructor(label: string, showing: () => Showing) {
    this.easel = new Easel(showing().art, this.view);
    this.#showing = showing;
    setAttributes(this.#sheet.canvas, { role: 'img', 'aria-label': label, 'aria-busy': 'true' });
    this.mount = h('div', { class: 'mount' }, this.#sheet.canvas);
    this.element = h('div', { class: 'screen' }, this.mount);
    const size = () => showing().stage.settings;
    const fitting = () => [this.#room, devicePixelRatio, size().width, size().height, showing().art];
    const painting = () => [this.easel, this.#repaints, showing().stage, showing().frame];
    live(
      this.element,
      whenChanged(fitting, () => this.#fit(size(), showing().art)),
    );
    live(
      this.element,
      whenChanged(painting, () => this.#paint(showing())),
    );
    new ResizeObserver(([entry]) => {
      if (entry) this.#room = entry.contentRect;
      refresh();
    }).observe(this.element);
  }

  /** Stage pixels in one pixel of the page. */
  get unit(): number {
    return devicePixelRatio / this.view.scale;
  }

  repaint(): void {
    this.#repaints++;
    refresh();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.mount.getBoundingClientRect();
    return { x: (clientX - left) * this.unit, y: (clientY - top) * this.unit };
  }

  #fit(stage: Size, art: Art): void {
    const most = Math.min(this.#room.width / stage.width, this.#room.height / stage.height) * devicePixelRatio;
    const width = Math.max(1, Math.floor(stage.width * most));
    const scale = width / stage.width;
    const height = Math.max(1, Math.round(stage.height * scale));
    this.view = { width, height, scale };
    this.easel = new Easel(art, this.view);
    if (this.#room.width > 0) this.#prepare(this.easel, 0);
    Object.assign(this.#sheet.canvas, { width, height });
    this.mount.style.width = `${width / devicePixelRatio}px`;
    this.mount.style.height = `${height / devicePixelRatio}px`;
  }

  /** Safari has no idle callback, and there a frame is prepared when it is first shown. */
  #prepare(easel: Easel, index: number): void {
    globalThis.requestIdleCallback?.(async () => {
      if (easel !== this.easel || easel.isFull || index === PREPARED_FRAMES) return;
      const { stage, art } = this.#showing();
      const list = stage.at(Math.floor((index / PREPARED_FRAMES) * stage.settings.frames));
      try {
        await art.pending(list, stage.library);
        easel.prepare(list);
      } catch {
        // An image that cannot be drawn is reported when its frame is shown.
      }
      this.#prepare(easel, index + 1);
    });
  }

  /** The picture before stays while this one's images are decoded. */
  #paint({ art, stage, frame }: Showing): void {
    if (this.#room.width === 0) return;
    try {
      const list = stage.at(frame);
      const pending = art.pending(list, stage.library);
      setAttributes(this.#sheet.canvas, { 'aria-busy': String(pending !== undefined) });
      if (pending) {
        void pending.then(() => this.repaint(), complain);
        return;
      }
      this.easel.paint(this.#sheet.context, list);
      this.list = list;
    } catch (error) {
      complain(error);
    }
  }
}
