import type { Animation } from '../animation.js';

/** What a bitmap file says besides its size and pixels. */
export interface Container {
  /** What to give a decoder, if not the file as it is. */
  readonly bytes?: Uint8Array;
  /** EXIF's number for how the stored pixels are turned, from 1 to 8. */
  readonly orientation?: number;
  readonly animation?: Animation;
}

/** A decoder would draw what there is of such a file, without a word. */
export const truncated = (): Error => new Error('the file ends before the picture does; it seems to be truncated');

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const tagAt = (bytes: Uint8Array, at: number, length = 4): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

export const bytesOfTag = (tag: string): number[] => [...tag].map((letter) => letter.charCodeAt(0));

export function concat(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >>> (8 * index)) & 0xff);
