import { addChildren, type Draft, thingNamed } from '../../../edit/index.js';
import type { Input } from '../../../fairground/index.js';
import { type Element, frameValue, textOf } from '../../../schema/index.js';
import type { Player } from '../picture/player.js';
import { tell } from '../ui/notices.js';
import { tracked } from '../ui/tracked.js';
import { markupOf } from './markup.js';
import type { Work } from './work.js';

/** What a game needs of the editor. */
interface Host {
  readonly work: Work;
  readonly player: Player;
  readonly frame: number;
  take: Take | undefined;
  preview: Draft | undefined;
  halt(): void;
}

/**
 * One game, played while the movie runs. What the player does is written into the scene as cues, and the page shows
 * that scene, so a recording is exactly what was on the screen. It starts afresh: later cues are left out.
 */
export class Take {
  @tracked accessor draft: Draft;
  readonly isRecording: boolean;
  readonly hint: string;
  readonly #editor: Host;
  readonly #name: string;
  /** The work that it started from. */
  readonly #origin: Uint8Array;
  #cues = 0;

  private constructor(editor: Host, name: string, isRecording: boolean) {
    const { draft } = editor.work;
    const { fps } = draft.stage.settings;
    const isLater = (child: Element) => (frameValue.parse(textOf(child, 'frame') ?? '', fps) ?? 0) > editor.frame;
    this.draft = addChildren(draft, name, [], isLater);
    this.isRecording = isRecording;
    this.hint = thingNamed(draft, name).thing.controls?.hint ?? '';
    this.#editor = editor;
    this.#name = name;
    this.#origin = draft.bytes;
  }

  static begin(editor: Host, name: string, isRecording: boolean): void {
    const { player } = editor;
    editor.halt();
    player.isLooping = false;
    if (player.frame >= player.range.to) player.seek(0);
    editor.take = new Take(editor, name, isRecording);
    player.play();
  }

  /** The scene as it would be after an input. */
  after(input: Input, frame: number): Draft {
    const cues = this.draft.stage.cuesFor(thingNamed(this.draft, this.#name), input, frame);
    return cues.length === 0 ? this.draft : addChildren(this.draft, this.#name, cues.map(markupOf));
  }

  give(input: Input, frame = this.#editor.frame): void {
    const before = thingNamed(this.draft, this.#name).element.children.length;
    this.draft = this.after(input, frame);
    this.#cues += thingNamed(this.draft, this.#name).element.children.length - before;
  }

  /** Whether the movie has stopped under it, or the file has changed. */
  get isOver(): boolean {
    return !this.#editor.player.isPlaying || !this.#editor.work.holds(this.#origin);
  }

  end(): void {
    const { work, player } = this.#editor;
    this.#editor.take = undefined;
    this.#editor.preview = undefined;
    player.pause();
    if (!this.isRecording) return;
    if (!work.holds(this.#origin)) tell('The scene changed on disk, so the game was not recorded.');
    else if (this.#cues === 0) tell('Nothing was played, so nothing was recorded.');
    else {
      work.commit(this.draft);
      tell(`Recorded ${this.#cues} ${this.#cues === 1 ? 'cue' : 'cues'} for ${this.#name}.`);
    }
  }
}
