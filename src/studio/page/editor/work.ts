import { Draft } from '../../../edit/index.js';
import type { SceneState } from '../../protocol.js';
import { putScene } from '../link/server.js';
import type { Supplies } from '../link/supplies.js';
import { tracked } from '../ui/tracked.js';
import { type Autosave, forget, keep, recall } from './autosave.js';

const MOST_UNDO_STEPS = 500;

const areSame = (one: Uint8Array, other: Uint8Array | undefined) =>
  one === other || (one.length === other?.length && one.every((byte, index) => byte === other[index]));

/** The scene as it is being edited, its history, and how it stands to the file on disk. */
export class Work {
  @tracked accessor scene: SceneState;
  @tracked accessor supplies: Supplies;
  @tracked accessor draft: Draft;
  /** Whether the draft differs from the file as it was last read or saved. */
  @tracked accessor isDirty = false;
  /** Whether a reload of the page would lose the draft. */
  isAtRisk = false;
  /** Unsaved work that can no longer be drawn, as when an image that it names is gone. */
  @tracked accessor stranded: Uint8Array | undefined;
  /** The file as it was last read or saved, and the fingerprint of the one that the draft was edited from. */
  @tracked accessor #disk: Autosave;
  @tracked accessor #base: string;
  #saving: Uint8Array | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();
  @tracked accessor #past: Autosave[] = [];
  @tracked accessor #future: Autosave[] = [];

  constructor(scene: SceneState, supplies: Supplies) {
    this.scene = scene;
    this.supplies = supplies;
    this.#disk = this.#readDisk();
    this.draft = this.#draftOf(this.#disk.bytes);
    const kept = recall(scene.path) ?? this.#disk;
    this.#base = kept.base;
    if (!areSame(kept.bytes, this.#disk.bytes)) this.#past = [this.#disk];
    this.#resume(kept.bytes);
  }

  /** Whether both the draft and the file on disk have changed. */
  get hasClash(): boolean {
    return this.#base !== this.#disk.base;
  }

  /** Whether the draft is these bytes. Each change on disk, even to an image, gives a new `draft`. */
  holds(bytes: Uint8Array): boolean {
    return areSame(this.draft.bytes, bytes);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Takes in a change on disk. It replaces the draft only if that has no unsaved edits. */
  receive(scene: SceneState, supplies: Supplies): void {
    this.scene = scene;
    this.supplies = supplies;
    // What was just saved may be at fault under --strict, and the files then still hold the version before it.
    if (scene.onDisk !== this.#disk.base) this.#disk = this.#readDisk();
    const isOurs = areSame(this.#disk.bytes, this.#saving);
    if (isOurs) this.#rebase(this.#disk.base);
    if (this.isDirty || isOurs) this.#resume(this.draft.bytes);
    else this.#follow();
  }

  /** Reads the draft again, now that more of its files have come. */
  reread(): void {
    this.draft = this.#draftOf(this.draft.bytes);
  }

  commit(draft: Draft): void {
    if (this.holds(draft.bytes)) return;
    this.#past = [...this.#past, this.#now].slice(-MOST_UNDO_STEPS);
    this.#future = [];
    this.#become(draft);
  }

  undo(): void {
    [this.#past, this.#future] = this.#step(this.#past, this.#future);
  }

  redo(): void {
    [this.#future, this.#past] = this.#step(this.#future, this.#past);
  }

  /** Settles a clash for the file on disk. Undo brings back the draft, and the clash with it. */
  takeTheirs(): void {
    this.commit(this.#draftOf(this.#disk.bytes));
  }

  /** Refused unless the file is the one that the draft was edited from, or else has the fingerprint `over`. */
  save(over?: string): Promise<void> {
    const saved = this.#lastSave.then(async () => {
      const { bytes } = this.draft;
      this.#saving = bytes;
      const base = await putScene(bytes, over ?? this.#base).finally(() => {
        this.#saving = undefined;
      });
      this.#disk = { bytes, base };
      this.#rebase(base);
      this.#become(this.draft);
    });
    this.#lastSave = saved.catch(() => undefined);
    return saved;
  }

  /** Once the file is one that this page saved, every step of the history may be saved over it. */
  #rebase(base: string): void {
    this.#base = base;
    this.#past = this.#past.map(({ bytes }) => ({ bytes, base }));
    this.#future = this.#future.map(({ bytes }) => ({ bytes, base }));
  }

  /** Undo would otherwise take back another program's edit along with one of ours. */
  #follow(): void {
    if (!this.holds(this.#disk.bytes)) [this.#past, this.#future] = [[], []];
    this.#become(this.#draftOf(this.#disk.bytes));
  }

  #resume(bytes: Uint8Array): void {
    try {
      this.#become(this.#draftOf(bytes));
    } catch {
      this.stranded = bytes;
      this.#follow();
    }
  }

  get #now(): Autosave {
    return { bytes: this.draft.bytes, base: this.#base };
  }

  /** Goes to the last step of `from`, and returns both lists as they then are. */
  #step(from: Autosave[], to: Autosave[]): [from: Autosave[], to: Autosave[]] {
    const step = from.at(-1);
    if (!step) return [from, to];
    const [draft, left] = [this.#draftOf(step.bytes), this.#now];
    this.#base = step.base;
    this.#become(draft);
    return [from.slice(0, -1), [...to, left]];
  }

  #become(draft: Draft): void {
    const { path } = this.scene;
    this.draft = draft;
    this.isDirty = !areSame(draft.bytes, this.#disk.bytes);
    if (!this.isDirty) this.#base = this.#disk.base;
    if (!this.isDirty && !this.stranded) forget(path);
    this.isAtRisk = this.isDirty && !keep(path, this.#now);
  }

  #draftOf(bytes: Uint8Array): Draft {
    return new Draft(this.supplies.files, this.scene.request, bytes);
  }

  #readDisk(): Autosave {
    const { file } = this.scene.request;
    return { bytes: this.supplies.files.read(file), base: this.supplies.fingerprints.get(file) ?? '' };
  }
}
