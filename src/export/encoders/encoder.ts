import type { Size } from '../../geometry/index.js';
import { perSecond, type Rate } from '../../schema/index.js';
import type { Quality, VideoName } from '../formats.js';

/** A video's picture. Its sides are even where the format needs that. */
export interface VideoSpec extends Size {
  readonly format: VideoName;
  readonly rate: Rate;
  readonly alpha: boolean;
  readonly quality: Quality;
}

/** Seconds. A player seeks to a key frame, so no frame is further than this from the one before it. */
const SEEK_STEP = 5;

/** The most frames from one key frame to the next. */
export const keyIntervalOf = ({ rate }: VideoSpec): number => Math.max(1, Math.floor(SEEK_STEP * perSecond(rate)));

/** Which encoder, as plain data. */
export type EncoderId =
  | { readonly name: 'ffmpeg'; readonly version: string; readonly path: string }
  | { readonly name: 'builtin'; readonly version: string };

export interface Encoding {
  readonly encoder: EncoderId;
  readonly spec: VideoSpec;
}

/** A short, whole video in the spec's format that starts with a key frame. */
export interface Segment {
  readonly file: string;
  readonly frames: number;
}

/** Turns raw frames into a segment. */
export interface Encoder {
  open(file: string, spec: VideoSpec): Promise<SegmentWriter>;
}

/** After a failure it is not used again: the worker that owns it is stopped, along with any child process. */
export interface SegmentWriter {
  /**
   * Takes planar BT.709 YUV for a format with half chroma, and otherwise RGBA. It resolves when the encoder is ready
   * for more, and only then may `frame` change.
   */
  write(frame: Uint8Array): Promise<void>;
  finish(): Promise<void>;
}
