import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';
import type { Size } from '../geometry/index.js';
import type { Patch } from './rasterizer.js';
import { RgbaFrame } from './rgba.js';
import { TILE } from './tiles.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const ZLIB_HEADER = Buffer.from([0x78, 0x01]);
/** An empty deflate block that is marked as the last. */
const LAST_BLOCK = [0x03, 0x00];
const ADLER_MODULUS = 65521;
const COLOR_TYPE = { rgb: 2, rgba: 6 };
const FILTER = { sub: 1, up: 2 };
const STRIP_ROWS = 2 * TILE;
/** Level 3 takes nearly twice as long, for files about a twentieth smaller. */
const LEVEL = 1;

/** Rows that are compressed by themselves, and their two Adler-32 sums, each counted from 0 and not yet reduced. */
interface Strip {
  readonly chunk: Buffer;
  readonly length: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

/**
 * A whole picture that is kept up to date by patches and written as a PNG, several times faster than Skia writes one.
 * Only the strips of rows that a patch touched are compressed again. Equal pixels give equal bytes.
 */
export class PngFrame {
  readonly #size: Size;
  readonly #channels: 3 | 4;
  readonly #frame: RgbaFrame;
  readonly #strips: (Strip | undefined)[];
  readonly #filtered: Uint8Array;

  constructor(size: Size, alpha: boolean) {
    this.#size = size;
    this.#channels = alpha ? 4 : 3;
    this.#frame = new RgbaFrame(size);
    this.#strips = Array.from({ length: Math.ceil(size.height / STRIP_ROWS) });
    // Each pixel is stored as four bytes, so the last one of an RGB strip needs a spare byte.
    this.#filtered = new Uint8Array((size.width * this.#channels + 1) * STRIP_ROWS + 1);
  }

  apply(patch: Patch): void {
    this.#frame.apply(patch);
    this.#strips.fill(undefined, Math.floor(patch.top / STRIP_ROWS), Math.ceil(patch.bottom / STRIP_ROWS));
  }

  /** `software` is written into the file as the name of what made it. */
  encode(software?: string): Buffer {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, COLOR_TYPE[this.#channels === 4 ? 'rgba' : 'rgb'], 0, 0, 0]);
    header.writeUInt32BE(this.#size.width, 0);
    header.writeUInt32BE(this.#size.height, 4);
    let [low, high] = [1, 0];
    const chunks = this.#strips.map((known, index) => {
      const strip = known ?? this.#compress(index * STRIP_ROWS);
      this.#strips[index] = strip;
      high = (high + low * strip.length + strip.sumOfSums) % ADLER_MODULUS;
      low = (low + strip.sum) % ADLER_MODULUS;
      return strip.chunk;
    });
    const ending = Buffer.from([...LAST_BLOCK, high >> 8, high, low >> 8, low]);
    const texts = software === undefined ? [] : [chunk('tEXt', Buffer.from(`Software\0${software}`, 'latin1'))];
    const before = [SIGNATURE, chunk('IHDR', header), ...texts, chunk('IDAT', ZLIB_HEADER)];
    return Buffer.concat([...before, ...chunks, chunk('IDAT', ending), chunk('IEND', Buffer.alloc(0))]);
  }

  #compress(top: number): Strip {
    const data = this.#filter(top, Math.min(top + STRIP_ROWS, this.#size.height));
    // Node offers zlib's own Adler-32 only as the end of a stream. It counts from 1.
    const stored = deflateSync(data, { level: 0, chunkSize: data.length + 1024 });
    const sum = stored.readUInt16BE(stored.length - 2) - 1 + ADLER_MODULUS;
    const sumOfSums = stored.readUInt16BE(stored.length - 4) - (data.length % ADLER_MODULUS) + ADLER_MODULUS;
    const compressed = deflateRawSync(data, { level: LEVEL, finishFlush: constants.Z_SYNC_FLUSH });
    return { chunk: chunk('IDAT', compressed), length: data.length, sum, sumOfSums };
  }

  /** A strip's first row is taken from its left neighbours, so that it does not depend on the strip above. */
  #filter(top: number, bottom: number): Uint8Array {
    const { width } = this.#size;
    const channels = this.#channels;
    const pixels = new Int32Array(this.#frame.bytes.buffer);
    const out = new DataView(this.#filtered.buffer);
    let to = 0;
    for (let y = top; y < bottom; y++) {
      out.setUint8(to++, y === top ? FILTER.sub : FILTER.up);
      const back = y === top ? 1 : width;
      for (let at = y * width, end = at + width; at < end; at++, to += channels) {
        const pixel = pixels[at] as number;
        const neighbour = at === top * width ? 0 : (pixels[at - back] as number);
        // Subtracts all four bytes at once, with no borrow between them.
        out.setInt32(to, ((pixel | 0x80808080) - (neighbour & 0x7f7f7f7f)) ^ ((pixel ^ ~neighbour) & 0x80808080), true);
      }
    }
    return this.#filtered.subarray(0, to);
  }
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}
