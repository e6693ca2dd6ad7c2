import type { DisplayTree, View } from '../../../drawing/index.js';
import type { Point, Size } from '../../../geometry/index.js';
import type { Film } from '../../../scene/index.js';
import { h, live, refresh, setAttributes, whenChanged } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { type Art, createSheet } from './art.js';
import { PreviewPainter } from './preview-painter.js';

/** How many frames, spread over the movie, are made ready while the page is idle. */
const PREPARED_FRAMES = 90;

/** What a screen shows. `list` is asked for only when `film` or `frame` has changed. */
export interface Showing {
  readonly art: Art;
  readonly film: Film;
  readonly frame: number;
}

/** A canvas that shows one frame as large as its box allows, at the display's own resolution. */
export class Screen {
  readonly element: HTMLElement;
  /** Has the picture's size and place. What is put in it lies over the picture. */
  readonly mount: HTMLElement;
  view: View = { width: 1, height: 1, scale: 1 };
  list: DisplayTree = { width: 1, height: 1, background: 'transparent', children: [] };
  painter: PreviewPainter;
  readonly #sheet = createSheet(1, 1);
  readonly #showing: () => Showing;
  #repaints = 0;
  #room: Size = { width: 0, height: 0 };

  constructor(label: string, showing: () => Showing) {
    this.painter = new PreviewPainter(showing().art, this.view);
    this.#showing = showing;
    setAttributes(this.#sheet.canvas, { role: 'img', 'aria-label': label, 'aria-busy': 'true' });
    this.mount = h('div', { class: 'mount' }, this.#sheet.canvas);
    this.element = h('div', { class: 'screen' }, this.mount);
    const size = () => showing().film.settings;
    const fitting = () => [this.#room, devicePixelRatio, size().width, size().height, showing().art];
    const painting = () => [this.painter, this.#repaints, showing().film, showing().frame];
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
    this.painter = new PreviewPainter(art, this.view);
    if (this.#room.width > 0) this.#prepare(this.painter, 0);
    Object.assign(this.#sheet.canvas, { width, height });
    this.mount.style.width = `${width / devicePixelRatio}px`;
    this.mount.style.height = `${height / devicePixelRatio}px`;
  }

  /** Safari has no idle callback, and there a frame is prepared when it is first shown. */
  #prepare(painter: PreviewPainter, index: number): void {
    globalThis.requestIdleCallback?.(async () => {
      if (painter !== this.painter || painter.isFull || index === PREPARED_FRAMES) return;
      const { film, art } = this.#showing();
      const list = film.at(Math.floor((index / PREPARED_FRAMES) * film.settings.frames));
      try {
        await art.pending(list, film.library);
        painter.prepare(list);
      } catch {
        // An image that cannot be drawn is reported when its frame is shown.
      }
      this.#prepare(painter, index + 1);
    });
  }

  /** The picture before stays while this one's images are decoded. */
  #paint({ art, film, frame }: Showing): void {
    if (this.#room.width === 0) return;
    try {
      const list = film.at(frame);
      const pending = art.pending(list, film.library);
      setAttributes(this.#sheet.canvas, { 'aria-busy': String(pending !== undefined) });
      if (pending) {
        void pending.then(() => this.repaint(), complain);
        return;
      }
      this.painter.paint(this.#sheet.context, list);
      this.list = list;
    } catch (error) {
      complain(error);
    }
  }
}
