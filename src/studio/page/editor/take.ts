import { batch } from '@preact/signals';
import { addChildren, type Draft, setLength, thingNamed } from '../../../edit/index.js';
import type { Input } from '../../../fairground/index.js';
import { counted, type Element, LIMITS } from '../../../schema/index.js';
import type { Player } from '../picture/player.js';
import { tell } from '../ui/notices.js';
import { tracked } from '../ui/tracked.js';
import { markupOf } from './markup.js';
import type { Work } from './work.js';

/** When a game comes this many seconds near the movie's end, the movie that it is shown in grows by this many. */
const [MARGIN_SECONDS, GROWTH_SECONDS] = [3, 60];
/** How long a game that is won goes on, for its fanfare. */
const CELEBRATION_SECONDS = 2;

/** A recording that ran past the movie's end: the work that holds it, and the length that would show it all. */
export interface Overrun {
  readonly bytes: Uint8Array;
  readonly frames: number;
}

/** What a game needs of the editor. */
interface Host {
  readonly work: Work;
  readonly player: Player;
  readonly frame: number;
  take: Take | undefined;
  preview: Draft | undefined;
  overrun: Overrun | undefined;
  halt(): void;
}

/**
 * One game, played while the movie runs, for as long as the player likes. What the player does is written into the scene
 * as cues, and the page shows that scene, so a recording is exactly what was on the screen.
 */
export class Take {
  /** The scene with the cues so far, as long as it has to be. */
  @tracked accessor draft: Draft;
  /** The game has stopped, and the page shows how it ended. */
  @tracked accessor isOver = false;
  readonly name: string;
  readonly isRecording: boolean;
  readonly hint: string;
  readonly #editor: Host;
  /** Where the playhead was before. */
  readonly #home: number;
  /** The scene with the cues so far, at its own length. */
  #played: Draft;
  /** The work as this game has left it. */
  #kept: Uint8Array;
  #frame: number;
  #finishedAt: number | undefined;
  #cues = 0;

  /** A trial is a new game. A recording goes on from the playhead, without the player's cues from there on. */
  private constructor(editor: Host, name: string, isRecording: boolean) {
    const { draft } = editor.work;
    const { hint = '', start = 0, playersCues = [] } = thingNamed(draft, name).thing.controls ?? {};
    const last = draft.stage.settings.frames - 1;
    this.#frame = isRecording && editor.frame < last ? editor.frame : Math.max(0, Math.min(start, last - 1));
    const dropped = new Set<Element | undefined>(
      playersCues.flatMap(({ frame, element }) => (!isRecording || frame >= this.#frame ? (element.origin ?? []) : [])),
    );
    this.#played = addChildren(draft, name, [], (child) => dropped.has(child));
    this.draft = this.#played;
    this.name = name;
    this.isRecording = isRecording;
    this.hint = hint;
    this.#editor = editor;
    this.#home = editor.frame;
    this.#kept = draft.bytes;
  }

  static begin(editor: Host, name: string, isRecording: boolean): void {
    const { player } = editor;
    editor.halt();
    player.isLooping = false;
    const take = new Take(editor, name, isRecording);
    batch(() => {
      editor.take = take;
      player.seek(take.#frame);
      take.#makeRoom();
      player.play();
    });
  }

  get isPaused(): boolean {
    return !this.isOver && !this.#editor.player.isPlaying;
  }

  /** How the game stands, in a few words. */
  get result(): string {
    return this.#outcome?.summary ?? '';
  }

  get #outcome() {
    return thingNamed(this.draft, this.name).thing.controls?.outcomeAt(this.#editor.frame);
  }

  /** Whether the game has a use for an input now. */
  takes(input: Input, frame = this.#editor.frame): boolean {
    return this.#cuesFor(input, frame).length > 0;
  }

  /** The scene as it would be after an input. */
  after(input: Input, frame: number): Draft {
    return addChildren(this.draft, this.name, this.#cuesFor(input, frame));
  }

  /** A recording is part of the work from its first cue on, as one step that can be undone. */
  give(input: Input, frame = this.#editor.frame): void {
    const { work, player } = this.#editor;
    const cues = player.isPlaying && !this.isOver ? this.#cuesFor(input, frame) : [];
    if (cues.length === 0) return;
    const isLonger = this.draft !== this.#played;
    this.#played = addChildren(this.#played, this.name, cues);
    this.draft = isLonger ? addChildren(this.draft, this.name, cues) : this.#played;
    if (this.isRecording) {
      batch(() => {
        work.commit(this.#played, this.#cues > 0);
        this.#kept = this.#played.bytes;
      });
    }
    this.#cues += cues.length;
  }

  /** Call it whenever the playhead or the work has changed. A seek, or a change on disk, ends the game. */
  follow(): void {
    const { player, work, frame } = this.#editor;
    const { frames, fps } = this.draft.stage.settings;
    const hasSought = !player.isPlaying && frame !== this.#frame && frame !== frames - 1;
    if (hasSought || !work.holds(this.#kept) || (this.isOver && player.isPlaying)) {
      this.end();
      return;
    }
    this.#frame = frame;
    this.#makeRoom();
    if (!player.isPlaying) return;
    if (this.#outcome?.isFinished) this.#finishedAt ??= frame;
    if (frame >= (this.#finishedAt ?? Infinity) + CELEBRATION_SECONDS * fps) this.#stop();
  }

  /** What Esc does. A trial first stops on its result, so that the keys and drags that follow cannot edit the scene. */
  leave(): void {
    if (this.isOver || this.isRecording) this.end();
    else this.#stop();
  }

  #stop(): void {
    this.#editor.player.pause();
    this.#editor.preview = undefined;
    this.#frame = this.#editor.frame;
    this.isOver = true;
  }

  /** Goes back to editing. */
  end(): void {
    const editor = this.#editor;
    const { work, player, frame } = editor;
    const hasSought = !player.isPlaying && frame !== this.#frame;
    editor.take = undefined;
    editor.preview = undefined;
    player.seek(this.isRecording || hasSought ? frame : this.#home);
    if (!this.isRecording) return;
    const frames = (hasSought ? this.#frame : frame) + 1;
    if (this.#cues === 0) tell('Nothing was played, so nothing was recorded.');
    else if (frames > work.draft.stage.settings.frames) editor.overrun = { bytes: work.draft.bytes, frames };
    else tell(`Recorded ${counted(this.#cues, 'cue')} for ${this.name}.`);
  }

  #cuesFor(input: Input, frame: number) {
    return this.draft.stage.cuesFor(thingNamed(this.draft, this.name), input, frame).map(markupOf);
  }

  #makeRoom(): void {
    const { frames, fps } = this.draft.stage.settings;
    if (this.#editor.frame + MARGIN_SECONDS * fps < frames || frames === LIMITS.frames) return;
    this.draft = setLength(this.draft, Math.min(LIMITS.frames, frames + Math.ceil(GROWTH_SECONDS * fps)));
  }
}
