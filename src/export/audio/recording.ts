import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import type { Library } from '../../scene/index.js';
import { decodeSound } from './decode.js';
import { Resampler } from './resampler.js';
import { CHANNELS, FRAME_BYTES, SAMPLE_RATE } from './score.js';

/** The share of a surround mix's centre and rear channels that goes to each side. */
const FOLD = Math.SQRT1_2;

/** A decoded sound. It is kept in a file, so that a long one costs no memory. */
export class Recording {
  /** In samples of the mix. */
  readonly length: number;
  readonly #descriptor: number;
  readonly #resampler: Resampler | undefined;

  static async decode(library: Library, asset: string, file: string): Promise<Recording> {
    const descriptor = openSync(file, 'w+');
    let [length, rate] = [0, SAMPLE_RATE];
    for await (const { channels, sampleRate } of decodeSound(library, asset)) {
      const stereo = toStereo(channels);
      appendFileSync(descriptor, new Uint8Array(stereo.buffer));
      length += stereo.length / CHANNELS;
      rate = sampleRate;
    }
    return new Recording(descriptor, length, rate);
  }

  private constructor(descriptor: number, length: number, rate: number) {
    this.#descriptor = descriptor;
    this.length = Math.round((length * SAMPLE_RATE) / rate);
    this.#resampler = rate === SAMPLE_RATE ? undefined : new Resampler(rate / SAMPLE_RATE);
  }

  /** Left and right samples in turn, at the rate of the mix. */
  read(start: number, count: number): Float32Array {
    const source = (first: number, length: number) => this.#readSource(first, length);
    return this.#resampler?.read(start, count, source) ?? source(start, count);
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  /** Before its start and after its end, a sound is silent. */
  #readSource(start: number, count: number): Float32Array {
    const samples = new Float32Array(count * CHANNELS);
    const before = Math.min(count, Math.max(0, -start));
    const position = Math.max(0, start) * FRAME_BYTES;
    readSync(this.#descriptor, samples, before * FRAME_BYTES, (count - before) * FRAME_BYTES, position);
    return samples;
  }
}

function toStereo(channels: readonly Float32Array[]): Float32Array {
  const [left = new Float32Array(), right = left] = channels;
  const [centre, , rearLeft, rearRight] = channels.length === 4 ? [undefined, ...channels.slice(1)] : channels.slice(2);
  const stereo = new Float32Array(left.length * CHANNELS);
  for (let at = 0; at < left.length; at++) {
    const middle = centre?.[at] ?? 0;
    stereo[at * CHANNELS] = (left[at] ?? 0) + FOLD * (middle + (rearLeft?.[at] ?? 0));
    stereo[at * CHANNELS + 1] = (right[at] ?? 0) + FOLD * (middle + (rearRight?.[at] ?? 0));
  }
  return stereo;
}
