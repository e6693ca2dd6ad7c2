import { decodeWave, type Wave } from '../speech/index.js';
import { toStereo } from './downmix.js';
import type { Pcm } from './format.js';

/** How many lines are kept decoded. */
const MOST_KEPT = 32;

/** Synthesized lines as sounds. Each is fetched when the mixer comes to it, so a long film's are never all in memory. */
export class SpokenSounds {
  readonly #bytesOf: (asset: string) => Uint8Array;
  readonly #waves = new Map<string, Wave>();

  constructor(bytesOf: (asset: string) => Uint8Array) {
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
    const wave = this.#waves.get(asset) ?? decodeWave(this.#bytesOf(asset));
    this.#waves.set(asset, wave);
    const [oldest] = this.#waves.keys();
    if (this.#waves.size > MOST_KEPT && oldest !== undefined) this.#waves.delete(oldest);
    return wave;
  }
}
