import { batch } from '@preact/signals';
import { type Draft, type DraftShot, type KeyedChannel, type Step, stepsOf } from '../../../edit/index.js';
import type { Joint, Member, Stage } from '../../../scene/index.js';
import { Player } from '../picture/player.js';
import { Speaker } from '../picture/speaker.js';
import { tracked } from '../ui/tracked.js';
import type { Overrun, Take } from './take.js';
import type { Work } from './work.js';

/** A thing, `wind` or `camera`; then perhaps one of its parts; then perhaps one channel of that. */
export interface Selection {
  readonly owner: string;
  readonly part?: string | undefined;
  readonly channel?: string | undefined;
}

/** A wait for the user to point out a step's target. */
export interface Aim {
  readonly prompt: string;
  /** Those that will do. */
  readonly things: readonly Member[];
  readonly takesPoint: boolean;
  /** Takes the target as a step would name it. */
  give(target: string): unknown;
}

export interface EditorProps {
  readonly editor: Editor;
}

/** What every panel of the editor looks at, and acts on. */
export class Editor {
  readonly work: Work;
  readonly player = new Player(() => this.stage.settings);
  readonly speaker = new Speaker();
  @tracked accessor showsOnionSkin = false;
  /** The game that is being played. */
  @tracked accessor take: Take | undefined;
  @tracked accessor overrun: Overrun | undefined;
  /** An edit that is still under way, such as a drag. It is shown, but is not yet part of the work. */
  @tracked accessor preview: Draft | undefined;
  /** The thing that was added last. While the playhead stays there, moving it places it and does not animate it. */
  @tracked accessor newcomer: { readonly name: string; readonly frame: number } | undefined;
  @tracked accessor aim: Aim | undefined;
  @tracked accessor #selection: Selection | undefined;
  @tracked accessor #step: number | undefined;

  constructor(work: Work) {
    this.work = work;
  }

  get draft(): Draft {
    return this.preview ?? this.take?.draft ?? this.work.draft;
  }

  get stage(): Stage {
    return this.draft.stage;
  }

  get frame(): number {
    return this.player.frame;
  }

  /** Without one, the panels are about the movie as a whole. What an edit has removed is not selected. */
  get selection(): Selection | undefined {
    const { owner, part, channel } = this.#selection ?? {};
    if (owner === undefined) return undefined;
    const { things, channels } = this.draft;
    if (!things.hasExactly(owner) && !channels.some((known) => known.owner === owner)) return undefined;
    return {
      owner,
      part: things.get(owner)?.thing.joints?.match(part ?? ''),
      channel: channels.some(({ name }) => name === channel) ? channel : undefined,
    };
  }

  get member(): Member | undefined {
    return this.#selection && this.draft.things.get(this.#selection.owner);
  }

  get joint(): Joint | undefined {
    return this.member?.thing.joints?.get(this.#selection?.part ?? '');
  }

  /** The channels of what is selected. */
  get channels(): KeyedChannel[] {
    return this.channelsOf(this.selection);
  }

  channelsOf(selection: Selection | undefined): KeyedChannel[] {
    const { owner, part, channel } = selection ?? {};
    return this.draft.channels.filter(
      (known) => known.owner === owner && (part ?? known.part) === known.part && (channel ?? known.name) === known.name,
    );
  }

  /** Those of them that have a keyframe under the playhead. */
  get keyedHere(): KeyedChannel[] {
    return this.channels.filter(({ keyframes }) => keyframes.has(this.frame));
  }

  select(selection: Selection | undefined): void {
    this.#selection = selection;
    this.#step = undefined;
    this.aim = undefined;
  }

  /** The step of a script that is selected, in place of a thing. */
  get step(): Step | undefined {
    return stepsOf(this.work.draft)[this.#step ?? -1];
  }

  /** The playhead goes to its start. */
  selectStep(index: number | undefined): void {
    this.select(undefined);
    this.#step = index;
    if (this.step) this.player.seek(this.step.start);
  }

  /** The shot that is selected. It is also open, as `draft.shot`, unless it is another file. */
  get shot(): DraftShot | undefined {
    return this.work.draft.shots[this.work.shot ?? -1];
  }

  /** Selects a shot, or with none the whole film, and goes to a frame of it. The playhead then counts from its start. */
  openShot(index: number | undefined, frame = 0): void {
    this.halt();
    batch(() => {
      this.select(undefined);
      this.newcomer = undefined;
      this.work.shot = index;
      this.player.isLooping = false;
      this.player.seek(frame + (this.draft.shot ? 0 : (this.shot?.start ?? 0)));
    });
  }

  /** Makes one step that can be undone. */
  edit(change: (draft: Draft) => Draft): void {
    this.halt();
    this.work.commit(change(this.work.draft));
  }

  /** Makes the preview one step, unless the file has changed on disk since it was made from `origin`. */
  keepPreview(origin: Draft): void {
    const { preview } = this;
    this.edit((draft) => (preview && this.work.holds(origin.bytes) ? preview : draft));
  }

  /** Stops the movie, and any game, preview or aim. */
  halt(): void {
    this.aim = undefined;
    this.preview = undefined;
    this.player.pause();
    this.take?.end();
  }
}
