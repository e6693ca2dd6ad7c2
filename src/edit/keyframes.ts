import type { ParsedElement } from '../document/index.js';
import {
  type Changes,
  commentsIn,
  cutElement,
  deleteElement,
  insertChildren,
  type Markup,
  patchAttributes,
} from '../document/index.js';
import { badValue, didYouMean, frameValue, InputError, problemAt, quote } from '../schema/index.js';
import type { Draft } from './draft.js';
import { frameOf, type KeyedChannel, spellChannel } from './keyed-channels.js';

/** Adds a keyframe to each channel, or changes the one that is there. A channel that is missing is made. */
export function setKeyframes(draft: Draft, frame: number, values: Readonly<Record<string, Changes>>): Draft {
  checkFrame(frame);
  const added: Markup[] = [];
  const spelled = Object.entries(values).map(([name, changes]) => [spellChannel(name, draft.things).name, changes]);
  const wanted: Record<string, Changes> = Object.fromEntries(spelled);
  const patches = Object.entries(wanted).flatMap(([name, changes]) => {
    if ('frame' in changes) throw new InputError(`"frame" is not a value of a keyframe; moveKeyframes changes it`);
    const keyframe = { name: 'keyframe', attributes: { frame, ...changes } };
    const channel = draft.channels.find((known) => known.name === name);
    if (!channel) added.push({ name: 'channel', attributes: { name }, children: [keyframe] });
    return (channel ? originalsOf(draft, channel) : []).flatMap((element) => {
      const there = keyframesAt(draft, element, frame).at(-1);
      if (there) return patchAttributes(there, changes);
      return insertChildren(element, lastBefore(draft, element.children, frame), [keyframe]);
    });
  });
  if (added.length > 0) patches.push(insertChildren(draft.written, draft.written.children.at(-1), added));
  const edited = draft.patched(patches);
  // What a course file holds is inferred from its channels' names, so a new channel may be taken for a new thing.
  const isPlayed = (name: string) => edited.channels.some((known) => known.name === name && known.keyframes.has(frame));
  if (edited.stage.members.length !== draft.stage.members.length || !Object.keys(wanted).every(isPlayed)) {
    const names = Object.keys(wanted).map(quote).join(', ');
    throw new InputError(`a course file cannot hold keyframes for ${names}; convert it with "appleseed new --from"`);
  }
  return edited;
}

/** Moves each channel's keyframe, and keeps the channel in order. It never lands on another keyframe. */
export function moveKeyframes(draft: Draft, from: number, to: number, channels: readonly string[]): Draft {
  checkFrame(to);
  const patches = keyedAt(draft, from, channels).flatMap((channel) => {
    if (from === to) return [];
    if (channel.keyframes.has(to)) {
      throw new InputError(`${quote(channel.name)} already has a keyframe at frame ${to}; delete that one first`);
    }
    const passes = [...channel.keyframes.keys()].some((frame) => (frame - from) * (frame - to) < 0);
    return originalsOf(draft, channel).flatMap((element) => {
      const moved = keyframesAt(draft, element, from);
      if (!passes) return moved.flatMap((keyframe) => patchAttributes(keyframe, { frame: to }));
      const others = element.children.filter((child) => !moved.includes(child));
      const cuts = moved.map((keyframe) => cutElement(keyframe, patchAttributes(keyframe, { frame: to })));
      const copies = cuts.map(({ markup }) => markup);
      return [...cuts.map(({ cut }) => cut), insertChildren(element, lastBefore(draft, others, to), copies)];
    });
  });
  return draft.patched(patches);
}

/** A channel goes with its last keyframe, unless it holds a comment, or is what tells a course file of an actor. */
export function removeKeyframes(draft: Draft, frame: number, channels: readonly string[]): Draft {
  const elements = keyedAt(draft, frame, channels).flatMap((channel) => originalsOf(draft, channel));
  return draft.patched(
    elements.flatMap((element) => {
      const gone = keyframesAt(draft, element, frame);
      const isSpent = gone.length === element.children.length && commentsIn(element).length === 0;
      return (isSpent && !draft.isCourseFile ? [element] : gone).map(deleteElement);
    }),
  );
}

function checkFrame(frame: number): void {
  if (frameValue.parse(String(frame), 1) !== frame) {
    throw new InputError(badValue('the frame', String(frame), frameValue));
  }
}

function keyedAt(draft: Draft, frame: number, names: readonly string[]): KeyedChannel[] {
  return [...new Set(names.map((typed) => spellChannel(typed, draft.things).name))].map((name) => {
    const channel = draft.channels.find((known) => known.name === name);
    if (!channel) {
      const known = draft.channels.map((other) => other.name);
      throw new InputError(`there is no channel ${quote(name)}${didYouMean(name, known)}`);
    }
    if (!channel.keyframes.has(frame)) throw new InputError(`${quote(name)} has no keyframe at frame ${frame}`);
    return channel;
  });
}

function originalsOf(draft: Draft, { name, elements }: KeyedChannel): ParsedElement[] {
  const [played] = elements;
  if (played && !draft.original(played)) {
    const message = `the channel ${quote(name)} is in this other file; edit it there`;
    throw new InputError([problemAt(played, 'other-file', message)]);
  }
  return elements.flatMap((element) => draft.original(element) ?? []);
}

const keyframesAt = ({ stage }: Draft, channel: ParsedElement, frame: number) =>
  channel.children.filter((child) => child.name === 'keyframe' && frameOf(child, stage.settings.fps) === frame);

const lastBefore = ({ stage }: Draft, children: readonly ParsedElement[], frame: number) =>
  children.findLast((child) => child.name === 'keyframe' && frameOf(child, stage.settings.fps) < frame);
