import { join } from 'node:path';
import type { Interval, Pcm } from '../../audio/index.js';
import type { Film } from '../../scene/index.js';
import { InputError, type Problem } from '../../schema/index.js';
import { openSounds } from './open.js';
import { Recording } from './recording.js';

/** Decodes what some spans of a movie play of each sound, into files in `workspace`. Gives the sounds by asset. */
export async function decodeSounds(
  film: Film,
  spans: readonly Interval[],
  workspace: string,
): Promise<Map<string, Pcm>> {
  const recordings = new Map<string, Pcm>();
  for (const [asset, sound] of await openSounds(film)) {
    recordings.set(asset, await Recording.decode(sound, spans, join(workspace, `sound-${recordings.size}`)));
  }
  return recordings;
}

/** Finds the sounds of a scene that cannot be played as it asks, without decoding them. */
export async function checkSounds(film: Film): Promise<Problem[]> {
  try {
    await openSounds(film);
    return [];
  } catch (error) {
    if (error instanceof InputError) return [...error.problems];
    throw error;
  }
}
