import type { Problem } from '../schema/index.js';

/** How far long work has come, in frames. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** One frame of a contact sheet. */
export interface ContactFrame {
  readonly frame: number;
  readonly seconds: number;
  /** Missing if the film has no shots. */
  readonly shot?: string;
}

/** What was written. */
export interface RenderResult {
  readonly output: string;
  readonly format: 'mp4' | 'webm' | 'mov' | 'gif' | 'webp' | 'png' | 'svg' | 'srt' | 'vtt' | 'sequence';
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly frames: number;
  /** How many of the frames came from the cache. */
  readonly cachedFrames: number;
  /** What encoded a video. */
  readonly encoder?: 'ffmpeg' | 'builtin';
  /** What a contact sheet shows, in reading order. */
  readonly contact?: readonly ContactFrame[];
  /** How many subtitles were written. */
  readonly cues?: number;
  /** The atlas of a sprite sheet. */
  readonly atlas?: string;
  readonly warnings: readonly Problem[];
}
