import { writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Disk, digestOf, type ReadOptions, saveScene } from '../assets/index.js';
import { Draft, relocated } from '../edit/index.js';
import { writeWhole } from '../export/index.js';
import { InputError } from '../schema/index.js';
import type { SceneInput } from './scene-input.js';

const UNTITLED = 'untitled.anim';

/** The latest draft of a scene, the file that it belongs to, and whether it has been saved. */
export class SceneStore {
  draft: Draft;
  #file: string;
  #disk: Disk;
  readonly #options: ReadOptions;
  /** Whether a caller chose `file`. */
  #isNamed: boolean;
  /** The digest of what was last read from `file` or written to it. */
  #onDisk: string | undefined;

  private constructor(file: string, disk: Disk, draft: Draft, options: ReadOptions, isNamed: boolean) {
    this.#file = file;
    this.#disk = disk;
    this.draft = draft;
    this.#options = options;
    this.#isNamed = isNamed;
  }

  static async open(file: string, options: ReadOptions): Promise<SceneStore> {
    const disk = Disk.forScene(file, options);
    const store = new SceneStore(file, disk, await disk.settle(() => draftOf(disk, file, options)), options, true);
    store.#onDisk = digestOf(store.draft.bytes);
    return store;
  }

  /** With no `path`, the files that it names are found from the root, or else from the working folder. */
  static fromBytes(bytes: Uint8Array, path: string | undefined, options: ReadOptions): SceneStore {
    const file = path ?? join(options.root ?? '', UNTITLED);
    const disk = Disk.forScene(file, options, bytes);
    return new SceneStore(file, disk, draftOf(disk, file, options), options, path !== undefined);
  }

  get input(): SceneInput {
    const { bytes } = this.draft;
    return { file: this.#file, bytes, options: this.#options, isUnsaved: digestOf(bytes) !== this.#onDisk };
  }

  get file(): string {
    return this.#file;
  }

  async save(path = this.#isNamed ? this.#file : undefined): Promise<void> {
    if (path === undefined) throw new InputError('the scene has no file yet; give "save" a path');
    if (this.#onDisk === undefined || resolve(path) !== resolve(this.#file)) return this.#saveAs(path);
    const { bytes } = this.draft;
    await saveScene(this.#file, bytes, this.#onDisk);
    this.#onDisk = digestOf(bytes);
  }

  /** It is read again before it is written, so that a scene which would not work in its new place is never saved. */
  async #saveAs(file: string): Promise<void> {
    const before = this.draft;
    const bytes = this.#movedTo(file, before);
    const disk = Disk.forScene(file, this.#options, bytes);
    const draft = await disk.settle(() => draftOf(disk, file, this.#options));
    const inputs = this.#disk.inputs.filter((input) => input !== this.#file);
    await writeWhole(file, inputs, (hidden) => writeFile(hidden, bytes));
    // An edit that was made during the wait is kept, though it is not saved.
    this.draft = this.draft === before ? draft : draftOf(disk, file, this.#options, this.#movedTo(file, this.draft));
    [this.#file, this.#disk, this.#isNamed, this.#onDisk] = [file, disk, true, digestOf(bytes)];
  }

  #movedTo(file: string, draft: Draft): Uint8Array {
    const [from, to] = [resolve(dirname(this.#file)), resolve(dirname(file))];
    if (from === to) return draft.bytes;
    return relocated(draft, (typed) => {
      const path = typed.trim().replaceAll('\\', '/');
      return isAbsolute(path) ? typed : relative(to, join(from, path)).replaceAll(sep, '/');
    });
  }
}

const draftOf = (disk: Disk, file: string, { cast, set }: ReadOptions, bytes?: Uint8Array) =>
  new Draft(disk, { file, cast, set }, bytes);
