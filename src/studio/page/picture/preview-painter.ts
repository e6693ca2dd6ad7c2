import { type DisplayTree, Replayer, type View } from '../../../drawing/index.js';
import { type Art, createSheet } from './art.js';

/** Pixels of rasterized images that are kept, at 4 bytes each. */
const KEPT_AREA = 64e6;
/** In pictures. Scenery under a close camera is larger, and to rasterize all of it would stall a seek. */
const LARGEST_RASTER = 8;

/**
 * Paints frames in any order. An export runs forwards and soon forgets an image at a size that it has left behind; a
 * scrub comes back to it, and rasterizing a backdrop again takes longer than painting the frame.
 */
export class PreviewPainter {
  readonly replayer: Replayer<CanvasImageSource>;
  readonly #speck = createSheet(1, 1);
  #area = 0;

  constructor(art: Art, view: View) {
    const createSurface = (width: number, height: number) => {
      this.#area += width * height;
      return createSheet(width, height);
    };
    this.replayer = new Replayer({ ...art.backend(), createSurface }, view, LARGEST_RASTER * view.width * view.height);
  }

  get isFull(): boolean {
    return this.#area > KEPT_AREA;
  }

  paint(context: CanvasRenderingContext2D, list: DisplayTree): void {
    const { replayer, isFull } = this;
    // Ending a frame on both sides of this one lets go of all but its own images and a few more.
    if (isFull) replayer.endFrame();
    replayer.clear(context, list.background);
    replayer.paintNodes(context, list.children);
    if (!isFull) return;
    replayer.endFrame();
    this.#area = 0;
  }

  /** Rasterizes what a frame will need. */
  prepare({ children, background }: DisplayTree): void {
    this.replayer.paintNodes(this.#speck.context, children);
    this.replayer.clear(this.#speck.context, background);
  }
}
