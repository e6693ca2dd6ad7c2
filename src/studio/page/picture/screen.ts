import type { DisplayList, Point, Replayer, Size, View } from '../../../kit/index.js';
import { h, live, refresh, setAttributes, whenChanged } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import { type Art, createSheet } from './art.js';

/** What a screen shows. `list` is asked for only when `stage` or `frame` has changed. */
export interface Showing {
  readonly art: Art;
  readonly stage: { readonly settings: Size; at(frame: number): DisplayList };
  readonly frame: number;
}

/** A canvas that shows one frame as large as its box allows, at the display's own resolution. */
export class Screen {
  readonly element: HTMLElement;
  /** Has the picture's size and place. What is put in it lies over the picture. */
  readonly mount: HTMLElement;
  view: View = { width: 1, height: 1, scale: 1 };
  list: DisplayList = { width: 1, height: 1, background: 'transparent', layers: [] };
  replayer: Replayer<CanvasImageSource>;
  readonly #sheet = createSheet(1, 1);
  #room: Size = { width: 0, height: 0 };

  constructor(label: string, showing: () => Showing) {
    this.replayer = showing().art.replayer(this.view);
    setAttributes(this.#sheet.canvas, { role: 'img', 'aria-label': label });
    this.mount = h('div', { class: 'mount' }, this.#sheet.canvas);
    this.element = h('div', { class: 'screen' }, this.mount);
    const size = () => showing().stage.settings;
    const fitting = () => [this.#room, devicePixelRatio, size().width, size().height, showing().art];
    const painting = () => [this.replayer, showing().stage, showing().frame];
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
    this.replayer = art.replayer(this.view);
    Object.assign(this.#sheet.canvas, { width, height });
    this.mount.style.width = `${width / devicePixelRatio}px`;
    this.mount.style.height = `${height / devicePixelRatio}px`;
  }

  #paint({ stage, frame }: Showing): void {
    if (this.#room.width === 0) return;
    try {
      this.list = stage.at(frame);
      this.replayer.paint(this.#sheet.context, this.list);
    } catch (error) {
      complain(error);
    }
  }
}
