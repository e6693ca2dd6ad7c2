import type { Film, Sound } from '../../scene/index.js';
import { InputError, type Problem, problemAt, quote } from '../../schema/index.js';
import { sourceOf, type Voice, voiceOf, WHOLE_MOVIE } from '../index.js';
import { inSeconds, withSoundErrors } from './errors.js';
import { openSoundFile, type SoundFile } from './sound-file.js';

/** A sound file, and the voices that play it. */
export interface OpenSound {
  /** Its path, for messages. */
  readonly path: string;
  readonly file: SoundFile;
  readonly voices: readonly Voice[];
}

/** Opens each sound as far as the whole movie plays it, by asset. Throws an `InputError` that lists all the bad ones. */
export async function openSounds(film: Film): Promise<Map<string, OpenSound>> {
  const byAsset = new Map<string, Sound[]>();
  for (const sound of film.sounds()) if (!byAsset.get(sound.asset)?.push(sound)) byAsset.set(sound.asset, [sound]);
  const opened = new Map<string, OpenSound>();
  const problems: Problem[] = [];
  for (const [asset, sounds] of byAsset) {
    try {
      opened.set(asset, await openSound(film, asset, sounds));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return opened;
}

async function openSound({ library, settings }: Film, asset: string, sounds: readonly Sound[]): Promise<OpenSound> {
  const path = library.fileOf(asset);
  const voices = sounds.map((sound) => voiceOf(sound, settings.fps));
  const wantedAt = (sampleRate: number) =>
    voices
      .flatMap((voice) => sourceOf(voice, WHOLE_MOVIE, sampleRate, Infinity))
      .reduce((most, { end }) => Math.max(most, end), 0);
  const file = await withSoundErrors(path, () => openSoundFile(library.bytes(asset), wantedAt));
  const seconds = file.length / file.sampleRate;
  const badOffsets = sounds.flatMap(({ offset = 0, offsetPlace, loop }) => {
    if (!offsetPlace || loop || offset / settings.fps < seconds) return [];
    const message = `the offset is ${inSeconds(offset / settings.fps)}, but ${quote(asset)} is only ${inSeconds(seconds)} long`;
    return [problemAt(offsetPlace, 'bad-sound', message)];
  });
  if (badOffsets.length > 0) throw new InputError(badOffsets);
  return { path, file, voices };
}
