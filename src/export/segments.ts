import { clamp, countUpTo } from '../geometry/index.js';
import type { Film } from '../scene/index.js';
import type { VideoSpec } from './encoders/encoder.js';
import { type FramePlan, splitOnGrid, stepOf } from './frame-plan.js';

/** Frames. A shorter segment wastes more on starting an encoder and on key frames; a longer one, on each small edit. */
const SHORTEST = 30;
/** Small pictures come in segments up to this many times as long, with about as many pixels as those of a 1080p film. */
const MOST_TIMES = 4;
const FULL_AREA = 1920 * 1080;
/** Segments are lengthened only while a shot still has this many, to share among workers. */
const FEWEST_IN_SHOT = 4;

/**
 * Splits a video's frames into those that are encoded together. Segments start afresh at each shot, and their length
 * depends on that shot alone, so a shot that moves in time keeps them.
 */
export function segmentsOf(film: Film, { frames, rate, totalFrames }: FramePlan, spec: VideoSpec): number[][] {
  const { numerator, denominator } = stepOf(film.settings.rate, rate);
  const starts = film.shotStarts().map((frame) => Math.ceil((frame * denominator) / numerator));
  // A GIF has one palette for a segment, and neither it, WebP nor ProRes gains from fewer key frames.
  const mostTimes = spec.format === 'mp4' || spec.format === 'webm' ? MOST_TIMES : 1;
  const timesForSize = Math.round(FULL_AREA / (spec.width * spec.height));
  return splitOnGrid(frames, (frame) => {
    const next = countUpTo(starts, frame);
    const [start, end] = [starts[next - 1] ?? 0, starts[next] ?? totalFrames];
    const times = Math.min(timesForSize, (end - start) / (FEWEST_IN_SHOT * SHORTEST));
    return frame - ((frame - start) % (SHORTEST * clamp(Math.floor(times), 1, mostTimes)));
  });
}
