import { writeFile } from 'node:fs/promises';
import type { Box, Size } from '../../../geometry/index.js';
import { gifFrame, gifOf, RESERVED_COLOR } from '../../containers/gif.js';
import { changedBox, cropped, ONE_PIXEL, wordsOf } from '../../pixels.js';
import type { Encoder, VideoSpec } from '../encoder.js';
import { compress } from './lzw.js';
import { choosePalette, type Palette } from './palette.js';

const ALL_COLORS = 1 << 24;
const COLOR_BITS = ALL_COLORS - 1;
/** How many levels an ordered dither spans. They are those of ffmpeg's GIFs. */
const DITHER = { draft: 1, standard: 2, best: 8 };
// biome-ignore format: it is a square
const BAYER = [
  0, 32, 8, 40, 2, 34, 10, 42,
  48, 16, 56, 24, 50, 18, 58, 26,
  12, 44, 4, 36, 14, 46, 6, 38,
  60, 28, 52, 20, 62, 30, 54, 22,
  3, 35, 11, 43, 1, 33, 9, 41,
  51, 19, 59, 27, 49, 17, 57, 25,
  15, 47, 7, 39, 13, 45, 5, 37,
  63, 31, 55, 23, 61, 29, 53, 21,
];

/** The part of a picture that a frame has to draw. */
interface Part {
  readonly box: Box;
  readonly pixels: Int32Array;
}

/** A pixel is drawn if its alpha is at least a half, which is the word's sign. */
const isDrawn = (pixel: number) => pixel < 0;

/** Writes a GIF with one palette for the segment. An opaque frame holds only what differs from the one before. */
export const gifEncoder: Encoder = {
  async open(file, spec) {
    const { width, height, alpha } = spec;
    const parts: Part[] = [];
    const histogram = new Histogram();
    /** What shows before a frame is drawn: the last frame, or with alpha nothing. */
    const under = new Int32Array(width * height);
    return {
      async write(bytes) {
        const pixels = wordsOf(bytes);
        const box = changedBox(pixels, under, spec) ?? ONE_PIXEL;
        parts.push({ box, pixels: cropped(pixels, width, box) });
        histogram.add(pixels);
        if (!alpha) under.set(pixels);
      },
      async finish() {
        const palette = choosePalette(Int32Array.from(histogram.colors), histogram.weights);
        const quantize = quantizer(palette, spec);
        const shown = new Uint8Array(width * height).fill(RESERVED_COLOR);
        const frames = parts.map((part) => {
          const indexes = quantize(part);
          if (alpha) return gifFrame(part.box, compress(indexes, indexes));
          const changes = changesOf(indexes, part.box, shown, spec);
          const [sparse, dense] = [compress(changes, indexes), compress(indexes, changes)];
          return gifFrame(part.box, dense.length < sparse.length ? dense : sparse);
        });
        await writeFile(file, gifOf(spec, palette.colors, frames));
      },
    };
  },
};

class Histogram {
  /** By colour. Its pages cost nothing until they are written to. */
  readonly weights = new Uint32Array(ALL_COLORS);
  readonly colors: number[] = [];

  add(pixels: Int32Array): void {
    for (let start = 0, end = 0; start < pixels.length; start = end) {
      const pixel = pixels[start] as number;
      while (end < pixels.length && pixels[end] === pixel) end++;
      if (!isDrawn(pixel)) continue;
      const weight = this.weights[pixel & COLOR_BITS] as number;
      if (weight === 0) this.colors.push(pixel & COLOR_BITS);
      this.weights[pixel & COLOR_BITS] = weight + end - start;
    }
  }
}

/** Turns pixels into indexes. The dither is fixed to the picture, and leaves alone a colour that the palette has. */
function quantizer(palette: Palette, { quality }: VideoSpec): (part: Part) => Uint8Array {
  const span = DITHER[quality];
  const nudges = BAYER.map((rank) => Math.floor((rank * span) / BAYER.length) - (span >> 1));
  /** By colour, one more than its index, or 0 while that is not known. */
  const known = new Uint8Array(ALL_COLORS);
  const indexOf = (color: number) => {
    known[color] ||= palette.nearest(color) + 1;
    return (known[color] as number) - 1;
  };
  const nudged = (level: number, nudge: number) => Math.min(255, Math.max(0, (level & 0xff) + nudge));
  return ({ box: { left, top, right, bottom }, pixels }) => {
    const indexes = new Uint8Array(pixels.length).fill(RESERVED_COLOR);
    for (let y = top, at = 0; y < bottom; y++) {
      for (let x = left; x < right; x++, at++) {
        if (!isDrawn(pixels[at] as number)) continue;
        const color = (pixels[at] as number) & COLOR_BITS;
        const nudge = nudges[8 * (y & 7) + (x & 7)] as number;
        const index = indexOf(color);
        indexes[at] =
          nudge === 0 || palette.colors[index] === color
            ? index
            : indexOf(nudged(color, nudge) | (nudged(color >> 8, nudge) << 8) | (nudged(color >> 16, nudge) << 16));
      }
    }
    return indexes;
  };
}

/** A frame's indexes, with those that are `shown` already made clear. Brings `shown` up to date. */
function changesOf(indexes: Uint8Array, { left, top, right, bottom }: Box, shown: Uint8Array, { width }: Size) {
  const changes = new Uint8Array(indexes.length);
  for (let y = top, at = 0; y < bottom; y++) {
    for (let place = y * width + left, end = y * width + right; place < end; place++, at++) {
      const index = indexes[at] as number;
      changes[at] = shown[place] === index ? RESERVED_COLOR : index;
      shown[place] = index;
    }
  }
  return changes;
}
