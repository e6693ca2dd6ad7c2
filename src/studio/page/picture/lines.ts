import { type MixTrack, type Pcm, SAMPLE_RATE, SpokenSounds } from '../../../audio/index.js';
import { messageOf } from '../../../schema/index.js';
import { isSynthesized } from '../../../speech/index.js';
import { fetchSpeech } from '../link/server.js';
import { complain } from '../ui/notices.js';

/** Samples. Lines that start this soon after the playhead are fetched. */
const AHEAD = 15 * SAMPLE_RATE;

/** The sounds of the synthesized lines near the playhead. */
export class Lines {
  /** Resolves when all that have been asked for have come, or failed to. */
  fetched: Promise<unknown> = Promise.resolve();
  /** By asset. One that is on its way, or could not be had, is undefined. */
  readonly #files = new Map<string, Uint8Array | undefined>();
  /** Those that were mixed as silence because they had not come. */
  readonly #missed = new Set<string>();
  readonly #onLate: () => void;
  readonly #sounds = new SpokenSounds((asset) => {
    if (!this.#files.get(asset)) this.#missed.add(asset);
    return this.#files.get(asset);
  });

  /** `onLate` is called when a line comes after its time, and should mix again. */
  constructor(onLate: () => void) {
    this.#onLate = onLate;
  }

  pcmOf(asset: string): Pcm {
    return this.#sounds.pcmOf(asset);
  }

  /** Fetches the lines that follow a sample of the movie, and forgets the others. */
  prepare(tracks: readonly MixTrack[], time: number): void {
    const near = tracks.filter(({ start, end }) => start < time + AHEAD && end > time - SAMPLE_RATE);
    const assets = new Set(near.map(({ asset }) => asset).filter(isSynthesized));
    for (const asset of this.#files.keys()) if (!assets.has(asset)) this.#files.delete(asset);
    const missing = [...assets].filter((asset) => !this.#files.has(asset));
    if (missing.length > 0) this.fetched = Promise.all([this.fetched, ...missing.map((asset) => this.#fetch(asset))]);
  }

  async #fetch(asset: string): Promise<void> {
    this.#files.set(asset, undefined);
    try {
      this.#files.set(asset, await fetchSpeech(asset));
      if (this.#missed.delete(asset)) this.#onLate();
    } catch (error) {
      complain(`A line cannot be played: ${messageOf(error)}`);
    }
  }
}
