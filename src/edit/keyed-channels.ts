import type { Member } from '../scene/index.js';
import { contentOf, PROPERTIES, RESERVED_NAMES } from '../scene/index.js';
import {
  channelWords,
  childrenNamed,
  type Element,
  frameValue,
  looseName,
  type Names,
  nameOf,
  textOf,
} from '../schema/index.js';

/** A channel as it is played, whatever its file calls it. */
export interface KeyedChannel {
  /** In its one plain spelling, such as `Harold:Left Arm`. */
  readonly name: string;
  /** A thing's name, `wind`, `season` or `camera`. */
  readonly owner: string;
  readonly part: string | undefined;
  /** The element that is played, and its exact copies: course files write some channels twice. */
  readonly elements: readonly Element[];
  /** By frame, in order. */
  readonly keyframes: ReadonlyMap<number, Element>;
}

/** A course file's keyframe may leave its frame out. */
export const frameOf = (keyframe: Element, fps: number): number =>
  frameValue.parse(textOf(keyframe, 'frame') ?? '0', fps) ?? 0;

/** Resolves letter case and spacing as the reader does, and `Part:rotation` to `Part`. */
export function spellChannel(typed: string, things: Names<Member>): Pick<KeyedChannel, 'name' | 'owner' | 'part'> {
  const [first, ...rest] = channelWords(typed);
  const member = things.get(first);
  const owner = member?.name ?? ([...RESERVED_NAMES, 'season'].includes(looseName(first)) ? looseName(first) : first);
  const part = member?.thing.joints?.match(rest[0] ?? '');
  const isProperty = (word: string) => Object.hasOwn(PROPERTIES, looseName(word));
  const property = rest.slice(part === undefined ? 0 : 1).map((word) => (isProperty(word) ? looseName(word) : word));
  const words = part === undefined ? property : [part, ...property.filter((word) => word !== 'rotation')];
  return { name: [owner, ...words].join(':'), owner, part };
}

export function listChannels(root: Element, things: Names<Member>, fps: number): KeyedChannel[] {
  const groups = new Map<string, { spelling: ReturnType<typeof spellChannel>; all: Element[] }>();
  for (const element of childrenNamed(root, 'channel')) {
    const spelling = spellChannel(nameOf(element), things);
    const group = groups.get(spelling.name) ?? { spelling, all: [] };
    groups.set(spelling.name, group);
    group.all.push(element);
  }
  return [...groups.values()].flatMap(({ spelling, all }) => {
    const played = all.find(({ children }) => children.length > 0) ?? all[0];
    if (!played) return [];
    const elements = all.filter((element) => element === played || contentOf(element) === contentOf(played));
    const keyed = childrenNamed(played, 'keyframe').map((keyframe) => [frameOf(keyframe, fps), keyframe] as const);
    return [{ ...spelling, elements, keyframes: new Map(keyed.sort(([one], [other]) => one - other)) }];
  });
}
