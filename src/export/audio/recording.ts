import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { CHANNELS, type Interval, mixedFor, type Pcm, sourceOf, WHOLE_MOVIE } from '../../audio/index.js';
import { blaming } from './fault.js';
import type { OpenSound } from './open.js';

/** One sample of each channel, as floats. */
const FRAME_BYTES = CHANNELS * Float32Array.BYTES_PER_ELEMENT;

/** The parts of a sound that a video plays, decoded. They are kept in a file, so that a long one costs no memory. */
export class Recording implements Pcm {
  readonly sampleRate: number;
  readonly length: number;
  readonly #path: string;
  /** They lie end to end in the file. */
  readonly #pieces: readonly Interval[];

  /** `spans` are the stretches of the movie that will be mixed. */
  static async decode(sound: OpenSound, spans: readonly Interval[], path: string): Promise<Recording> {
    const pieces = piecesOf(sound, spans);
    const descriptor = openSync(path, 'w');
    await blaming(sound.path, async () => {
      for (const piece of pieces) {
        for await (const { buffer, byteOffset, byteLength } of sound.file.decode(piece)) {
          appendFileSync(descriptor, new Uint8Array(buffer, byteOffset, byteLength));
        }
      }
    }).finally(() => closeSync(descriptor));
    return new Recording(sound, pieces, path);
  }

  private constructor({ file }: OpenSound, pieces: readonly Interval[], path: string) {
    this.sampleRate = file.sampleRate;
    this.length = file.length;
    this.#pieces = pieces;
    this.#path = path;
  }

  read({ start, end }: Interval): Float32Array {
    let before = 0;
    for (const piece of this.#pieces) {
      if (piece.start <= start && end <= piece.end) return this.#readFile(before + start - piece.start, end - start);
      before += piece.end - piece.start;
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

/** What to decode for some spans, so that they get the very samples that the whole movie has there. */
function piecesOf({ file, voices }: OpenSound, spans: readonly Interval[]): Interval[] {
  const { sampleRate, length } = file;
  // A gap of under a second costs less to decode than to skip.
  const readDuring = (intervals: readonly Interval[]) =>
    merged(
      intervals.flatMap((during) => voices.flatMap((voice) => sourceOf(voice, during, sampleRate, length))),
      sampleRate,
    );
  const needed = readDuring(merged(spans.map(mixedFor), 0));
  if (!file.remembers) return needed;
  return readDuring([WHOLE_MOVIE]).flatMap(({ start, end }) => {
    const last = needed.findLast((piece) => start <= piece.start && piece.end <= end);
    return last ? [{ start, end: last.end }] : [];
  });
}

/** In order, and with those that overlap or lie within `gap` of each other made one. */
function merged(intervals: readonly Interval[], gap: number): Interval[] {
  const result: { start: number; end: number }[] = [];
  for (const { start, end } of intervals.toSorted((one, other) => one.start - other.start)) {
    const last = result.at(-1);
    if (last && start <= last.end + gap) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}
