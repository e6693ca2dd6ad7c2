import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { skia } from '../assets/index.js';
import type { Drawn } from './arena.js';

/** Canvases come in a few sizes, so that they can be used again: this many pixels a side, and up in steps of √2. */
const SMALLEST = 32;
/** Pixels in all the canvases that are kept. */
const MOST_AREA = 4e6;

const roomFor = (side: number) =>
  Math.ceil(SMALLEST * 2 ** (Math.max(0, Math.ceil(2 * Math.log2(side / SMALLEST))) / 2));

/** Has Skia draw on a clear canvas, and gives the pixels. Which canvas is used depends on the size asked for alone. */
export class Easel {
  readonly #canvases = new Map<string, Canvas>();
  #area = 0;

  draw(width: number, height: number, draw: (context: SKRSContext2D) => void): Drawn {
    const canvas = this.#canvasOf(roomFor(width), roomFor(height));
    const context = canvas.getContext('2d');
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.globalAlpha = 1;
    context.clearRect(0, 0, canvas.width, canvas.height);
    draw(context);
    return { left: 0, top: 0, right: width, bottom: height, pixels: canvas.data(), stride: canvas.width * 4 };
  }

  #canvasOf(width: number, height: number): Canvas {
    const key = `${width}x${height}`;
    const known = this.#canvases.get(key);
    if (known) return known;
    if (this.#area > MOST_AREA) {
      this.#canvases.clear();
      this.#area = 0;
    }
    const canvas = skia().createCanvas(width, height);
    this.#canvases.set(key, canvas);
    this.#area += width * height;
    return canvas;
  }
}
