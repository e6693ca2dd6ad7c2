import type { DisplayTree, View } from '../../../drawing/index.js';
import type { Point, Size } from '../../../geometry/index.js';
import type { Film } from '../../../scene/index.js';
import { complain } from '../ui/notices.js';
import { tracked } from '../ui/tracked.js';
import { type Art, contextOf } from './art.js';
import { PreviewPainter } from './preview-painter.js';

/** How many frames, spread over the movie, are made ready while the page is idle. */
const PREPARED_FRAMES = 90;

/** What a screen shows. */
export interface Showing {
  readonly art: Art;
  readonly film: Film;
  readonly frame: number;
}

/** Paints one frame as large as its box allows, at the display's own resolution. `ScreenView` puts it in the page. */
export class Screen {
  readonly showing: () => Showing;
  @tracked accessor view: View = { width: 1, height: 1, scale: 1 };
  /** What was painted last. */
  @tracked accessor list: DisplayTree = { width: 1, height: 1, background: 'transparent', children: [] };
  /** Whether the picture is behind, because its images are being decoded. */
  @tracked accessor isBusy = true;
  @tracked accessor repaints = 0;
  painter: PreviewPainter;
  #canvas: HTMLCanvasElement | undefined;

  constructor(showing: () => Showing) {
    this.painter = new PreviewPainter(showing().art, this.view);
    this.showing = showing;
  }

  /** Stage pixels in one pixel of the page. */
  get unit(): number {
    return devicePixelRatio / this.view.scale;
  }

  repaint(): void {
    this.repaints++;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.#canvas?.getBoundingClientRect() ?? {};
    return { x: (clientX - left) * this.unit, y: (clientY - top) * this.unit };
  }

  /** Sizes a canvas for a box, and paints on it from then on. */
  fit(canvas: HTMLCanvasElement, room: Size): void {
    const { film, art } = this.showing();
    const stage = film.settings;
    const most = Math.min(room.width / stage.width, room.height / stage.height) * devicePixelRatio;
    const width = Math.max(1, Math.floor(stage.width * most));
    const height = Math.max(1, Math.round((stage.height * width) / stage.width));
    // As in an export, the picture covers all of a last row that was rounded up.
    const scale = Math.max(width / stage.width, height / stage.height);
    this.view = { width, height, scale };
    this.painter = new PreviewPainter(art, this.view);
    this.#canvas = Object.assign(canvas, { width, height });
    this.#prepare(this.painter, 0);
  }

  /** The picture before stays while this one's images are decoded. */
  paint(): void {
    if (!this.#canvas) return;
    const { art, film, frame } = this.showing();
    try {
      const list = film.at(frame);
      const pending = art.pending(list, film.library);
      this.isBusy = pending !== undefined;
      if (pending) {
        void pending.then(() => this.repaint(), complain);
        return;
      }
      this.painter.paint(contextOf(this.#canvas), list);
      this.list = list;
    } catch (error) {
      complain(error);
    }
  }

  /** Safari has no idle callback, and there a frame is prepared when it is first shown. */
  #prepare(painter: PreviewPainter, index: number): void {
    globalThis.requestIdleCallback?.(async () => {
      if (painter !== this.painter || painter.isFull || index === PREPARED_FRAMES) return;
      const { film, art } = this.showing();
      try {
        const list = film.at(Math.floor((index / PREPARED_FRAMES) * film.settings.frames));
        await art.pending(list, film.library);
        painter.prepare(list);
      } catch {
        // What cannot be drawn is reported when its frame is shown.
      }
      this.#prepare(painter, index + 1);
    });
  }
}
