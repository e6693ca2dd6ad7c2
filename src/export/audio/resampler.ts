import { CHANNELS } from './score.js';

/** Zero crossings of the sinc on each side. */
const LOBES = 8;
/** Positions between two samples for which the filter is worked out. */
const PHASES = 1024;

/** Changes the rate of stereo sound with a Hann-windowed sinc. It keeps no state, so any stretch can be asked for. */
export class Resampler {
  readonly #step: number;
  readonly #reach: number;
  readonly #weights: Float32Array;

  /** `step` is how many source samples pass in one of the result. */
  constructor(step: number) {
    const cutoff = Math.min(1, 1 / step);
    const reach = Math.ceil(LOBES / cutoff);
    const taps = 2 * reach;
    this.#step = step;
    this.#reach = reach;
    this.#weights = Float32Array.from({ length: PHASES * taps }, (_, index) => {
      const distance = (index % taps) - reach + 1 - Math.floor(index / taps) / PHASES;
      const angle = Math.PI * distance * cutoff;
      return (
        cutoff * (angle === 0 ? 1 : Math.sin(angle) / angle) * (0.5 + 0.5 * Math.cos((Math.PI * distance) / reach))
      );
    });
  }

  read(start: number, count: number, source: (start: number, count: number) => Float32Array): Float32Array {
    const weights = this.#weights;
    const taps = 2 * this.#reach;
    const first = Math.floor(start * this.#step);
    const input = source(first - this.#reach + 1, Math.ceil(count * this.#step) + taps + 1);
    const output = new Float32Array(count * CHANNELS);
    for (let index = 0; index < count; index++) {
      const position = (start + index) * this.#step - first;
      let from = Math.floor(position) * CHANNELS;
      let [left, right] = [0, 0];
      for (let tap = Math.floor((position % 1) * PHASES) * taps, end = tap + taps; tap < end; tap++) {
        left += (input[from++] ?? 0) * (weights[tap] ?? 0);
        right += (input[from++] ?? 0) * (weights[tap] ?? 0);
      }
      output[index * CHANNELS] = left;
      output[index * CHANNELS + 1] = right;
    }
    return output;
  }
}
