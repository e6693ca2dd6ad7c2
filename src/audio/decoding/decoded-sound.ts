import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { CHANNELS, type Interval, merged, type Pcm, sourceOf, WHOLE_MOVIE, withLimiterContext } from '../index.js';
import { withSoundErrors } from './errors.js';
import type { OpenSound } from './open.js';

/** One sample of each channel, as floats. */
const FRAME_BYTES = CHANNELS * Float32Array.BYTES_PER_ELEMENT;

/** The intervals of a sound that a video plays, decoded. They are kept in a file, so that a long one costs no memory. */
export class DecodedSound implements Pcm {
  readonly sampleRate: number;
  readonly length: number;
  readonly #path: string;
  /** The decoded intervals, stored end to end in the file. */
  readonly #decodedIntervals: readonly Interval[];

  /** `spans` are the stretches of the movie that will be mixed. */
  static async decode(sound: OpenSound, spans: readonly Interval[], path: string): Promise<DecodedSound> {
    const decodedIntervals = intervalsToDecode(sound, spans);
    const descriptor = openSync(path, 'w');
    await withSoundErrors(sound.path, async () => {
      for (const interval of decodedIntervals) {
        for await (const { buffer, byteOffset, byteLength } of sound.file.decode(interval)) {
          appendFileSync(descriptor, new Uint8Array(buffer, byteOffset, byteLength));
        }
      }
    }).finally(() => closeSync(descriptor));
    return new DecodedSound(sound, decodedIntervals, path);
  }

  private constructor({ file }: OpenSound, decodedIntervals: readonly Interval[], path: string) {
    this.sampleRate = file.sampleRate;
    this.length = file.length;
    this.#decodedIntervals = decodedIntervals;
    this.#path = path;
  }

  read({ start, end }: Interval): Float32Array {
    let before = 0;
    for (const interval of this.#decodedIntervals) {
      if (interval.start <= start && end <= interval.end)
        return this.#readFile(before + start - interval.start, end - start);
      before += interval.end - interval.start;
    }
    throw new Error(`samples ${start} to ${end} of a sound were not decoded`);
  }

  /** The file is not held open, since a movie may have more sounds than a process may have open files. */
  #readFile(position: number, count: number): Float32Array {
    const samples = new Float32Array(count * CHANNELS);
    const descriptor = openSync(this.#path, 'r');
    readSync(descriptor, samples, 0, samples.byteLength, position * FRAME_BYTES);
    closeSync(descriptor);
    return samples;
  }
}

/** The intervals to decode for some spans. A stateful codec starts where it would for the whole movie, to match it. */
function intervalsToDecode({ file, tracks }: OpenSound, spans: readonly Interval[]): Interval[] {
  const { sampleRate, length } = file;
  // A gap of under a second costs less to decode than to skip.
  const readDuring = (intervals: readonly Interval[]) =>
    merged(
      intervals.flatMap((during) => tracks.flatMap((track) => sourceOf(track, during, sampleRate, length))),
      sampleRate,
    );
  const needed = readDuring(merged(spans.map(withLimiterContext), 0));
  if (!file.isStateful) return needed;
  return readDuring([WHOLE_MOVIE]).flatMap(({ start, end }) => {
    const last = needed.findLast((interval) => start <= interval.start && interval.end <= end);
    return last ? [{ start, end: last.end }] : [];
  });
}
