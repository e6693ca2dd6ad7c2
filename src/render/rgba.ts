import type { Size } from '../geometry/index.js';
import type { Patch } from './rasterizer.js';

/** A whole picture as RGBA with straight alpha, kept up to date by patches. */
export class RgbaFrame {
  readonly bytes: Uint8Array;
  readonly #width: number;

  constructor({ width, height }: Size) {
    this.#width = width;
    this.bytes = new Uint8Array(width * height * 4);
  }

  apply({ left, top, right, bottom, pixels, stride }: Patch): void {
    for (let y = top, from = 0; y < bottom; y++, from += stride) {
      this.bytes.set(pixels.subarray(from, from + (right - left) * 4), (y * this.#width + left) * 4);
    }
  }
}
