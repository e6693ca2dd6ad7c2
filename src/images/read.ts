import { type NativeImage, readBitmap } from './image-file.js';
import { readSvg, type SvgDocument } from './svg/document.js';
import { SvgImage, type SvgSurroundings } from './svg/image.js';

export type ImageFile = NativeImage | SvgImage;

/** What has been read, by its bytes, because an editor reads a scene again at every step of a drag. */
const PARSED = new WeakMap<Uint8Array, NativeImage | SvgDocument>();

/**
 * Reads all of a user's image but its pixels. A still bitmap does not keep its bytes, and calls `source` again for them.
 * Throws an `Error` with the cause if the image cannot be used.
 */
export function readImage(source: () => Uint8Array, surroundings: SvgSurroundings): ImageFile {
  const bytes = source();
  const file = PARSED.get(bytes) ?? readBitmap(bytes) ?? readSvg(bytes);
  if (!file) throw new Error('it is not a PNG, JPEG, WebP, GIF, BMP or SVG image');
  PARSED.set(bytes, file);
  return 'root' in file ? new SvgImage(file, surroundings) : { ...file, bytes: rereading(source) };
}

const rereading = (source: () => Uint8Array) => (): Uint8Array => {
  const bytes = source();
  return readBitmap(bytes)?.bytes() ?? bytes;
};
