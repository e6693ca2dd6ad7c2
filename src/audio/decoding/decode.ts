import { join } from 'node:path';
import type { Film } from '../../scene/index.js';
import { InputError, type Problem } from '../../schema/index.js';
import { isSynthesized } from '../../speech/index.js';
import { type Interval, type Pcm, SpokenSounds } from '../index.js';
import { DecodedSound } from './decoded-sound.js';
import { openSounds } from './open.js';

/** Decodes what some spans of a movie play of each sound, into files in `workspace`. Gives the sounds by asset. */
export async function decodeSounds(
  film: Film,
  spans: readonly Interval[],
  workspace: string,
): Promise<Map<string, Pcm>> {
  const decoded = new Map<string, Pcm>();
  for await (const [asset, sound] of openSounds(film)) {
    decoded.set(asset, await DecodedSound.decode(sound, spans, join(workspace, `sound-${decoded.size}`)));
  }
  const spoken = new SpokenSounds((asset) => film.library.bytes(asset));
  for (const { asset } of film.sounds()) if (isSynthesized(asset)) decoded.set(asset, spoken.pcmOf(asset));
  return decoded;
}

/** Finds the sounds of a scene that cannot be played as it asks, without decoding them. */
export async function checkSounds(film: Film): Promise<Problem[]> {
  try {
    for await (const _ of openSounds(film));
    return [];
  } catch (error) {
    if (error instanceof InputError) return [...error.problems];
    throw error;
  }
}
