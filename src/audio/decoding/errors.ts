import { InputError } from '../../schema/index.js';

/** What is wrong with a sound file, worded for the user. It completes "cannot use the sound: ...". */
export class SoundError extends Error {}

export const inSeconds = (seconds: number): string => `${Number(Math.max(0, seconds).toFixed(2))} s`;

export const damagedAt = (seconds: number, cause?: unknown): SoundError =>
  new SoundError(`it is damaged at about ${inSeconds(seconds)}; get a whole copy, or convert it again`, { cause });

/** `stated` is how long its header says that it is. */
export function cutShortAt(seconds: number, stated: number | undefined): SoundError {
  const of = stated === undefined ? '' : ` of ${inSeconds(stated)}`;
  return new SoundError(`it is cut short at ${inSeconds(seconds)}${of}; get a whole copy, or convert it again`);
}

/** Runs a task that reads a sound file, and turns a `SoundError` into an `InputError` that names the file. */
export async function withSoundErrors<Result>(file: string, task: () => Promise<Result>): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof SoundError)) throw error;
    throw new InputError([{ code: 'bad-sound', file, message: `cannot use the sound: ${error.message}` }]);
  }
}
