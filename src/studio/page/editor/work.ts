import { batch } from '@preact/signals';
import type { Side } from '../../../document/index.js';
import { Draft, mergeInto } from '../../../edit/index.js';
import { InputError } from '../../../schema/index.js';
import type { SceneState } from '../../protocol.js';
import { putScene } from '../link/server.js';
import type { Supplies } from '../link/supplies.js';
import { tracked } from '../ui/tracked.js';
import type { Autosave, Version } from './autosave.js';
import { History } from './history.js';

const areSame = (one: Uint8Array, other: Uint8Array | undefined) =>
  one === other || (one.length === other?.length && one.every((byte, index) => byte === other[index]));

/** The scene as it is being edited, its history, and how it stands to the file on disk. */
export class Work {
  readonly autosave: Autosave;
  @tracked accessor scene: SceneState;
  @tracked accessor supplies: Supplies;
  /** The index of the shot that is selected. */
  @tracked accessor shot: number | undefined;
  /** Whether the draft differs from the file as it was last read or saved. */
  @tracked accessor isDirty = false;
  /** Unsaved work that can no longer be drawn, as when an image that it names is gone. */
  @tracked accessor stranded: Uint8Array | undefined;
  /** In a clash, what both sides have changed. It is empty if their edits cannot be merged at all. */
  @tracked accessor conflicts: readonly string[] = [];
  /** The file as it was last read or saved, and the one that the draft was edited from. */
  @tracked accessor #disk: Version;
  @tracked accessor #origin: Omit<Version, 'bytes'>;
  @tracked accessor #latest: Draft;
  readonly #history = new History();
  #isKept = true;
  #saving: Uint8Array | undefined;
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(scene: SceneState, supplies: Supplies, autosave: Autosave) {
    this.autosave = autosave;
    this.scene = scene;
    this.supplies = supplies;
    this.#disk = this.#readDisk();
    this.#latest = this.#draftOf(this.#disk.bytes);
    const kept = autosave.recall() ?? this.#disk;
    this.#origin = kept;
    if (!areSame(kept.bytes, this.#disk.bytes)) this.#history.add(this.#disk);
    this.#resume(kept.bytes);
  }

  /** The scene, with edits going into the selected shot. */
  get draft(): Draft {
    return this.#latest.inShot(this.shot);
  }

  /** Whether the draft and the file on disk have both changed, in ways that do not merge. */
  get hasClash(): boolean {
    return this.#origin.base !== this.#disk.base;
  }

  /** Whether closing the page would lose the draft. */
  get isAtRisk(): boolean {
    return this.isDirty ? !this.#isKept : this.scene.isMissing;
  }

  /** Whether the draft is these bytes. Each change on disk, even to an image, gives a new `draft`. */
  holds(bytes: Uint8Array): boolean {
    return areSame(this.draft.bytes, bytes);
  }

  get canUndo(): boolean {
    return this.#history.previous !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.next !== undefined;
  }

  /** Takes in a change on disk, and merges it with any unsaved edits. */
  receive(scene: SceneState, supplies: Supplies): void {
    batch(() => {
      this.scene = scene;
      this.supplies = supplies;
      // What was just saved may be at fault under --strict, and the files then still hold the version before it.
      if (scene.onDisk !== this.#disk.base && scene.faults.length === 0) this.#disk = this.#readDisk();
      const isOurs = areSame(this.#disk.bytes, this.#saving);
      if (isOurs) this.#rebase();
      if (this.isDirty || isOurs) this.#resume(this.draft.bytes);
      else this.#follow();
    });
  }

  /** Reads the draft again, now that more of its files have come. */
  reread(): void {
    this.#latest = this.#draftOf(this.draft.bytes);
  }

  /** An edit that `amends` the one before is undone together with it. */
  commit(draft: Draft, amends = false): void {
    if (this.holds(draft.bytes)) return;
    batch(() => {
      if (!amends) this.#history.add(this.#now);
      this.#become(draft);
    });
  }

  undo(): void {
    this.#goTo(this.#history.previous, (left) => this.#history.stepBack(left));
  }

  redo(): void {
    this.#goTo(this.#history.next, (left) => this.#history.stepForward(left));
  }

  /** Settles a clash for the file on disk. Undo brings back the draft, and the clash with it. */
  takeTheirs(): void {
    this.commit(this.#draftOf(this.#disk.bytes));
  }

  /** Settles a clash with the edits of both sides, and those of `winner` where they conflict. */
  merge(winner: Side): void {
    const theirs = this.#draftOf(this.#disk.bytes);
    const merged = theirs.patched(this.#mergeOf(theirs, this.#now, winner).patches);
    batch(() => {
      this.#history.add(this.#now);
      this.#origin = this.#disk;
      this.#become(merged);
    });
  }

  /** Refused unless the file is the one that the draft was edited from, has the fingerprint `over`, or is gone. */
  save(over?: string): Promise<void> {
    const saved = this.#lastSave.then(async () => {
      const { bytes } = this.draft;
      const { isMissing, onDisk } = this.scene;
      this.#saving = bytes;
      const base = await putScene(bytes, over ?? (isMissing ? onDisk : this.#origin.base)).finally(() => {
        this.#saving = undefined;
      });
      batch(() => {
        this.#disk = { bytes, base, ancestor: bytes };
        this.#rebase();
        this.#become(this.draft);
      });
    });
    this.#lastSave = saved.catch(() => undefined);
    return saved;
  }

  /** Once the file is one that this page saved, every step of the history may be saved over it. */
  #rebase(): void {
    this.#origin = this.#disk;
    this.#history.rebase(this.#disk);
  }

  /** Undo would otherwise take back another program's edit along with one of ours. */
  #follow(): void {
    if (!this.holds(this.#disk.bytes)) this.#history.clear();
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

  get #now(): Version {
    return { ...this.#origin, bytes: this.draft.bytes };
  }

  #goTo(step: Version | undefined, note: (left: Version) => void): void {
    if (!step) return;
    const draft = this.#draftOf(step.bytes);
    batch(() => {
      note(this.#now);
      this.#origin = step;
      this.#become(draft);
    });
  }

  #become(draft: Draft): void {
    this.#latest = draft;
    if (this.hasClash && !this.holds(this.#disk.bytes)) this.#mergeIfClear();
    this.isDirty = !this.holds(this.#disk.bytes);
    if (!this.isDirty) this.#origin = this.#disk;
    if (!this.isDirty && !this.stranded) this.autosave.forget();
    this.#isKept = this.isDirty && this.autosave.keep(this.#now);
  }

  /** The history is merged too, so that Undo never takes back the other program's edit. */
  #mergeIfClear(): void {
    const theirs = this.#draftOf(this.#disk.bytes);
    try {
      const { patches, conflicts } = this.#mergeOf(theirs, this.#now, 'ours');
      this.conflicts = conflicts;
      if (conflicts.length > 0) return;
      this.#latest = theirs.patched(patches);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.conflicts = [];
      return;
    }
    this.#origin = this.#disk;
    this.#history.merge((step) => {
      const merge = step.ancestor && this.#mergeOf(theirs, step, 'ours');
      return merge?.conflicts.length === 0 ? { ...this.#disk, bytes: theirs.bytesWith(merge.patches) } : undefined;
    });
  }

  #mergeOf(theirs: Draft, { ancestor, bytes }: Version, winner: Side) {
    if (!ancestor) throw new InputError('The file that these edits were made from is no longer known.');
    return mergeInto(theirs, ancestor, bytes, winner);
  }

  #draftOf(bytes: Uint8Array): Draft {
    return new Draft(this.supplies.files, this.scene.request, bytes);
  }

  #readDisk(): Version {
    const { file } = this.scene.request;
    const bytes = this.supplies.files.read(file);
    return { bytes, base: this.supplies.fingerprints.get(file) ?? '', ancestor: bytes };
  }
}
