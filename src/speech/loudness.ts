import { TICKS_A_SECOND } from './lips.js';

/** How loud a sound is in each hundredth of a second, in decibels under full scale. */
export interface Loudness {
  readonly seconds: number;
  /** Of the voice's whole range, of what is above a hum, and of the hiss alone. */
  readonly whole: readonly number[];
  readonly middle: readonly number[];
  readonly high: readonly number[];
}

/** Where each band starts, in hertz. */
const CUTOFFS = [80, 600, 3200];
const QUIETEST = -100;
const HEADER_BYTES = Float64Array.BYTES_PER_ELEMENT;

/** Measures a sound that comes a block at a time. */
export class LoudnessMeter {
  readonly #sampleRate: number;
  readonly #bands: readonly { readonly filter: (sample: number) => number; readonly energies: number[] }[];
  #count = 0;

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
    this.#bands = CUTOFFS.map((cutoff) => ({ filter: highPass(Math.min(0.45, cutoff / sampleRate)), energies: [] }));
  }

  add(samples: Float32Array): void {
    const perTick = this.#sampleRate / TICKS_A_SECOND;
    for (const { filter, energies } of this.#bands) {
      for (let at = 0; at < samples.length; at++) {
        const tick = Math.floor((this.#count + at) / perTick);
        energies[tick] = (energies[tick] ?? 0) + filter(samples[at] ?? 0) ** 2 / perTick;
      }
    }
    this.#count += samples.length;
  }

  /** As `parseLoudness` reads it: the seconds, and then each band at a byte a tick. */
  toBytes(): Uint8Array {
    // A tick is about one period of a deep voice, so each is blended with its neighbours.
    const levels = this.#bands.flatMap(({ energies }) =>
      Array.from(energies, (energy = 0, tick) => {
        const blended = energy / 2 + ((energies[tick - 1] ?? 0) + (energies[tick + 1] ?? 0)) / 4;
        return Math.round(-Math.min(0, Math.max(QUIETEST, 10 * Math.log10(blended))));
      }),
    );
    const bytes = new Uint8Array(HEADER_BYTES + levels.length);
    new DataView(bytes.buffer).setFloat64(0, this.#count / this.#sampleRate);
    bytes.set(levels, HEADER_BYTES);
    return bytes;
  }
}

export function parseLoudness(bytes: Uint8Array): Loudness {
  const ticks = (bytes.length - HEADER_BYTES) / CUTOFFS.length;
  const band = (index: number) =>
    Array.from(bytes.subarray(HEADER_BYTES + index * ticks, HEADER_BYTES + (index + 1) * ticks), (byte) => -byte);
  const seconds = new DataView(bytes.buffer, bytes.byteOffset).getFloat64(0);
  return { seconds, whole: band(0), middle: band(1), high: band(2) };
}

/** The loudest level between two times in seconds. */
export const peakOf = ({ whole }: Loudness, { start, end }: { readonly start: number; readonly end: number }): number =>
  whole
    .slice(Math.floor(start * TICKS_A_SECOND), Math.ceil(end * TICKS_A_SECOND))
    .reduce((most, level) => Math.max(most, level), QUIETEST);

/** A second-order Butterworth filter. `cutoff` is a share of the sample rate. */
function highPass(cutoff: number): (sample: number) => number {
  const warped = Math.tan(Math.PI * cutoff);
  const gain = 1 / (1 + Math.SQRT2 * warped + warped ** 2);
  const [first, second] = [2 * (warped ** 2 - 1) * gain, (1 - Math.SQRT2 * warped + warped ** 2) * gain];
  const state = new Float64Array(2);
  return (sample) => {
    const output = gain * sample + (state[0] ?? 0);
    state[0] = (state[1] ?? 0) - 2 * gain * sample - first * output;
    state[1] = gain * sample - second * output;
    return output;
  };
}
