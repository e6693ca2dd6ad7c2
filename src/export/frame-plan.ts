import type { Settings } from '../scene/index.js';
import { InputError, LIMITS, optionName, perSecond, type Rate, thousands } from '../schema/index.js';
import type { ExportOptions, FrameRange } from './options.js';

/** The frames that an export writes, numbered as in a whole render at the output rate. */
export interface FramePlan {
  readonly rate: Rate;
  /** In rising order. */
  readonly frames: readonly number[];
  /** How many frames a whole render has at this rate. */
  readonly totalFrames: number;
}

/** The frames that were asked for, in the movie's own numbers: sorted, and with no overlap. */
export function rangesOf({ frames: length }: Settings, { frame, frames }: ExportOptions): FrameRange[] {
  if (frame !== undefined && frames)
    throw new InputError(`give ${optionName('frame')} or ${optionName('frames')}, not both`);
  const asked: readonly FrameRange[] = frames ?? [frame === undefined ? [0, length - 1] : [frame, frame]];
  const ranges: FrameRange[] = [];
  for (const [first, last] of asked.toSorted((one, other) => one[0] - other[0])) {
    refuseAfterEnd(last, length);
    const before = ranges.at(-1);
    if (before && first <= before[1] + 1) ranges.splice(-1, 1, [before[0], Math.max(before[1], last)]);
    else ranges.push([first, last]);
  }
  return ranges;
}

export function refuseAfterEnd(frame: number, length: number): void {
  if (frame <= length) return;
  throw new InputError(
    `there is no frame ${frame}: the movie has frames 0 to ${length - 1}, and its end pose at ${length}`,
  );
}

export function planFrames(settings: Settings, options: ExportOptions, rate: Rate): FramePlan {
  const { numerator, denominator } = stepOf(settings.rate, rate);
  const toOutputFrame = (frame: number) => (frame * denominator) / numerator;
  const spans = rangesOf(settings, options).map(([first, last]) => {
    const [from, to] = [Math.ceil(toOutputFrame(first)), Math.ceil(toOutputFrame(last + 1))];
    // A slower rate may step right over a short range, which then gets the frame that is showing during it.
    return { from: Math.min(from, to - 1), to };
  });
  const count = spans.reduce((sum, { from, to }) => sum + to - from, 0);
  if (count > LIMITS.frames) {
    throw new InputError(
      `at ${perSecond(rate)} fps that is ${thousands(count)} frames, over the limit of ${thousands(LIMITS.frames)}; lower ${optionName('fps')} or use ${optionName('frames')}`,
    );
  }
  const frames: number[] = [];
  for (const { from, to } of spans)
    for (let frame = from; frame < to; frame++) if (frames.at(-1) !== frame) frames.push(frame);
  return { rate, frames, totalFrames: Math.ceil(toOutputFrame(settings.frames)) };
}

/** The movie's frames that pass in one output frame, as a fraction, so that whole frames come out exact. */
export const stepOf = (movie: Rate, output: Rate): Rate => ({
  numerator: movie.numerator * output.denominator,
  denominator: movie.denominator * output.numerator,
});

/** Splits frames where `cellOf` changes, so that a batch is the same in every render that includes it. */
export function splitOnGrid(frames: readonly number[], cellOf: (frame: number) => number): number[][] {
  const batches = new Map<number, number[]>();
  for (const frame of frames) {
    const cell = cellOf(frame);
    if (!batches.get(cell)?.push(frame)) batches.set(cell, [frame]);
  }
  return [...batches.values()];
}
