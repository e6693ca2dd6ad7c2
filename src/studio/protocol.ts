import type { Bundled } from '../document/index.js';
import type { SceneRequest } from '../load/index.js';
import type { Problem } from '../schema/index.js';

/** What the server and its page say to each other. Both import this file, so it uses neither's platform. */

/** Every request under `/api/` carries the run's token in this header, which no other site's page can set. */
export const TOKEN_HEADER = 'x-appleseed-token';

type Pairs = readonly (readonly [string, string])[];

/** A `FileBundle` as JSON. Contents are given by fingerprint. */
export interface FileList {
  readonly bundled: Readonly<Record<keyof Bundled, Pairs>>;
  readonly links: Pairs;
  readonly contents: Pairs;
  /** For each kind of attraction, the file of a scene that has one. */
  readonly samples: Pairs;
}

/** `POST /api/files` takes distinct fingerprints with spaces between, and answers with each file after its length. */
export const LENGTH_BYTES = 4;

/** An error in a file, with the line that it is on. */
export interface Fault extends Problem {
  readonly excerpt?: string;
}

export interface SceneState {
  /** The file's absolute path. */
  readonly path: string;
  readonly name: string;
  readonly request: SceneRequest;
  readonly allow: readonly string[];
  /** The fingerprint of what is in the file now, broken or not. */
  readonly onDisk: string;
  readonly isMissing: boolean;
  readonly faults: readonly Fault[];
}

/** The answer of `GET /api/state`. With `?after=<version>`, it comes once the version is another. */
export interface State {
  readonly version: string;
  /** Missing in the tree lab. */
  readonly scene?: SceneState;
  /** As they were when the scene last had no fault. Missing if it has had one from the start. */
  readonly files?: FileList;
}

/** The endings of the files that `POST /api/export` writes: those that hold one frame, and all. */
export const STILL_FORMATS: readonly string[] = ['png', 'svg'];
export const EXPORT_FORMATS: readonly string[] = ['mp4', 'webm', 'mov', 'gif', 'webp', ...STILL_FORMATS];

/** The answer of `POST /api/export` is a line of JSON for each of these. */
export type ExportEvent =
  | { readonly type: 'progress'; readonly done: number; readonly total: number }
  | { readonly type: 'warning' | 'failed'; readonly message: string }
  | { readonly type: 'finished'; readonly path: string };

/** The status with which a save or an export refuses to replace a file. */
export const CONFLICT = 409;

/** What `POST /api/import` takes, by how a file's name ends. */
export function kindOfFile(name: string): 'image' | 'sound' | undefined {
  if (/\.(png|jpe?g|gif|webp|bmp|svg)$/i.test(name)) return 'image';
  return /\.(wav|mp3|m4a|flac|ogg|oga|opus)$/i.test(name) ? 'sound' : undefined;
}

/** The answer of `POST /api/import`. `POST /api/import-again` takes the same two in its query. */
export interface Imported {
  /** Beside the scene. */
  readonly name: string;
  readonly fingerprint: string;
}
