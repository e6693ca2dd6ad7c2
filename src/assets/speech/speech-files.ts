import { setImmediate } from 'node:timers/promises';
import { measureRecording } from '../../audio/decoding/index.js';
import { NotReady } from '../../document/index.js';
import { MachineError } from '../../schema/index.js';
import { type Delivery, parseSpeechName, soundName, transcriptName } from '../../speech/index.js';
import { type Cache, type CacheChoice, cacheIn, startKey } from '../cache.js';
import { speak, transcribe } from './synthesizer.js';

/** Makes the files that `speech/names.ts` describes, or takes them from the cache. */
export class SpeechFiles {
  readonly cache: Cache | undefined;
  /** By name, what was made between readings, or why it could not be. */
  readonly #made = new Map<string, Uint8Array | Error>();
  readonly #waiting = new Set<string>();
  #isSettling = false;
  #hasStored = false;

  constructor(cache: Cache | undefined) {
    this.cache = cache;
  }

  static open({ cache, cacheDir }: CacheChoice): SpeechFiles {
    return new SpeechFiles(cache === false ? undefined : cacheIn(cacheDir));
  }

  /** Gives undefined for any other name. Throws `NotReady` for what `settle` has yet to make. */
  read(name: string): Uint8Array | undefined {
    const { kind } = parseSpeechName(name) ?? {};
    if (kind !== 'loudness' && !(kind === 'transcript' && this.#isSettling)) return this.synthesized(name);
    const made = this.#made.get(name) ?? (kind === 'transcript' ? this.cache?.get(keyOf(name)) : undefined);
    if (made instanceof Uint8Array) return made;
    if (!made) this.#waiting.add(name);
    throw made ?? new NotReady(name);
  }

  /** A line's sound or transcript, at once. Gives undefined for any other name, so it never opens a named file. */
  synthesized(name: string): Uint8Array | undefined {
    const wanted = parseSpeechName(name);
    if (!wanted || wanted.kind === 'loudness') return undefined;
    return this.cache?.get(keyOf(name)) ?? this.#speak(wanted);
  }

  /**
   * Reads a scene with `read`, makes what it found missing, and reads it again. A recording cannot be measured during
   * a reading, and a long script would keep the program from answering for minutes.
   */
  async settle<Reading>(
    read: () => Reading,
    bytesOf: (file: string) => Uint8Array,
    signal?: AbortSignal,
  ): Promise<Reading> {
    for (;;) {
      const reading = this.#attempt(read);
      // One that lacks a line's length may fail for that reason alone.
      await reading.catch(() => undefined);
      if (this.#waiting.size === 0) return reading.finally(() => this.trim());
      for (const name of this.#waiting) {
        await setImmediate();
        signal?.throwIfAborted();
        this.#made.set(name, await this.#make(name, bytesOf).catch(keptIfBadInput));
        this.#waiting.delete(name);
      }
    }
  }

  /** Keeps the cache under its cap, if anything was added to it. */
  trim(): void {
    if (this.#hasStored) this.cache?.trim();
    this.#hasStored = false;
  }

  async #attempt<Reading>(read: () => Reading): Promise<Reading> {
    this.#isSettling = true;
    try {
      return read();
    } finally {
      this.#isSettling = false;
    }
  }

  async #make(name: string, bytesOf: (file: string) => Uint8Array): Promise<Uint8Array> {
    const wanted = parseSpeechName(name);
    if (wanted && wanted.kind !== 'loudness') return this.#speak(wanted);
    const bytes = bytesOf(wanted?.file ?? name);
    return this.cache?.get(keyOf(bytes)) ?? this.#store(bytes, await measureRecording(bytes));
  }

  #speak(wanted: Delivery & { readonly kind: 'sound' | 'transcript' }): Uint8Array {
    const spoken = speak(wanted);
    this.#store(soundName(wanted), spoken.file);
    if (wanted.kind === 'sound') return spoken.file;
    return this.#store(transcriptName(wanted), Buffer.from(JSON.stringify(transcribe(spoken))));
  }

  #store(source: string | Uint8Array, bytes: Uint8Array): Uint8Array {
    this.cache?.put(keyOf(source), bytes);
    this.#hasStored = true;
    return bytes;
  }
}

/** What is wrong with a line's own file is reported at that line, by the next reading. */
function keptIfBadInput(error: unknown): Error {
  if (error instanceof MachineError || !(error instanceof Error)) throw error;
  return error;
}

/** The cache key of what is made from a name, or from a recording's bytes. */
const keyOf = (source: string | Uint8Array) =>
  startKey(typeof source === 'string' ? 'speech' : 'loudness')
    .update(source)
    .digest('hex');
