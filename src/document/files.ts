import { InputError, LIMITS, messageOf } from '../schema/index.js';

const LFS_POINTER = 'version https://git-lfs';

/**
 * The files that come with appleseed, each by the bare name that a scene uses. `--images` replaces some
 * `images`, and `originals` has them all as they came.
 */
export type Bundled = Readonly<
  Record<'images' | 'originals' | 'fonts' | 'sounds' | 'scenes', ReadonlyMap<string, string>>
>;

/** All that a scene needs from outside. Image sizes and text widths are worked out from the bytes. */
export interface Files {
  readonly bundled: Bundled;
  /** The file that `path` names when the file `from` says it. `path` has forward slashes. */
  resolve(from: string, path: string): string;
  /** Throws an `Error` whose message is the plain cause, if it cannot be read or is longer than `limit` bytes. */
  read(file: string, limit?: number): Uint8Array;
  /** As `read`, for a caller that will not keep the bytes. A large file need not be kept in memory for it. */
  borrow(file: string): Uint8Array;
}

/** What `read` throws for a file that is being made. Whoever is making it then reads the scene again. */
export class NotReady extends Error {}

/** Throws an `Error` with the cause if a file's bytes cannot be its real contents. */
export function checkContents(bytes: Uint8Array): Uint8Array {
  if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER) {
    throw new Error('it is a Git LFS pointer and not the file itself; run "git lfs pull"');
  }
  if (bytes.length === 0) throw new Error('the file is empty');
  return bytes;
}

/** What one reading of a scene saw, as plain data. A worker or a browser reads the very same scene from it. */
export interface FileBundle {
  readonly bundled: Bundled;
  /** The answers of `resolve`, by `linkKey`. */
  readonly links: ReadonlyMap<string, string>;
  readonly contents: ReadonlyMap<string, Uint8Array>;
}

export const linkKey = (from: string, path: string): string => `${from}\n${path}`;

export function filesOf({ bundled, links, contents }: FileBundle): Files {
  const read = (file: string) => {
    const bytes = contents.get(file);
    if (!bytes) throw new Error('it was not among the files that the scene named when it was loaded');
    return bytes;
  };
  return { bundled, resolve: (from, path) => links.get(linkKey(from, path)) ?? path, read, borrow: read };
}

export function sceneBytes(files: Files, file: string): Uint8Array {
  try {
    return files.read(file, LIMITS.fileBytes);
  } catch (error) {
    throw new InputError([{ code: 'bad-scene', file, message: `cannot read the scene: ${messageOf(error)}` }]);
  }
}

/** How a scene's file name ends, in any letter case. */
export const SCENE_EXTENSION = '.anim';

export const isSceneFile = (file: string): boolean => file.toLowerCase().endsWith(SCENE_EXTENSION);
