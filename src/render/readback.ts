import type { SKRSContext2D } from '@napi-rs/canvas';
import { createSurface } from '../assets/index.js';
import { SurfacePool } from '../drawing/index.js';
import type { Drawn } from './arena.js';

/** Pixels in all the canvases that are kept. */
const MOST_AREA = 4e6;

/** Has Skia draw on a clear canvas, and gives the pixels. */
export class Readback {
  readonly #surfaces = new SurfacePool(createSurface, MOST_AREA);

  draw(width: number, height: number, draw: (context: SKRSContext2D) => void): Drawn {
    return this.#surfaces.lend({ width, height }, ({ canvas, context }) => {
      draw(context);
      return { left: 0, top: 0, right: width, bottom: height, pixels: canvas.data(), stride: canvas.width * 4 };
    });
  }
}
