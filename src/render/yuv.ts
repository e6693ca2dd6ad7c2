import type { Size } from '../geometry/index.js';
import type { Patch } from './rasterizer.js';
import { instantiate, pagesFor } from './wasm.js';

type Convert = (...addressesAndSizes: [number, number, number, number, number, number, number, number]) => void;

/** Rows that are copied in for the SIMD code at a time: few, so that they are still in the processor's cache. */
const BAND = 16;

/**
 * A whole picture as planar 4:2:0 YUV (BT.709, limited range), with an alpha plane if asked, kept up to date by
 * patches. An odd side is made even by repeating its last pixel.
 */
export class YuvFrame {
  readonly bytes: Uint8Array;
  readonly #alpha: boolean;
  readonly #stride: number;
  readonly #area: number;
  readonly #band: Uint8Array;
  readonly #convert: Convert;

  constructor({ width, height }: Size, alpha: boolean) {
    this.#alpha = alpha;
    this.#stride = width + (width % 2);
    this.#area = this.#stride * (height + (height % 2));
    const length = this.#area * (alpha ? 2.5 : 1.5);
    const bandStart = Math.ceil(length / 64) * 64;
    const memory = new WebAssembly.Memory({ initial: pagesFor(bandStart + width * 4 * BAND) });
    this.#convert = instantiate('yuv', memory).convert as Convert;
    this.bytes = new Uint8Array(memory.buffer, 0, length);
    this.#band = new Uint8Array(memory.buffer, bandStart);
  }

  apply(patch: Patch): void {
    const { left, top, right, bottom, pixels, stride } = patch;
    const fastWidth = this.#alpha ? 0 : (right - left) & ~7;
    const fastBottom = fastWidth === 0 ? top : bottom & ~1;
    for (let y = top; y < fastBottom; y += BAND) {
      const rows = Math.min(BAND, fastBottom - y);
      for (let row = 0, from = (y - top) * stride; row < rows; row++, from += stride) {
        this.#band.set(pixels.subarray(from, from + fastWidth * 4), row * fastWidth * 4);
      }
      const u = this.#uAt(left, y);
      const luma = y * this.#stride + left;
      this.#convert(this.#band.byteOffset, fastWidth * 4, luma, u, u + this.#area / 4, this.#stride, fastWidth, rows);
    }
    for (let y = top; y < bottom; y += 2) {
      for (let x = y < fastBottom ? left + fastWidth : left; x < right; x += 2) this.#convertBlock(patch, x, y);
    }
  }

  #uAt(x: number, y: number): number {
    return this.#area + (y * this.#stride) / 4 + x / 2;
  }

  /** Converts two by two pixels. Clear ones take the colour of the others, or their black would bleed into edges. */
  #convertBlock({ left, top, right, bottom, pixels, stride }: Patch, x: number, y: number): void {
    const bytes = this.bytes;
    let [red, green, blue, weight] = [0, 0, 0, 0];
    let clear = 0;
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.min(x + (corner & 1), right - 1) - left;
      const from = (Math.min(y + (corner >> 1), bottom - 1) - top) * stride + column * 4;
      const r = pixels[from] ?? 0;
      const g = pixels[from + 1] ?? 0;
      const b = pixels[from + 2] ?? 0;
      const a = pixels[from + 3] ?? 0;
      const to = (y + (corner >> 1)) * this.#stride + x + (corner & 1);
      bytes[to] = lumaOf(r, g, b);
      if (this.#alpha) bytes[this.#area * 1.5 + to] = a;
      if (a === 0) clear |= 1 << corner;
      red += r * a;
      green += g * a;
      blue += b * a;
      weight += a;
    }
    const share = weight === 0 ? 0 : 1 / weight;
    const r = red * share;
    const g = green * share;
    const b = blue * share;
    const u = this.#uAt(x, y);
    bytes[u] = 128.5 + (-3298 * r - 11094 * g + 14392 * b) / 32768;
    bytes[u + this.#area / 4] = 128.5 + (14392 * r - 13072 * g - 1320 * b) / 32768;
    for (let corner = 0; clear >> corner > 0; corner++) {
      if ((clear >> corner) & 1) bytes[(y + (corner >> 1)) * this.#stride + x + (corner & 1)] = lumaOf(r, g, b);
    }
  }
}

/** The weights here and above are BT.709's, scaled to limited range and by 2^15. Storing the sum drops its fraction. */
const lumaOf = (r: number, g: number, b: number) => 16.5 + (5983 * r + 20127 * g + 2032 * b) / 32768;
