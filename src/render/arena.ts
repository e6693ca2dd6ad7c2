import type { Box, Size } from '../geometry/index.js';
import { pagesFor } from './wasm.js';

/** Premultiplied RGBA pixels in the arena. They are the part of some larger raster that starts at `left` and `top`. */
export interface Sprite extends Size {
  readonly address: number;
  readonly left: number;
  readonly top: number;
}

/** A canvas's premultiplied pixels, of which those in the box are wanted. */
export interface Drawn extends Box {
  readonly pixels: Uint8Array;
  /** Bytes. */
  readonly stride: number;
}

interface Entry extends Sprite {
  address: number;
  lastUsed: number;
}

/** Past this many bytes, even the sprites of the frame being painted are let go. */
const MOST_BYTES = 640e6;
/** The SIMD code reads a little past the last pixel that it uses. */
const SLACK = 128;

/** The memory that the SIMD code works in: `reserved` bytes for pictures, and then sprites, kept while they are of use. */
export class Arena {
  readonly memory: WebAssembly.Memory;
  /** Views of the memory, which are replaced when it grows. */
  bytes: Uint8Array;
  words: Int32Array;
  readonly #start: number;
  /** In the order of their addresses. */
  readonly #entries = new Map<string | object, Entry>();
  #used = 0;
  #budget: number;
  #frame = 0;

  /** Sprites that recent frames have not used are let go when all of them pass `budget` bytes. */
  constructor(reserved: number, budget: number) {
    this.memory = new WebAssembly.Memory({ initial: pagesFor(reserved + SLACK) });
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
    this.#start = reserved;
    this.#budget = budget;
  }

  /** A sprite's address holds only until the next one is put in. */
  get(key: string | object): Sprite | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.lastUsed = this.#frame;
    return entry;
  }

  /** Copies pixels in. With no key, the next sprite takes their place. */
  put({ left, top, right, bottom, pixels, stride }: Drawn, key?: string | object): Sprite {
    const [width, height] = [right - left, bottom - top];
    const length = width * height * 4;
    if (key !== undefined && this.#used + length > this.#budget) this.#makeRoom(length);
    const address = this.#start + this.#used;
    const lacking = address + length + SLACK - this.bytes.length;
    if (lacking > 0) {
      // Pages cost nothing until they are written to, but each growth does.
      this.memory.grow(pagesFor(lacking + this.#budget / 4));
      this.bytes = new Uint8Array(this.memory.buffer);
      this.words = new Int32Array(this.memory.buffer);
    }
    for (let row = 0, from = top * stride + left * 4; row < height; row++, from += stride) {
      this.bytes.set(pixels.subarray(from, from + width * 4), address + row * width * 4);
    }
    const entry = { address, left, top, width, height, lastUsed: this.#frame };
    if (key === undefined) return entry;
    this.#entries.set(key, entry);
    this.#used += length;
    return entry;
  }

  endFrame(): void {
    this.#frame++;
  }

  /** Keeps the latest sprites, and closes the gaps. If those of the last two frames fill the budget, it is raised. */
  #makeRoom(needed: number): void {
    let kept = needed;
    for (const [key, { width, height, lastUsed }] of [...this.#entries].sort(
      ([, a], [, b]) => b.lastUsed - a.lastUsed,
    )) {
      const limit = lastUsed >= this.#frame - 1 ? MOST_BYTES : this.#budget / 2;
      if (kept + width * height * 4 > limit) this.#entries.delete(key);
      else kept += width * height * 4;
    }
    this.#budget = Math.max(this.#budget, kept * 1.25);
    this.#used = 0;
    for (const entry of this.#entries.values()) {
      const [address, length] = [this.#start + this.#used, entry.width * entry.height * 4];
      if (address !== entry.address) this.bytes.copyWithin(address, entry.address, entry.address + length);
      entry.address = address;
      this.#used += length;
    }
  }
}
