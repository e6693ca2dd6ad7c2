import { EventEmitter, once } from 'node:events';
import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import {
  Disk,
  digestOf,
  examineProject,
  NO_FILE,
  packagePath,
  type ReadOptions,
  SpeechFiles,
} from '../assets/index.js';
import { decodeText } from '../document/index.js';
import { InputError, LIMITS, messageOf, type Problem } from '../schema/index.js';
import type { Fault, State } from './protocol.js';
import { Shelf } from './shelf.js';

/** Polling sees what `fs.watch` misses: saves by renaming, files that do not exist yet, and network drives. */
const POLL_MS = 50;
/** Characters shown on each side of a fault, since a course file is one long line. */
const EXCERPT_REACH = 70;
const MOST_FAULTS = 20;

/** A scene on disk, read again whenever it or a file that it names changes. */
export class WatchedScene {
  readonly file: string;
  readonly options: ReadOptions;
  /** For lines that the page asks for, saved or not. */
  readonly speech: SpeechFiles;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** Files beside the scene that the page has imported, and that only its unsaved work may name. */
  readonly #imported = new Set<string>();
  #state: State = { version: '' };
  #shelf: Shelf | undefined;
  #stamps = new Map<string, string>();
  #reading: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  private constructor(file: string, options: ReadOptions) {
    this.file = file;
    this.options = options;
    this.speech = SpeechFiles.open(options);
  }

  /** A scene with faults opens all the same, to be mended while the page shows them. One that cannot be read does not. */
  static async open(file: string, options: ReadOptions): Promise<WatchedScene> {
    const watched = new WatchedScene(file, options);
    await watched.refresh();
    const { scene } = watched.#state;
    if (scene?.onDisk === NO_FILE) throw new InputError(scene.faults);
    watched.#timer = setInterval(() => watched.#poll(), POLL_MS);
    return watched;
  }

  get(key: string): Uint8Array | undefined {
    return this.#shelf?.get(key);
  }

  /** The state, once its version is not `seen`. */
  async state(seen: string | null, signal: AbortSignal): Promise<State> {
    while (this.#state.version === seen) await once(this.#changes, 'change', { signal });
    return this.#state;
  }

  /** Reads the scene now. Readings run one at a time, so an older one never has the last word. */
  refresh(): Promise<void> {
    this.#reading = this.#reading.then(() => this.#read());
    return this.#reading;
  }

  /** Adds a file beside the scene to those that the page may have. */
  offer(name: string): Promise<void> {
    this.#imported.add(name);
    return this.refresh();
  }

  close(): void {
    clearInterval(this.#timer);
    this.speech.trim();
  }

  #poll(): void {
    if (![...this.#stamps].some(([file, stamp]) => stampOf(file) !== stamp)) return;
    this.#stamps = stampsOf(this.#stamps.keys());
    void this.refresh();
  }

  async #read(): Promise<void> {
    const { file, options } = this;
    // Taken first: a change during the reading then brings another, and so does a file that is newly named.
    const before = stampsOf([file, ...this.#stamps.keys()]);
    const { disk, errors } = await this.#examine();
    const inputs = [file, ...disk.inputs, ...(options.images === undefined ? [] : [options.images])];
    const watched = inputs.filter((input) => !OWN_FOLDERS.some((folder) => input.startsWith(folder)));
    this.#stamps = new Map(watched.map((input) => [input, before.get(input) ?? '']));

    const bytes = bytesOf(disk, file);
    const scene = {
      path: resolve(file),
      name: basename(file),
      request: { file, cast: options.cast, stage: options.stage, set: options.set },
      allow: options.allow ?? [],
      onDisk: bytes ? digestOf(bytes) : NO_FILE,
      isMissing: stampOf(file) === NO_FILE,
      faults: errors.slice(0, MOST_FAULTS).map((error) => withExcerpt(error, disk)),
    };
    const content = { scene, ...(this.#shelf && { files: this.#shelf.list }) };
    this.#state = { ...content, version: digestOf(Buffer.from(JSON.stringify(content))) };
    this.#changes.emit('change');
  }

  async #examine(): Promise<{ disk: Disk; errors: readonly Problem[] }> {
    try {
      const { disk, errors } = await examineProject(this.file, this.options);
      for (const name of this.#imported) bytesOf(disk, disk.resolve(this.file, name));
      if (errors.length === 0) this.#shelf = new Shelf(disk);
      return { disk, errors };
    } catch (error) {
      return { disk: new Disk(), errors: [{ code: 'bad-scene', message: messageOf(error) }] };
    }
  }
}

const OWN_FOLDERS = ['images/', 'library/', 'dist/'].map(packagePath);

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return NO_FILE;
  }
}

const stampsOf = (files: Iterable<string>) => new Map([...files].map((file) => [file, stampOf(file)]));

function bytesOf(disk: Disk, file: string): Uint8Array | undefined {
  try {
    return disk.read(file, LIMITS.fileBytes);
  } catch {
    return undefined;
  }
}

function withExcerpt(problem: Problem, disk: Disk): Fault {
  const { file, line, column = 1 } = problem;
  const bytes = file !== undefined && line !== undefined ? bytesOf(disk, file) : undefined;
  const text = bytes && decodeText(bytes).text.split(/\r\n?|\n/, line)[(line ?? 1) - 1];
  const excerpt = text?.slice(Math.max(0, column - EXCERPT_REACH), column + EXCERPT_REACH).trim();
  return excerpt ? { ...problem, excerpt } : problem;
}
