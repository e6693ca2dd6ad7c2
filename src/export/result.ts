import type { Problem } from '../schema/index.js';

/** How far long work has come, in frames. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** What was written. */
export interface RenderResult {
  readonly output: string;
  readonly format: 'mp4' | 'webm' | 'mov' | 'gif' | 'png' | 'svg' | 'sequence';
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly frames: number;
  /** How many of the frames came from the cache. */
  readonly cachedFrames: number;
  /** What encoded a video. */
  readonly encoder?: 'ffmpeg' | 'builtin';
  readonly warnings: readonly Problem[];
}
