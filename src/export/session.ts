import { chooseEncoder } from './encoders/choose.js';
import type { EncoderId } from './encoders/encoder.js';
import type { EncoderChoice, VideoName } from './formats.js';
import type { ExportOptions } from './options.js';
import { targetFor } from './target.js';
import { Worker } from './workers/worker.js';

export interface SessionOptions extends ExportOptions {
  /** With one, the export leaves it to the caller to close that and to trim the cache. */
  readonly session?: ExportSession | undefined;
  /** From `startWorkerFor`. An export with no session takes it as its first. */
  readonly earlyWorker?: Worker | undefined;
}

/** Starts a worker if an export is likely to need one, so that it loads while the scene is read. The caller stops it. */
export function startWorkerFor(options: Parameters<typeof targetFor>[0]): Worker | undefined {
  try {
    return ['video', 'sequence'].includes(targetFor(options).kind) ? new Worker() : undefined;
  } catch {
    // The export reports it, after any fault of the scene.
    return undefined;
  }
}

/** What exports that follow one another can share: workers, with the art that they have decoded, and the encoders found. */
export class ExportSession {
  readonly #workers: Worker[];
  readonly #encoders = new Map<string, EncoderId>();

  constructor(earlyWorker?: Worker) {
    this.#workers = earlyWorker ? [earlyWorker] : [];
  }

  workers(count: number): Worker[] {
    while (this.#workers.length < count) this.#workers.push(new Worker());
    return this.#workers.slice(0, count);
  }

  async encoder(format: VideoName, choice: EncoderChoice, signal?: AbortSignal): Promise<EncoderId> {
    const key = `${format} ${choice}`;
    const encoder = this.#encoders.get(key) ?? (await chooseEncoder(format, choice, signal));
    this.#encoders.set(key, encoder);
    return encoder;
  }

  /** Stops the workers, whatever they are doing, and resolves when they are gone. */
  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }
}
