import type { Progress } from '../export/result.js';
import type { Problem, WarningCode } from '../schema/index.js';

/** A frame number, or seconds such as `'2.5s'`. */
export type Frame = number | string;

/** Values by the names of params. One that is `undefined` is not given. */
export type ParamValues = Readonly<Record<string, string | number | boolean | undefined>>;

/** For every function that reads a scene. */
export interface SceneOptions extends CacheOptions {
  /** A folder of images that replace the bundled ones of the same base name. */
  readonly images?: string | undefined;
  /** An `.anim` file of declarations that supply or override the scene's own. */
  readonly cast?: string | undefined;
  /** For scenes that others wrote: the scene may name no file outside this folder, directly or through a link. */
  readonly root?: string | undefined;
  /** A larger or smaller stage, such as `'1500x800'`. What is on it keeps its size and place. */
  readonly stage?: string | { readonly width: number; readonly height: number } | undefined;
  /** Values for the scene's params, such as `{ who: 'Zoë' }`. */
  readonly set?: ParamValues | undefined;
  /** Warnings become errors. */
  readonly strict?: boolean | undefined;
  /** The kinds of warning to leave out. */
  readonly allow?: readonly WarningCode[] | undefined;
}

/** The cache keeps encoded video, and what is worked out for speech. */
export interface CacheOptions {
  /** With `false`, the cache is neither read nor written. */
  readonly cache?: boolean | undefined;
  readonly cacheDir?: string | undefined;
}

/** For every function whose work can be long. */
export interface WorkOptions {
  /** Stops the work and removes what is unfinished. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** For every function that writes pictures. */
export interface OutputOptions extends WorkOptions, CacheOptions {
  /** A factor on the picture's size. */
  readonly scale?: number | undefined;
  /** Another frame rate, such as `60` or `'30000/1001'`, with true in-between frames. */
  readonly fps?: number | string | undefined;
  /** Leaves out the background and backdrops. */
  readonly transparent?: boolean | undefined;
  /** Makes the PNG a contact sheet of this many labelled frames, evenly spaced from the first to the last. */
  readonly contact?: number | undefined;
  /** Makes the PNG a trimmed sprite sheet, and names the `.json` file for its atlas. */
  readonly atlas?: string | undefined;
  /** How many workers paint. By default, one for each core. */
  readonly jobs?: number | undefined;
  /** `auto` takes ffmpeg if there is one. */
  readonly encoder?: 'auto' | 'ffmpeg' | 'builtin' | undefined;
  readonly quality?: 'draft' | 'standard' | 'best' | undefined;
  /** Hears each warning as soon as it is known. The result lists them too. */
  readonly onWarning?: ((warning: Problem) => void) | undefined;
}

/** For every function that compares a frame with a stored picture. */
export interface ComparisonOptions {
  /** How far two colours may be apart and count as one, from 0 to 1, which is black against white. 0.06 by default. */
  readonly threshold?: number | undefined;
  /** How many pixels of a picture may differ by more. 0 by default. */
  readonly maxDiffPixels?: number | undefined;
  /** A factor on the size of the stored pictures. */
  readonly scale?: number | undefined;
}
