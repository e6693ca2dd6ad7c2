import type { InspectedLayer } from '../../puppet/index.js';
import {
  childrenNamed,
  defineElement,
  didYouMean,
  type Element,
  fileValue,
  Names,
  type ParseContext,
  placeOf,
  quote,
  readElement,
  type Values,
} from '../../schema/index.js';
import type { Library } from '../library/library.js';
import { nameValue } from '../things/motion.js';
import { CLIP, type Clip, readClip } from './clip.js';
import { PART, PART_KINDS } from './part.js';
import { PLAY } from './play.js';
import { withLayersAsParts } from './puppet.js';
import { skeletonOf } from './skeleton.js';

export const RIG = defineElement({
  doc: 'Parts, and clips for them, that any number of actors can use. The stock rigs are `harold` and `sparty`.',
  attributes: {
    name: { type: nameValue, required: true, doc: "What an actor's `rig` calls it." },
    src: {
      type: fileValue('a path relative to this file'),
      doc: 'An SVG whose layers are its parts. A `<part>` inside corrects one, or adds one.',
    },
  },
  children: () => ({ ...PART_KINDS, clip: CLIP }),
});

export interface Rig {
  readonly element: Element;
  readonly clips: Names<Clip>;
  /** What the layers of its `src` were taken for. */
  readonly layers?: readonly InspectedLayer[];
}

export interface Cue {
  readonly element: Element;
  readonly values: Values<typeof PLAY.attributes>;
}

/** A scene's rigs, clips and plays, for its actors to take from. Of two with one name, the later counts. */
export class RigRegistry {
  readonly #context: ParseContext;
  readonly #rigs = new Names<Rig>();
  readonly #clips: Names<Clip>;
  readonly #cues: Names<Cue[]>;

  constructor(declarations: Element, actors: readonly string[], context: ParseContext, library: Library) {
    this.#context = context;
    this.#clips = this.#readClips(declarations);
    for (const written of childrenNamed(declarations, 'rig')) {
      const rig = withLayersAsParts(written, library, context.problems);
      const { element } = rig;
      const name = readElement(element, RIG, context)?.name;
      // Its parts are checked even if no actor wears it.
      for (const { element: part } of skeletonOf([element], context.problems)) {
        readElement(part, PART_KINDS[part.name] ?? PART, context);
      }
      if (name) this.#rigs.set(this.#rigs.match(name) ?? name, { ...rig, clips: this.#readClips(element) });
    }
    this.#cues = new Names(actors.map((name) => [name, []]));
    for (const element of childrenNamed(declarations, 'play')) {
      const values = readElement(element, PLAY, context);
      if (values) this.#find([this.#cues], element, 'actor', values.actor)?.push({ element, values });
    }
  }

  rig(actor: Element, name: string): Rig | undefined {
    return this.#find([this.#rigs], actor, 'rig', name);
  }

  clipsFor(rig: Rig | undefined): string[] {
    return [...new Set([...this.#clips.keys(), ...(rig?.clips.keys() ?? [])])];
  }

  /** What an actor is to play, in file order. */
  cuesOf(actor: string, rig: Rig | undefined): (Cue & { clip: Clip })[] {
    return (this.#cues.get(actor) ?? []).flatMap((cue) => {
      const clip = this.#find(rig ? [rig.clips, this.#clips] : [this.#clips], cue.element, 'clip', cue.values.clip);
      return clip ? [{ ...cue, clip }] : [];
    });
  }

  #readClips(owner: Element): Names<Clip> {
    const clips = new Names<Clip>();
    for (const element of childrenNamed(owner, 'clip')) {
      const clip = readClip(element, this.#context);
      if (clip) clips.set(clips.match(clip.name) ?? clip.name, clip);
    }
    return clips;
  }

  #find<Value>(tables: readonly Names<Value>[], element: Element, what: string, name: string): Value | undefined {
    const found = tables.find((table) => table.match(name) !== undefined)?.get(name);
    if (found !== undefined) return found;
    const advice = didYouMean(name, namesIn(tables));
    this.#context.problems.error(
      placeOf(element, what),
      'unknown-name',
      `there is no ${what} named ${quote(name)}${advice}`,
    );
    return undefined;
  }
}

/** One by one, since a message needs only the first few. */
function* namesIn(tables: readonly Names<unknown>[]): Iterable<string> {
  for (const table of tables) yield* table.keys();
}
