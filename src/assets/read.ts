import { readFileSync, statSync } from 'node:fs';
import { MEGABYTE } from '../schema/index.js';
import { causeOf } from './system-error.js';

/** For images, fonts and sounds. */
export const MOST_BYTES = 1024 * MEGABYTE;

/** Where a file was read, and what it was like then. */
export interface Stamp {
  readonly path: string;
  readonly size: number;
  readonly modified: number;
}

export function stampOf(path: string): Stamp {
  const { size, mtimeMs } = statSync(path);
  return { path, size, modified: mtimeMs };
}

/** Reads a file again. One render never mixes two versions of a file, so a changed one is an error. */
export function readAgain({ path, size, modified }: Stamp): Uint8Array {
  const bytes = readWithin(path, MOST_BYTES);
  if (bytes.length !== size || stampOf(path).modified !== modified)
    throw new Error('it changed while it was in use; try again');
  return bytes;
}

export function readWithin(file: string, limit: number): Uint8Array {
  try {
    const stats = statSync(file);
    if (stats.size > limit) {
      throw new Error(`it is ${(stats.size / MEGABYTE).toFixed(1)} MB, over the limit of ${limit / MEGABYTE} MB`);
    }
    // A device or a pipe has no size to check, and cannot be read a second time.
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not a regular file');
    return readFileSync(file);
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}
