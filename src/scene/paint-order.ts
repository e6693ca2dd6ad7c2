import { splitPartName } from '../schema/index.js';
import type { ThingState } from './things/thing.js';
import { inPaintOrder } from './world.js';

/** A thing to paint. With `grips`, only what of it goes over the things that it holds: an actor's hands, or a basket's front. */
export interface PaintStep {
  readonly state: ThingState;
  readonly grips?: readonly string[];
}

/**
 * The things of one group, back to front. Actors who act swap places in that order, so that the one who stands
 * lowest in the picture is in front. What they hold, or have put in a basket, is painted with its holder, unless it has an `order`.
 */
export function paintStepsOf(states: readonly ThingState[]): PaintStep[] {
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
  const withHeld = (state: ThingState): PaintStep[] => {
    const things = held.get(state);
    return things
      ? [{ state }, ...things.flatMap(withHeld), { state, grips: things.map(({ holder = '' }) => holder) }]
      : [{ state }];
  };
  return free.flatMap(withHeld);
}
