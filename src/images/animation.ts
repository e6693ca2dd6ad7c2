import { splitVariant } from '../drawing/index.js';
import type { Point, Size } from '../geometry/index.js';
import { thousands } from '../schema/index.js';

/** What becomes of a frame's rectangle before the next frame is drawn. APNG and GIF number them in this order. */
export const DISPOSALS = ['keep', 'clear', 'restore'] as const;

/** One step of an animated image: a rectangle of pixels, put on what the steps before have left. */
export interface Frame extends Point, Size {
  readonly milliseconds: number;
  readonly disposal: (typeof DISPOSALS)[number];
  /** Whether what is under it shows through its clear pixels. */
  readonly blends: boolean;
  /** Its pixels as a still image in the same format. */
  file(): Uint8Array;
}

export interface Animation {
  readonly frames: readonly Frame[];
  /** When each frame ends, in milliseconds. */
  readonly ends: readonly number[];
  /** How often it plays before it stays on its last frame. */
  readonly plays: number;
}

const MOST_FRAMES = 10_000;
/** As in browsers, a frame that asks for 10 ms or less lasts 100 ms. */
const [TOO_SHORT, STAND_IN] = [10, 100];
/** Milliseconds. It keeps a time that is a frame's start from being rounded into the frame before. */
const SLACK = 1e-6;

/** `plays` is 0 for ever. One frame is no animation. */
export function animationOf(frames: readonly Frame[], plays: number): Animation | undefined {
  if (frames.length > MOST_FRAMES) {
    throw new Error(`it has ${thousands(frames.length)} frames, over the limit of ${thousands(MOST_FRAMES)}`);
  }
  let time = 0;
  const ends = frames.map(({ milliseconds }) => {
    time += milliseconds > TOO_SHORT ? milliseconds : STAND_IN;
    return time;
  });
  return frames.length > 1 ? { frames, ends, plays: plays || Infinity } : undefined;
}

/** The index of the frame that shows at a time. */
export function frameIndexAt({ ends, plays }: Animation, seconds: number): number {
  const [time, length = 0] = [Math.max(0, seconds * 1000) + SLACK, ends.at(-1)];
  return time >= length * plays ? ends.length - 1 : ends.findIndex((end) => time % length < end);
}

/** Which frame of an animation a name in a display tree stands for. */
export const frameIndexOf = (asset: string): number => Number(splitVariant(asset).label) || 0;
