import type { Focus } from '../../acting/index.js';
import { compose, movedBy, ORIGIN, type Point, shifted, toInner, toOuter } from '../../geometry/index.js';
import {
  anyNumber,
  didYouMean,
  type Element,
  namingThings,
  type Place,
  placeOf,
  quote,
  someText,
  splitPartName,
  textOf,
} from '../../schema/index.js';
import { PickedFruit } from '../things/picked-fruit.js';
import type { Joint, Member } from '../things/thing.js';
import type { FilmSet } from './film-set.js';

export const targetValue = namingThings(someText('a thing, a part such as Mia:Head, or a point such as 640,500'));

/** What a step is aimed at: a thing, one of its parts, or a point of the stage. */
export interface Target {
  readonly member: Member | undefined;
  readonly joint: Joint | undefined;
  /** The point itself, a part's pivot, an actor's face, or another thing's middle. */
  pointAt(frame: number): Point;
}

/** Finds a thing, or reports that there is none. */
export function findThing(set: FilmSet, name: string, place: Place): Member | undefined {
  const member = set.members.get(name);
  if (member && set.abandoned.has(member)) return undefined;
  if (!member)
    set.problems.error(place, 'unknown-name', `nothing is named ${quote(name)}${didYouMean(name, set.members.keys())}`);
  else if (member.thing instanceof PickedFruit && !member.thing.isPicked) {
    set.problems.error(
      place,
      'impossible-step',
      `${quote(member.name)} has not been picked yet; put this step after its <pick>`,
    );
    return undefined;
  }
  return member;
}

export const thingIn = (set: FilmSet, element: Element, attribute: string): Member | undefined =>
  findThing(set, textOf(element, attribute) ?? '', placeOf(element, attribute));

export const targetIn = (set: FilmSet, element: Element, attribute: string, frame: number): Target | undefined =>
  findTarget(set, textOf(element, attribute) ?? '', placeOf(element, attribute), frame);

export function findTarget(set: FilmSet, text: string, place: Place, frame: number): Target | undefined {
  const [x, y, ...more] = set.members.get(text)
    ? []
    : text.split(/\s*,\s*|\s+/).map((word) => anyNumber.parse(word, 0));
  if (x !== undefined && y !== undefined && more.length === 0)
    return { member: undefined, joint: undefined, pointAt: () => ({ x, y }) };
  const { thing, part } = splitPartName(text);
  const member = findThing(set, thing, place);
  if (!member) return undefined;
  const joint = part === undefined ? undefined : member.thing.joints?.get(part);
  if (part !== undefined && !joint) {
    const advice = didYouMean(part, member.thing.joints?.keys() ?? []);
    return void set.problems.error(place, 'unknown-name', `${quote(member.name)} has no part ${quote(part)}${advice}`);
  }
  const { acting } = member.thing;
  const { left, top, right, bottom } =
    joint || acting ? { left: 0, top: 0, right: 0, bottom: 0 } : set.ownBoundsOf(member, frame);
  // What is drawn around its origin is taken to be there. A path or a tree may be far from its own.
  const isAround = left <= 0 && right >= 0 && top <= 0 && bottom >= (bottom - top) * 0.05;
  const middle = isAround ? ORIGIN : { x: (left + right) / 2, y: (top + bottom) / 2 };
  const ownPointAt = (at: number): Point => {
    if (!joint && !acting)
      return member.thing.middleAt
        ? toOuter(set.poseOf(member, at), member.thing.middleAt(at))
        : shifted(set.poseOf(member, at), middle);
    const state = set.worldAt(at).stateOf(member);
    const point = joint
      ? (state.parts[joint.index]?.pose ?? state.pose)
      : shifted(ORIGIN, acting?.faceOf(state) ?? ORIGIN);
    return movedBy(state.warp, point);
  };
  /** What lies at another depth is where the camera shows it. */
  const pointAt = (at: number): Point =>
    member.parallax === 1
      ? ownPointAt(at)
      : toInner(set.camera.view(at, 1), compose(set.camera.view(at, member.parallax), shifted(ORIGIN, ownPointAt(at))));
  return { member, joint, pointAt };
}

/** A focus that follows a target. */
export const following = ({ pointAt }: Target, frame: number): Focus => ({ planned: pointAt(frame), at: pointAt });
