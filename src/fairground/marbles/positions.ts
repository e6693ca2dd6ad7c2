import { clamp, lerp, type Point, smoothstep } from '../../geometry/index.js';
import { around, between, downAngle, otherSide, PITCH, reachOf, type Side } from './geometry.js';
import type { Bucket, Component, Slot, Switch, Tube } from './machine.js';
import { BEAT_TICKS, type Marble, type Marbles, TURN_TICKS, wheelOf } from './rules.js';

/** Where a pocket points, clockwise from straight up. */
export function pocketAngle(state: Marbles, component: Switch, side: Side, time: number): number {
  const { top, turning } = wheelOf(state, component);
  const done = turning === undefined ? 1 : smoothstep(turning, turning + TURN_TICKS, time);
  return downAngle(side) * (side === otherSide(top) ? done : 1 - done);
}

/** Where the marble at a position in a tube's queue waits. */
export const queuePoint = ({ x, y }: Tube, position: number): Point => ({ x, y: y - (position + 1) * PITCH });

/** Where a marble is when it has just entered a component. */
export function entrancePoint(component: Component): Point {
  if (component.kind === 'switch') return around(component, 0, reachOf(component.radius, 0));
  return component.kind === 'tube' ? component : { x: component.x, y: component.y + PITCH / 2 };
}

/** A point on the way from the mouth of a pocket that is down to what it empties into. */
export function chutePoint(component: Switch, side: Side, to: Point, share: number): Point {
  const mouth = around(component, downAngle(side), reachOf(component.radius, 0));
  const ahead = (to.x - mouth.x) / Math.sin(downAngle(side));
  const bend = around(mouth, downAngle(side), Math.max(PITCH, ahead));
  return between(between(mouth, bend, share), between(bend, to, share), share);
}

/** `depth` may lie between two slots. */
const tubePoint = ({ curve, size }: Tube, depth: number) => curve.at(size > 1 ? depth / (size - 1) : 0);

function slotPoint(state: Marbles, slot: Slot, time: number): Point {
  if (!('side' in slot)) return tubePoint(slot.component, slot.depth);
  return around(
    slot.component,
    pocketAngle(state, slot.component, slot.side, time),
    reachOf(slot.component.radius, slot.depth),
  );
}

/** How much of its latest move a marble has made. */
export const progressOf = ({ moved }: Marble<unknown>, time: number): number =>
  clamp((time - moved) / BEAT_TICKS, 0, 1);

export function marblePoint(state: Marbles, marble: Marble<Slot | Bucket>, time: number): Point {
  const { at, from } = marble;
  const share = progressOf(marble, time);
  const to = 'number' in at ? slotPoint(state, at, time) : entrancePoint(at);
  if (share === 1) return to;
  if (!from) return { x: to.x, y: to.y - PITCH * (1 - share) };
  if ('number' in at && at.component === from.component && at.component.kind === 'tube') {
    return tubePoint(at.component, lerp(from.depth, at.depth, share));
  }
  const isLeavingPocket = 'side' in from && from.side !== wheelOf(state, from.component).top && from.depth === 0;
  if (isLeavingPocket) return chutePoint(from.component, from.side, to, share);
  return between(slotPoint(state, from, time), to, share);
}
