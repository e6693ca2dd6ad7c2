import { measureRecording } from '../../audio/decoding/index.js';
import { NotReady } from '../../document/index.js';
import { MachineError } from '../../schema/index.js';
import { loudnessName, parseSpeechName, soundName } from '../../speech/index.js';
import { type Cache, startKey } from '../cache.js';
import { speak, transcribe } from './synthesizer.js';

/** Makes the files that `speech/names.ts` describes, or takes them from the cache. */
export class SpeechFiles {
  readonly cache: Cache | undefined;
  /** By file, each recording's loudness or what is wrong with it. */
  readonly #measures = new Map<string, Uint8Array | Error>();
  readonly #waiting = new Set<string>();
  #hasStored = false;

  constructor(cache: Cache | undefined) {
    this.cache = cache;
  }

  /** Gives undefined for any other name. Throws `NotReady` for a recording that `measure` has yet to measure. */
  read(name: string): Uint8Array | undefined {
    const wanted = parseSpeechName(name);
    if (!wanted) return undefined;
    if (wanted.kind === 'loudness') return this.#loudnessOf(wanted.file);
    const cached = this.cache?.get(keyOf(name));
    if (cached) return cached;
    const spoken = speak(wanted);
    this.#store(soundName(wanted), spoken.file);
    if (wanted.kind === 'sound') return spoken.file;
    return this.#store(name, Buffer.from(JSON.stringify(transcribe(wanted.text, spoken))));
  }

  /** Measures the recordings that have been asked for, one at a time. Resolves to whether there were any. */
  async measure(bytesOf: (file: string) => Uint8Array): Promise<boolean> {
    const files = [...this.#waiting];
    this.#waiting.clear();
    for (const file of files) {
      try {
        const bytes = bytesOf(file);
        this.#measures.set(file, this.cache?.get(keyOf(bytes)) ?? this.#store(bytes, await measureRecording(bytes)));
      } catch (error) {
        if (error instanceof MachineError || !(error instanceof Error)) throw error;
        this.#measures.set(file, error);
      }
    }
    return files.length > 0;
  }

  /** Keeps the cache under its cap, if anything was added to it. */
  trim(): void {
    if (this.#hasStored) this.cache?.trim();
    this.#hasStored = false;
  }

  #loudnessOf(file: string): Uint8Array {
    const measure = this.#measures.get(file);
    if (measure instanceof Uint8Array) return measure;
    if (!measure) this.#waiting.add(file);
    throw measure ?? new NotReady(loudnessName(file));
  }

  #store(source: string | Uint8Array, bytes: Uint8Array): Uint8Array {
    this.cache?.put(keyOf(source), bytes);
    this.#hasStored = true;
    return bytes;
  }
}

/** Of what is made from a name, or from a recording's bytes. */
const keyOf = (source: string | Uint8Array) =>
  startKey(typeof source === 'string' ? 'speech' : 'loudness')
    .update(source)
    .digest('hex');
