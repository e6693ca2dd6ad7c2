import { childrenNamed, type Element, frameValue, textOf } from '../schema/index.js';
import { changeElement } from './declarations.js';
import type { Draft } from './draft.js';
import { moveKeyframes } from './keyframes.js';

/** The clips that keep pace with an actor's position. */
const GAITS = ['walk', 'run'];

/** From a frame, up to another. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export const playsOf = ({ root, things }: Draft, actor: string): Element[] =>
  childrenNamed(root, 'play').filter((play) => things.get(textOf(play, 'actor') ?? '')?.name === actor);

export const frameIn = ({ stage }: Draft, play: Element, attribute: keyof Stretch): number | undefined =>
  frameValue.parse(textOf(play, attribute) ?? (attribute === 'start' ? '0' : ''), stage.settings.fps);

const isGait = (play: Element) => GAITS.includes(textOf(play, 'clip')?.toLowerCase() ?? '');

/**
 * Moves keyframes. A walk or a run that starts or ends on a position keyframe goes with it, and so do the keyframes
 * that hold a thing in its place until it changes hands.
 */
export function moveKeyframesAndFollowers(draft: Draft, from: number, to: number, channels: readonly string[]): Draft {
  const anchors = draft.channels.filter(
    ({ name, owner, keyframes }) =>
      channels.includes(`${owner}:holder`) &&
      [`${owner}:position`, `${owner}:rotation`].includes(name) &&
      keyframes.has(from) &&
      !keyframes.has(to),
  );
  let edited = moveKeyframes(draft, from, to, [...channels, ...anchors.map(({ name }) => name)]);
  for (const { name: actor } of draft.stage.members.filter(({ name }) => channels.includes(`${name}:position`))) {
    for (const [index, play] of playsOf(draft, actor).entries()) {
      const [start = 0, end] = [frameIn(draft, play, 'start'), frameIn(draft, play, 'end')];
      if (!isGait(play) || !draft.original(play) || (start !== from && end !== from)) continue;
      const other = start === from ? end : start;
      const stretch = other === undefined ? { start: to } : { start: Math.min(other, to), end: Math.max(other, to) };
      if (other !== to) edited = retimed(edited, actor, index, stretch);
    }
  }
  return edited;
}

/** Moves or trims one of an actor's plays. A walk or a run takes along the position keyframes at its ends and between. */
export function movePlay(draft: Draft, actor: string, index: number, from: Stretch, to: Stretch): Draft {
  const play = playsOf(draft, actor)[index];
  if (!play) return draft;
  const shift = to.start - from.start;
  const isSlid = to.end - from.end === shift;
  const landingOf = (frame: number) => {
    if (isSlid) return frame >= from.start && frame <= from.end ? frame + shift : frame;
    return frame === from.start ? to.start : frame === from.end ? to.end : frame;
  };
  const channel = `${actor}:position`;
  const keyed = isGait(play) ? [...(draft.channels.find(({ name }) => name === channel)?.keyframes.keys() ?? [])] : [];
  // The foremost goes first, so that none lands on one that has yet to move.
  const moved = (shift > 0 ? keyed.toReversed() : keyed)
    .filter((frame) => landingOf(frame) !== frame)
    .reduce((before, frame) => moveKeyframes(before, frame, landingOf(frame), [channel]), draft);
  const keepsLoops = isSlid && !play.attributes.has('end');
  return retimed(moved, actor, index, keepsLoops ? { start: to.start } : { start: to.start, end: Math.round(to.end) });
}

/** An end that stays is left as it was typed. */
function retimed(draft: Draft, actor: string, index: number, stretch: Partial<Stretch>): Draft {
  const play = playsOf(draft, actor)[index];
  if (!play) return draft;
  const changed = (['start', 'end'] as const).filter(
    (name) => name in stretch && stretch[name] !== frameIn(draft, play, name),
  );
  return changeElement(draft, play, Object.fromEntries(changed.map((name) => [name, stretch[name]])));
}
