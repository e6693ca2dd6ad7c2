import type { Context, Surface } from '../drawing/index.js';

interface Pixels {
  readonly data: Uint8ClampedArray;
}

export interface PixelSurface<Source> extends Surface<Source> {
  readonly context: Context<Source> & {
    createImageData(width: number, height: number): Pixels;
    getImageData(x: number, y: number, width: number, height: number): Pixels;
    putImageData(pixels: object, x: number, y: number): void;
  };
}

/** A still image in the hands of the platform's decoder. */
export interface Decoded<Source> {
  source(): Source;
  /** Frees its pixels. They are decoded again if they are wanted again. */
  release(): void;
}

/** What drawing images needs from Node or from a browser. */
export interface ImagePlatform<Source> {
  createSurface(width: number, height: number): PixelSurface<Source>;
  /** Frees a surface's pixels at once. */
  release(surface: PixelSurface<Source>): void;
  /** Rejects if the image is damaged. `bytes` may be called again after a release. */
  decode(bytes: () => Uint8Array, mediaType: string): Promise<Decoded<Source>>;
  rasterizerWasm(): Promise<Uint8Array | Response>;
}
