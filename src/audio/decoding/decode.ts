import { join } from 'node:path';
import type { Film } from '../../scene/index.js';
import { InputError, type Problem } from '../../schema/index.js';
import type { Interval, Pcm } from '../index.js';
import { DecodedSound } from './decoded-sound.js';
import { openSounds } from './open.js';

/** Decodes what some spans of a movie play of each sound, into files in `workspace`. Gives the sounds by asset. */
export async function decodeSounds(
  film: Film,
  spans: readonly Interval[],
  workspace: string,
): Promise<Map<string, Pcm>> {
  const decoded = new Map<string, Pcm>();
  for (const [asset, sound] of await openSounds(film)) {
    decoded.set(asset, await DecodedSound.decode(sound, spans, join(workspace, `sound-${decoded.size}`)));
  }
  return decoded;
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
