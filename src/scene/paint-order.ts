import { splitPartName } from '../schema/index.js';
import type { ThingState } from './things/thing.js';
import { inPaintOrder } from './world.js';

/** One turn at the canvas: a thing, or those hands of an actor, or that side of a basket, which go over what it holds. */
export interface Painting {
  readonly state: ThingState;
  readonly grips?: readonly string[];
}

/**
 * The things of one group, back to front. Among the places of actors who act, the one who stands lowest in the picture
 * takes the last. What they hold, or have put in a basket, is painted with its holder, unless it has an `order`.
 */
export function paintingsOf(states: readonly ThingState[]): Painting[] {
  const sorted = inPaintOrder(states);
  const acts = ({ member }: ThingState) => member.thing.acting?.performer !== undefined;
  const actors = sorted.filter(acts).sort((one, other) => one.order - other.order || one.pose.y - other.pose.y);
  if (actors.length === 0) return sorted.map((state) => ({ state }));
  const placed = sorted.map((state) => (acts(state) ? (actors.shift() as ThingState) : state));
  const holders = new Map(
    placed.filter((state) => acts(state) || state.member.thing.slotAt).map((state) => [state.member.name, state]),
  );
  const held = new Map<ThingState, ThingState[]>();
  const free = placed.filter((state) => {
    const holder =
      state.member.thing.motion.order.at(state.frame) === undefined &&
      holders.get(splitPartName(state.holder ?? '').thing);
    if (holder && !held.get(holder)?.push(state)) held.set(holder, [state]);
    return !holder;
  });
  const withHeld = (state: ThingState): Painting[] => {
    const things = held.get(state);
    return things
      ? [{ state }, ...things.flatMap(withHeld), { state, grips: things.map(({ holder = '' }) => holder) }]
      : [{ state }];
  };
  return free.flatMap(withHeld);
}
