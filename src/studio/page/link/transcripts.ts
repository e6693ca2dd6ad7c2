import { type Files, NotReady } from '../../../document/index.js';
import { messageOf } from '../../../schema/index.js';
import { parseSpeechName } from '../../../speech/index.js';
import { fetchSpeech } from './server.js';

/** The timing of lines that only unsaved work has, as after a change of voice. The server synthesizes them. */
export class Transcripts {
  /** While some are on their way, it resolves when they have come and the scene has been read again. */
  arrival: Promise<void> | undefined;
  /** By name, each one or why it could not be had. */
  readonly #fetched = new Map<string, Uint8Array | Error>();
  readonly #wanted = new Set<string>();
  readonly #onArrival: () => void;

  /** `onArrival` is called once all that were missed have come, and should read the scene again. */
  constructor(onArrival: () => void) {
    this.#onArrival = onArrival;
  }

  /** The same files, which ask for a transcript that they lack. */
  addTo(files: Files, has: (file: string) => boolean): Files {
    const read = (file: string) =>
      has(file) || parseSpeechName(file)?.kind !== 'transcript' ? files.read(file) : this.#read(file);
    return { ...files, read, borrow: read };
  }

  #read(name: string): Uint8Array {
    const found = this.#fetched.get(name);
    if (found instanceof Uint8Array) return found;
    if (found) throw found;
    this.arrival ??= Promise.resolve().then(() => this.#fetchAll());
    this.#wanted.add(name);
    throw new NotReady(name);
  }

  async #fetchAll(): Promise<void> {
    const failed: string[] = [];
    for (const name of this.#wanted) {
      const found = await fetchSpeech(name).catch((error: unknown) => new Error(messageOf(error)));
      this.#fetched.set(name, found);
      if (found instanceof Error) failed.push(name);
    }
    this.#wanted.clear();
    this.arrival = undefined;
    this.#onArrival();
    // The next edit tries these again.
    for (const name of failed) this.#fetched.delete(name);
  }
}
