import type { Problem, Rate, WarningCode } from '../schema/index.js';
import type { EncoderChoice, Quality } from './formats.js';
import type { Progress, RenderResult } from './result.js';

/** The first and last of some frames. */
export type FrameRange = readonly [number, number];

/** One of `count` shares of a film, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Each value is valid by itself. Whether they fit each other and the scene is checked by the export. */
export interface ExportOptions {
  readonly output: string;
  readonly frame?: number | undefined;
  readonly frames?: readonly FrameRange[] | undefined;
  readonly scale?: number | undefined;
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly fps?: Rate | undefined;
  readonly transparent?: boolean | undefined;
  readonly contact?: number | undefined;
  readonly atlas?: string | undefined;
  readonly jobs?: number | undefined;
  readonly encoder?: EncoderChoice | undefined;
  readonly quality?: Quality | undefined;
  readonly cache?: boolean | undefined;
  readonly cacheDir?: string | undefined;
  readonly shard?: Shard | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly onWarning?: ((warning: Problem) => void) | undefined;
}

/** The fields of the result that a video, still or sequence export supplies. */
export type ExportSummary = Omit<RenderResult, 'output' | 'warnings'>;

/** Reports a warning, or throws it under `--strict`. */
export type Warn = (code: WarningCode, message: string) => void;
