import { decodeWave, type Wave } from '../speech/index.js';
import { toStereo } from './downmix.js';
import { type Pcm, SAMPLE_RATE } from './format.js';

/** How many lines are kept decoded. */
const MOST_KEPT = 32;
const SILENCE: Wave = { sampleRate: SAMPLE_RATE, samples: new Float32Array() };

/** Synthesized lines as sounds. Each is fetched when the mixer comes to it, so a long film's are never all in memory. */
export class SpokenSounds {
  readonly #bytesOf: (asset: string) => Uint8Array | undefined;
  readonly #waves = new Map<string, Wave>();

  /** A line is silent for as long as `bytesOf` gives nothing for it. */
  constructor(bytesOf: (asset: string) => Uint8Array | undefined) {
    this.#bytesOf = bytesOf;
  }

  pcmOf(asset: string): Pcm {
    const wave = () => this.#waveOf(asset);
    return {
      get sampleRate() {
        return wave().sampleRate;
      },
      get length() {
        return wave().samples.length;
      },
      read: ({ start, end }) => toStereo([wave().samples.subarray(start, end)]),
    };
  }

  #waveOf(asset: string): Wave {
    const kept = this.#waves.get(asset);
    const bytes = kept ? undefined : this.#bytesOf(asset);
    if (!bytes) return kept ?? SILENCE;
    const wave = decodeWave(bytes);
    this.#waves.set(asset, wave);
    const [oldest] = this.#waves.keys();
    if (this.#waves.size > MOST_KEPT && oldest !== undefined) this.#waves.delete(oldest);
    return wave;
  }
}
