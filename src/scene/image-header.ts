import { imageMeta } from 'image-meta';
import { LIMITS, type Size, thousands } from '../kit/index.js';
import { isCutShort } from './image-end.js';

/** By image-meta's name for each. */
const MEDIA_TYPES: Readonly<Record<string, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
};

export interface ImageHeader extends Size {
  readonly mediaType: string;
}

/** An image's size as it is shown, without decoding it. Throws an `Error` with the cause if it cannot be used. */
export function readImageHeader(bytes: Uint8Array): ImageHeader {
  const { width, height, type = '', orientation = 1 } = metaOf(bytes);
  const mediaType = MEDIA_TYPES[type];
  if (!mediaType) throw new Error(`it is in ${type.toUpperCase()} format; save it as PNG, JPEG, WebP, GIF, BMP or SVG`);
  if (!(width > 0 && height > 0)) throw new Error('it has no width or height');
  if (Math.max(width, height) > LIMITS.side) {
    throw new Error(`it is ${width}x${height} pixels, over the limit of ${thousands(LIMITS.side)} a side`);
  }
  if (isCutShort(bytes, type)) throw new Error('the file ends before the picture does; it seems to be truncated');
  // EXIF orientations 5 to 8 turn a photo on its side.
  return orientation >= 5 ? { width: height, height: width, mediaType } : { width, height, mediaType };
}

function metaOf(bytes: Uint8Array) {
  try {
    return imageMeta(bytes);
  } catch {
    throw new Error('it is not a PNG, JPEG, WebP, GIF or BMP image, or an SVG with a size or viewBox');
  }
}
