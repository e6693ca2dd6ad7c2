import { CHANNELS, type Interval, SAMPLE_RATE } from './format.js';

/** Zero crossings of the sinc on each side. */
const LOBES = 8;
/** Positions between two samples for which the filter is worked out. */
const PHASES = 1024;

/** How many samples of a sound the filter reads on each side. */
const reachOf = (sampleRate: number) => Math.ceil(LOBES * Math.max(1, sampleRate / SAMPLE_RATE));

/** The source samples that are needed to produce an interval of output. */
export function inputOf(output: Interval, sampleRate: number): Interval {
  if (sampleRate === SAMPLE_RATE) return output;
  const [step, reach] = [sampleRate / SAMPLE_RATE, reachOf(sampleRate)];
  return { start: Math.floor(output.start * step) - reach + 1, end: Math.floor((output.end - 1) * step) + reach + 1 };
}

/** Brings stereo sound to the rate of the mix with a Hann-windowed sinc. It keeps no state, so any stretch can be asked for. */
export class Resampler {
  /** Source samples per output sample. */
  readonly #step: number;
  readonly #taps: number;
  readonly #weights: Float32Array;

  constructor(sampleRate: number) {
    const cutoff = Math.min(1, SAMPLE_RATE / sampleRate);
    const reach = reachOf(sampleRate);
    const taps = 2 * reach;
    this.#step = sampleRate / SAMPLE_RATE;
    this.#taps = taps;
    this.#weights = Float32Array.from({ length: PHASES * taps }, (_, index) => {
      const distance = (index % taps) - reach + 1 - Math.floor(index / taps) / PHASES;
      const angle = Math.PI * distance * cutoff;
      return (
        cutoff * (angle === 0 ? 1 : Math.sin(angle) / angle) * (0.5 + 0.5 * Math.cos((Math.PI * distance) / reach))
      );
    });
  }

  /** `input` holds the `inputOf` the interval. */
  resample(input: Float32Array, { start, end }: Interval): Float32Array {
    const weights = this.#weights;
    const taps = this.#taps;
    const step = this.#step;
    const first = Math.floor(start * step);
    const output = new Float32Array((end - start) * CHANNELS);
    for (let index = 0; index < end - start; index++) {
      const position = (start + index) * step - first;
      const whole = Math.floor(position);
      let from = whole * CHANNELS;
      let left = 0;
      let right = 0;
      for (let tap = Math.floor((position - whole) * PHASES) * taps, last = tap + taps; tap < last; tap++) {
        const weight = weights[tap] ?? 0;
        left += (input[from++] ?? 0) * weight;
        right += (input[from++] ?? 0) * weight;
      }
      output[index * CHANNELS] = left;
      output[index * CHANNELS + 1] = right;
    }
    return output;
  }
}
