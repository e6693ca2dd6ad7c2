import { InputError } from '../../schema/index.js';

/** What is wrong with a sound file, in words for its user. It completes "cannot use the sound: ...". */
export class SoundFault extends Error {}

export const inSeconds = (seconds: number): string => `${Number(Math.max(0, seconds).toFixed(2))} s`;

export const damagedAt = (seconds: number, cause?: unknown): SoundFault =>
  new SoundFault(`it is damaged at about ${inSeconds(seconds)}; get a whole copy, or convert it again`, { cause });

/** `stated` is how long its header says that it is. */
export function cutShortAt(seconds: number, stated: number | undefined): SoundFault {
  const of = stated === undefined ? '' : ` of ${inSeconds(stated)}`;
  return new SoundFault(`it is cut short at ${inSeconds(seconds)}${of}; get a whole copy, or convert it again`);
}

/** Runs a task that reads a sound file, and throws an `InputError` that names the file if it is at fault. */
export async function blaming<Result>(file: string, task: () => Promise<Result>): Promise<Result> {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof SoundFault)) throw error;
    throw new InputError([{ code: 'bad-sound', file, message: `cannot use the sound: ${error.message}` }]);
  }
}
