import { imageMeta } from 'image-meta';
import type { Size } from '../geometry/index.js';
import { LIMITS, thousands, type WarningCode } from '../schema/index.js';
import type { Animation } from './animation.js';
import { type Container, tagAt, truncated, viewOf } from './formats/container.js';
import { readGif } from './formats/gif.js';
import { readJpeg } from './formats/jpeg.js';
import { readPng } from './formats/png.js';
import { readWebp } from './formats/webp.js';

export const SVG_TYPE = 'image/svg+xml';

/** `cause` ends a sentence that starts with the image's name. */
export interface ImageWarning {
  readonly code: WarningCode;
  readonly cause: string;
}

/** An image that the platform decodes: a bitmap, or one of the bundled SVGs. Its size is as it is shown. */
export interface NativeImage extends Size {
  readonly mediaType: string;
  /** What to give the decoder. */
  bytes(): Uint8Array;
  /** The EXIF orientation that is left to apply to the decoded pixels. */
  readonly orientation: number;
  readonly animation?: Animation | undefined;
}

function readBmp(bytes: Uint8Array): Container {
  if (bytes.length < viewOf(bytes).getUint32(2, true)) throw truncated();
  return {};
}

/** By image-meta's name for each. */
const FORMATS = new Map([
  ['png', { mediaType: 'image/png', read: readPng }],
  ['jpg', { mediaType: 'image/jpeg', read: readJpeg }],
  ['webp', { mediaType: 'image/webp', read: readWebp }],
  ['gif', { mediaType: 'image/gif', read: readGif }],
  ['bmp', { mediaType: 'image/bmp', read: readBmp }],
]);

const GZIP = '\x1f\x8b';

/** EXIF orientations 5 to 8 turn a picture on its side. */
export const turned = ({ width, height }: Size, orientation: number): Size =>
  orientation >= 5 ? { width: height, height: width } : { width, height };

/** Reads all but the pixels. Gives nothing if it is no bitmap, and throws an `Error` with the cause if it is a bad one. */
export function readBitmap(bytes: Uint8Array): NativeImage | undefined {
  if (tagAt(bytes, 0, GZIP.length) === GZIP) throw new Error('it is compressed; save it as plain SVG, and not SVGZ');
  const meta = metaOf(bytes);
  if (!meta?.type || meta.type === 'svg') return undefined;
  const { width, height, type } = meta;
  const format = FORMATS.get(type);
  if (!format) throw new Error(`it is in ${type.toUpperCase()} format; save it as PNG, JPEG, WebP, GIF, BMP or SVG`);
  if (!(width > 0 && height > 0)) throw new Error('it has no width or height');
  const { orientation = 1, animation, bytes: decodable = bytes } = format.read(bytes);
  // This is checked before anything is decoded, so that a small file cannot make a decoder allocate a huge picture.
  const largest = [meta, ...(animation?.frames ?? [])].find((size) => Math.max(size.width, size.height) > LIMITS.side);
  if (largest) {
    throw new Error(
      `it is ${largest.width}x${largest.height} pixels, over the limit of ${thousands(LIMITS.side)} a side`,
    );
  }
  return {
    ...turned(meta, orientation),
    mediaType: format.mediaType,
    bytes: () => decodable,
    // Every decoder turns a JPEG. They disagree about the other formats, whose readers take the EXIF data out.
    orientation: type === 'jpg' ? 1 : orientation,
    animation,
  };
}

/** One of appleseed's own SVGs. They are plain, so Skia and browsers draw them rightly, and faster than resvg. */
export function readBundledSvg(bytes: Uint8Array): NativeImage {
  const { width, height } = imageMeta(bytes);
  return { width, height, mediaType: SVG_TYPE, bytes: () => bytes, orientation: 1 };
}

function metaOf(bytes: Uint8Array) {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}
