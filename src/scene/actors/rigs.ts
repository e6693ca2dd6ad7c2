import { GAITS, type GaitName, GESTURES, type Gesture } from '../../acting/index.js';
import type { InspectedLayer } from '../../puppet/index.js';
import {
  childrenNamed,
  defineElement,
  didYouMean,
  type Element,
  fileValue,
  looseName,
  Names,
  type ParseContext,
  placeOf,
  quote,
  readElement,
  type Values,
} from '../../schema/index.js';
import type { Library } from '../library/library.js';
import { nameValue } from '../values/names.js';
import { CLIP, type Clip, readClip } from './clip.js';
import { PART, PART_KINDS } from './part.js';
import { PLAY } from './play.js';
import { withLayersAsParts } from './puppet.js';
import { skeletonOf } from './skeleton.js';

export const RIG = defineElement({
  doc: 'Parts, and clips for them, that any number of actors can use. The stock rigs are `person`, `harold` and `sparty`.',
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

/** A clip of keyframes, or one of the stock gestures and gaits, which are fitted to whoever plays them. */
export type Playable = { readonly name: string } & (
  | { readonly clip: Clip }
  | { readonly clip?: undefined; readonly stock: Gesture | GaitName }
);

const STOCK = new Names<Gesture | GaitName>([
  ...Object.entries(GESTURES),
  ...(Object.keys(GAITS) as GaitName[]).map((name) => [name, name] as const),
]);

const PERSON = 'person';

/** A scene's rigs, clips and plays, for its actors to take from. Of two with one name, the later counts. */
export class RigRegistry {
  readonly #context: ParseContext;
  readonly #rigs = new Names<Rig>();
  readonly #clips: Names<Clip>;
  readonly #cues: Names<Cue[]>;
  readonly #stockFile: Element['source'];

  constructor(
    declarations: Element,
    stock: Element,
    actors: readonly string[],
    context: ParseContext,
    library: Library,
  ) {
    this.#stockFile = stock.source;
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

  /** A scene's own rig of that name comes first. */
  isPerson(name: string | undefined): boolean {
    return name !== undefined && looseName(name) === PERSON && !this.#rigs.get(name);
  }

  rig(actor: Element, name: string): Rig | undefined {
    return this.#find([this.#rigs], actor, 'rig', name, [PERSON]);
  }

  clipsFor(rig: Rig | undefined, isPerson: boolean): string[] {
    return [...new Set([...this.#clips.keys(), ...(rig?.clips.keys() ?? []), ...(isPerson ? STOCK.keys() : [])])];
  }

  /** Finds a clip by name. With `prefersGesture`, a stock gesture goes before the stock keyframes of the same name. */
  playable(element: Element, name: string, rig: Rig | undefined, prefersGesture: boolean): Playable | undefined {
    const stock = STOCK.get(name);
    const keyed = rig?.clips.get(name) ?? this.#clips.get(name);
    const isOwn = keyed !== undefined && (!prefersGesture || keyed.element.source !== this.#stockFile);
    if (stock && !isOwn) return { name: STOCK.match(name) ?? name, stock };
    const clip = this.#find(rig ? [rig.clips, this.#clips] : [this.#clips], element, 'clip', name, STOCK.keys());
    return clip && { name: clip.name, clip };
  }

  /** What an actor is to play, in file order. */
  cuesOf(actor: string, rig: Rig | undefined, isPerson: boolean): (Cue & Playable)[] {
    return (this.#cues.get(actor) ?? []).flatMap((cue) => {
      const playable = this.playable(cue.element, cue.values.clip, rig, isPerson);
      return playable ? [{ ...cue, ...playable }] : [];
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

  #find<Value>(
    tables: readonly Names<Value>[],
    element: Element,
    what: string,
    name: string,
    more: Iterable<string> = [],
  ): Value | undefined {
    const found = tables.find((table) => table.match(name) !== undefined)?.get(name);
    if (found !== undefined) return found;
    const advice = didYouMean(name, namesIn(tables, more));
    this.#context.problems.error(
      placeOf(element, what),
      'unknown-name',
      `there is no ${what} named ${quote(name)}${advice}`,
    );
    return undefined;
  }
}

/** One by one, since a message needs only the first few. */
function* namesIn(tables: readonly Names<unknown>[], more: Iterable<string>): Iterable<string> {
  for (const table of tables) yield* table.keys();
  for (const name of more) if (!tables.some((table) => table.get(name))) yield name;
}
