import { type NewAttributes, withAttributes } from '../document/index.js';
import { KEYFRAME, RESERVED_PART_NAMES } from '../scene/index.js';
import {
  channelWords,
  type Element,
  looseName,
  nameOf,
  type ParseContext,
  quote,
  readElement,
  textOf,
} from '../schema/index.js';

/** A course file's channel, with its name taken apart. */
export interface CourseChannel {
  readonly element: Element;
  readonly actor: string;
  /** Undefined for a property of the actor itself. It may be empty, as in `Machine1:`. */
  readonly part: string | undefined;
  /** `angle`, or one of the property words. */
  readonly property: string;
}

/** The channels under one actor's name, in file order. */
export interface CourseActor {
  readonly name: string;
  readonly channels: readonly CourseChannel[];
}

/** The channels under one part's name. */
export interface CoursePart {
  readonly name: string;
  readonly channels: CourseChannel[];
}

/** What a keyframe of each kind holds, and what the course's programs read when it was left out. */
const CONTENTS: Readonly<Record<string, Readonly<Record<string, string | undefined>>>> = {
  angle: { angle: '0' },
  position: { x: '0', y: '0' },
  text: { text: '', mirror: undefined },
};

/** Sorts channels by actor, in order of first appearance. */
export function listActors(elements: readonly Element[], { problems }: ParseContext): CourseActor[] {
  const actors = new Map<string, { name: string; channels: CourseChannel[] }>();
  let previous: CourseChannel | undefined;
  for (const element of elements) {
    const channel = parseChannel(element, previous);
    if (channel.actor === '') {
      const message = `the channel ${quote(nameOf(element))} does not say whose it is, so it is not played`;
      if (element.children.length > 0) problems.warn(element, 'not-drawn', message);
      continue;
    }
    const actor = actors.get(looseName(channel.actor)) ?? { name: channel.actor, channels: [] };
    actors.set(looseName(channel.actor), actor);
    actor.channels.push(channel);
    previous = channel;
  }
  return [...actors.values()];
}

function parseChannel(element: Element, previous: CourseChannel | undefined): CourseChannel {
  const [actor, ...rest] = channelWords(nameOf(element));
  const last = looseName(rest.at(-1) ?? '');
  const hasText = element.children.some(({ attributes }) => attributes.has('text'));
  // A part may be called "Text" or "Image"; then the keyframes show that the word is not a property.
  const hasAngle = element.children.some(({ attributes }) => attributes.has('angle'));
  if (RESERVED_PART_NAMES.includes(last) && (!hasAngle || last === 'rotation' || last === 'position')) {
    return { element, actor, part: rest.length > 1 ? rest.slice(0, -1).join(':') : undefined, property: last };
  }
  const part = rest.length > 0 ? rest.join(':') : undefined;
  if (!hasText) return { element, actor, part, property: 'angle' };
  const followsItsPart = actor === '' || (previous?.actor === actor && /text|bubble|speech/i.test(previous.part ?? ''));
  return { ...(previous && followsItsPart ? previous : { actor, part }), element, property: 'text' };
}

/** The distinct parts that channels name. */
export function partsOf(channels: readonly CourseChannel[]): CoursePart[] {
  const parts = new Map<string, CoursePart>();
  for (const channel of channels) {
    if (channel.part === undefined) continue;
    const part = parts.get(looseName(channel.part)) ?? { name: channel.part, channels: [] };
    parts.set(looseName(channel.part), part);
    part.channels.push(channel);
  }
  return [...parts.values()];
}

/** Where a position channel starts. */
export function firstPoint(channel: CourseChannel | undefined): { x: number; y: number } | undefined {
  const keyframe = channel?.element.children[0];
  return keyframe && { x: Number(textOf(keyframe, 'x')) || 0, y: Number(textOf(keyframe, 'y')) || 0 };
}

/** Rewrites the channel in version 1's form, under a new owner such as `Harold:Flag`. */
export function upgradeChannel(
  { element, property }: CourseChannel,
  owner: string,
  { problems }: ParseContext,
  as = property,
): Element {
  const contents = CONTENTS[property];
  const name = as === 'angle' ? owner : `${owner}:${as}`;
  const reported = new Set<string>();
  const upgradeKeyframe = (keyframe: Element) => {
    const changes: Record<string, NewAttributes[string]> = {};
    for (const [key, value] of Object.entries({ frame: '0', ...contents })) {
      if (value !== undefined && !keyframe.attributes.has(key)) changes[key] = value;
    }
    for (const [key, attribute] of keyframe.attributes) {
      if (key === 'mirror' && /mirrored/i.test(attribute.value))
        changes.mirror = String(!/^\s*(not|un)/i.test(attribute.value));
      if (key === 'frame' || key === 'ease' || Object.hasOwn(contents ?? {}, key)) continue;
      changes[key] = undefined;
      if (!reported.has(key))
        problems.warn(
          attribute,
          'unknown-attribute',
          `the keyframes of ${quote(name)} have "${key}", which is ignored`,
        );
      reported.add(key);
    }
    return Object.keys(changes).length > 0 ? withAttributes(keyframe, changes) : keyframe;
  };
  const children = contents ? element.children.map(upgradeKeyframe) : element.children;
  return { ...withAttributes(element, { name }), children };
}

/** A bad number is an error even in a channel that is not played: it shows that the file is damaged. */
export function checkNumbers({ element }: CourseChannel, context: ParseContext): void {
  const { frame, x, y, angle } = KEYFRAME.attributes;
  const spec = { doc: '', attributes: { frame: { type: frame.type, doc: '' }, x, y, angle } };
  for (const keyframe of element.children) {
    const attributes = new Map([...keyframe.attributes].filter(([name]) => Object.hasOwn(spec.attributes, name)));
    readElement({ ...keyframe, attributes, children: [], text: undefined }, spec, context);
  }
}
