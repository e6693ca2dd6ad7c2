import {
  type AttributeSpec,
  channelWords,
  childrenNamed,
  didYouMean,
  type Element,
  looseName,
  Names,
  type ParseContext,
  type Problems,
  quote,
  readElement,
  textOf,
  type Values,
  type WarningCode,
} from '../../schema/index.js';
import { CHANNEL } from './keyframes.js';
import type { Property, Tracks } from './property.js';
import { firstKeyed } from './repeats.js';
import { type Keyframe, Track } from './track.js';

interface Entry {
  readonly element: Element;
  readonly name: string;
  /** What is left of the name, after the thing and part that own this set. */
  readonly path: readonly string[];
}

interface Taken {
  readonly word: string | readonly string[];
  readonly track: Track<unknown>;
  readonly property: Property<unknown>;
  /** Checks a value that no keyframe has. */
  onChange?(value: unknown, problems: Problems): void;
}

/**
 * Channels waiting to be played. Each owner is handed the channels under its name and takes the properties that it
 * has; whatever is left at the end is reported.
 */
export class Channels {
  readonly #context: ParseContext;
  readonly #owner: string;
  readonly #known: string[] = [];
  readonly #taken: Taken[] = [];
  readonly #handedOut: Channels[] = [];
  #shares: Names<Channels> | undefined;
  #entries: Entry[];
  #ownsParts = false;

  private constructor(entries: Entry[], owner: string, context: ParseContext) {
    this.#entries = entries;
    this.#owner = owner;
    this.#context = context;
  }

  static read(elements: readonly Element[], context: ParseContext): Channels {
    const entries = elements.flatMap((element) => {
      const name = readElement(element, CHANNEL, context)?.name;
      return name === undefined ? [] : [{ element, name, path: channelWords(name) }];
    });
    return new Channels(entries, '', context);
  }

  /** The first words of the names that nobody has taken yet. */
  waiting(): string[] {
    return [...new Set(this.#entries.flatMap(({ path }) => path.slice(0, 1)))];
  }

  /** Hands out the channels under each of these names. The function returned gives one name's share. */
  split(names: readonly string[]): (name: string) => Channels {
    const shares = new Names(names.map((name) => [name, new Channels([], this.#nameOf(name), this.#context)]));
    this.#entries = this.#entries.filter((entry) => {
      const share = shares.get(entry.path[0] ?? '');
      if (share) share.#entries.push({ ...entry, path: entry.path.slice(1) });
      return !share;
    });
    for (const name of names) this.#known.push(name);
    for (const share of shares.values()) this.#handedOut.push(share);
    this.#shares = shares;
    this.#ownsParts = this.#owner !== '';
    return (name) => shares.get(name) ?? new Channels([], this.#nameOf(name), this.#context);
  }

  /** Moves one property's channels into a set of their own, if there are any. */
  claim(word: string): Channels | undefined {
    const isMine = ({ path }: Entry) => looseName(path.join(':')) === word;
    const entries = this.#entries.filter(isMine);
    this.#known.push(word);
    this.#entries = this.#entries.filter((entry) => !isMine(entry));
    return entries.length === 0 ? undefined : new Channels(entries, this.#owner, this.#context);
  }

  /** Takes a property's channel, under any of its spellings. `''` is the channel that has just the owner's name. */
  track<Value>(
    word: string | readonly string[],
    property: Property<Value>,
    declared: Value,
    onChange?: (value: Value, problems: Problems) => void,
  ): Track<Value> {
    const track = new Track(this.keyframes(word, property), declared, property.mix);
    this.#taken.push({ word, track, property, onChange } as Taken);
    return track;
  }

  /** Takes the channel of each property of a table. `own` is the one that also goes by just the owner's name. */
  tracks<Table extends Readonly<Record<string, AttributeSpec & Pick<Property<unknown>, 'read'>>>>(
    table: Table,
    declared: Values<Table>,
    own?: keyof Table,
  ): Tracks<Table> {
    const trackOf = (name: string) =>
      this.track(name === own ? ['', name] : name, table[name] as AttributeSpec & Property<unknown>, declared[name]);
    return Object.fromEntries(Object.keys(table).map((name) => [name, trackOf(name)])) as Tracks<Table>;
  }

  keyframes<Value>(word: string | readonly string[], property: Property<Value>): Keyframe<Value>[] {
    const spellings = [word].flat();
    this.#known.push(...spellings.filter((spelling) => spelling !== ''));
    if (this.#entries.length === 0) return [];
    const isMine = ({ path }: Entry) => spellings.includes(looseName(path.join(':')));
    const mine = this.#entries.filter(isMine).map(({ element }) => element);
    this.#entries = this.#entries.filter((entry) => !isMine(entry));
    const channel = firstKeyed(mine, this.#context.problems);
    return channel ? readKeyframes(channel, property, this.#context) : [];
  }

  /** The track that was made of a property here, for a clip to play on. */
  taken(word: string): Taken | undefined {
    return this.#taken.find((taken) => [taken.word].flat().includes(word));
  }

  /** The track that a channel of some name would have, or else the word of the name that leads nowhere. */
  find(words: readonly string[]): Taken | { readonly word: string; readonly known: readonly string[] } {
    const [first = '', ...rest] = words;
    const share = this.#shares?.get(first);
    return share?.find(rest) ?? this.taken(looseName(words.join(':'))) ?? { word: first, known: this.#known };
  }

  /** Gives up the channels that nobody has taken, with what is left of their names. */
  rest(isWanted: (word: string, channel: Element) => boolean): { word: string; element: Element }[] {
    const wordOf = ({ path }: Entry) => looseName(path.join(':'));
    const rest = this.#entries.filter((entry) => isWanted(wordOf(entry), entry.element));
    this.#entries = this.#entries.filter((entry) => !isWanted(wordOf(entry), entry.element));
    return rest.map((entry) => ({ word: wordOf(entry), element: entry.element }));
  }

  /** Warns of every channel that nobody took, here and in the shares. */
  reportUnused(): void {
    for (const { element, name, path } of this.#entries) {
      const rest = this.#owner === '' || this.#ownsParts ? (path[0] ?? '') : path.join(':');
      const [code, what]: [WarningCode, string] = this.#ownsParts
        ? ['unknown-part', 'part or property']
        : ['unknown-channel', 'property'];
      const cause =
        this.#owner === '' ? `nothing is named ${quote(rest)}` : `${quote(this.#owner)} has no ${what} ${quote(rest)}`;
      const message = `the channel ${quote(name)} is not played: ${cause}${didYouMean(rest, this.#known)}`;
      this.#context.problems.warn(element, code, message);
    }
    for (const share of this.#handedOut) share.reportUnused();
  }

  #nameOf(name: string): string {
    return this.#owner === '' ? name : `${this.#owner}:${name}`;
  }
}

/** A channel's keyframes, in order and on distinct frames. */
export function readKeyframes<Value>(
  element: Element,
  property: Property<Value>,
  context: ParseContext,
): Keyframe<Value>[] {
  const name = textOf(element, 'name') ?? '';
  const byFrame = new Map<number, Keyframe<Value>>();
  for (const child of childrenNamed(element, 'keyframe')) {
    const keyframe = property.read(child, context);
    if (!keyframe) continue;
    if (byFrame.has(keyframe.frame)) {
      const message = `${quote(name)} has two keyframes at frame ${keyframe.frame}; the later one is played`;
      context.problems.warn(child, 'repeated-keyframe', message);
    }
    byFrame.set(keyframe.frame, keyframe);
  }
  return [...byFrame.values()].sort((one, other) => one.frame - other.frame);
}
