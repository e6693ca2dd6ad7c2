import type { Draft, KeyedChannel } from '../../../edit/index.js';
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
  @tracked accessor #selection: Selection | undefined;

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

  /** Stops the movie, and any game or preview. */
  halt(): void {
    this.preview = undefined;
    this.player.pause();
    this.take?.end();
  }
}
