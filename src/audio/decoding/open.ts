import type { Film, Sound } from '../../scene/index.js';
import { InputError, type Problem, problemAt, quote } from '../../schema/index.js';
import { isSynthesized } from '../../speech/index.js';
import { type MixTrack, mixTracksOf, sourceOf, WHOLE_MOVIE } from '../index.js';
import { inSeconds, withSoundErrors } from './errors.js';
import { openSoundFile, type SoundFile } from './sound-file.js';

/** A sound file, and the tracks that play it. */
export interface OpenSound {
  /** Its path, for messages. */
  readonly path: string;
  readonly file: SoundFile;
  readonly tracks: readonly MixTrack[];
}

/**
 * Opens each sound file in turn, as far as the whole movie plays it, and gives it with its asset. At the end, it throws
 * an `InputError` that lists all the bad ones.
 */
export async function* openSounds(film: Film): AsyncGenerator<[string, OpenSound]> {
  const byAsset = new Map<string, Sound[]>();
  for (const sound of film.sounds()) if (!byAsset.get(sound.asset)?.push(sound)) byAsset.set(sound.asset, [sound]);
  const problems: Problem[] = [];
  for (const [asset, sounds] of byAsset) {
    if (isSynthesized(asset)) continue;
    try {
      yield [asset, await openSound(film, asset, sounds)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
}

async function openSound({ library, settings }: Film, asset: string, sounds: readonly Sound[]): Promise<OpenSound> {
  const path = library.fileOf(asset);
  const tracks = mixTracksOf(sounds, settings.fps);
  const wantedAt = (sampleRate: number) =>
    tracks
      .flatMap((track) => sourceOf(track, WHOLE_MOVIE, sampleRate, Infinity))
      .reduce((most, { end }) => Math.max(most, end), 0);
  const file = await withSoundErrors(path, () => openSoundFile(library.bytes(asset), wantedAt));
  const seconds = file.length / file.sampleRate;
  const badOffsets = sounds.flatMap(({ offset = 0, offsetPlace, loop }) => {
    if (!offsetPlace || loop || offset / settings.fps < seconds) return [];
    const message = `the offset is ${inSeconds(offset / settings.fps)}, but ${quote(asset)} is only ${inSeconds(seconds)} long`;
    return [problemAt(offsetPlace, 'bad-sound', message)];
  });
  if (badOffsets.length > 0) throw new InputError(badOffsets);
  return { path, file, tracks };
}
