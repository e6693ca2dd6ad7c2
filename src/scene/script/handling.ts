import {
  bending,
  CROUCH,
  type Focus,
  HIGHEST_JUMP,
  RECOVERY,
  reaching,
  type Side,
  type Stance,
  secondsInAir,
  stanceFor,
} from '../../acting/index.js';
import type { Point } from '../../geometry/index.js';
import { isVacant, wayTo } from './places.js';
import type { Plan } from './plan.js';

/** How an actor gets a hand to a point: where it stands, which way it faces, and what its body does. */
export interface Approach {
  readonly place: Point;
  readonly way: 1 | -1;
  readonly side: Side;
  readonly stance: Stance;
  /** Pixels by which the point is higher than it can jump. */
  readonly tooHigh: number;
}

/** Works out an approach from the ground at `y`. It stays where it is if it can, and else takes the near side if that is free. */
export function approachTo(plan: Plan, point: Point, y: number, hand?: Side, stays = plan.isPinned): Approach {
  const { player, scale, position, cue } = plan;
  const first = wayTo(plan, point.x);
  const approaches = ([first, -first] as (1 | -1)[]).map((way) => {
    const side = hand ?? player.handFor(way, cue.start);
    const stance = stanceFor(player.anatomy, player.bearingFor(way, cue.start), side, (point.y - y) / scale);
    const ahead = ((point.x - position.x) * way) / scale;
    const isThere = stays || (y === position.y && ahead >= stance.nearest && ahead <= stance.furthest);
    const tooHigh = Math.max(0, stance.jump - HIGHEST_JUMP) * player.anatomy.legLength * scale;
    return {
      place: isThere ? position : { x: point.x - way * stance.distance * scale, y },
      way,
      side,
      stance,
      tooHigh,
      isThere,
    };
  });
  return (
    approaches.find(({ isThere, place }) => isThere || isVacant(plan, place, point)) ?? (approaches[0] as Approach)
  );
}

export function walkUp(plan: Plan, { place, way }: Pick<Approach, 'place' | 'way'>): void {
  plan.standUp();
  plan.go(place, 'walk', way);
  plan.face(way);
}

/** Seconds for a hand to go out, and to stay. */
export const secondsToReach = ({ stoop }: Stance): number => 0.5 + 0.4 * stoop;
export const TOUCH = 0.14;

/** In leg lengths: how much higher than it must an actor jumps for something. */
const SPARE = 0.1;

/** The seconds of a touch, up to the contact and after it. */
function secondsOfTouch(stance: Stance): [number, number] {
  const rise = secondsInAir(stance.jump + SPARE) / 2;
  return stance.jump > 0
    ? [CROUCH + rise, rise + RECOVERY]
    : [secondsToReach(stance), TOUCH + 0.9 * secondsToReach(stance)];
}

/** When a hand can get to something that may be moving. */
export function arrivalOf(plan: Plan, approachAt: (frame: number) => Approach): number {
  const { start, length, troupe } = plan.cue;
  let frame = start;
  for (let round = 0; round < 3; round++) {
    const [probe, approach] = [plan.rehearsal(), approachAt(frame)];
    walkUp(probe, approach);
    const [out, back] = secondsOfTouch(approach.stance);
    const before = probe.seconds + out;
    frame = start + before * (length === undefined ? troupe.set.fps : length / (before + back));
  }
  return Math.round(frame);
}

export interface Touch {
  /** The frame at which the hand has to be there, if its approach is right only then. */
  readonly arrival?: number;
  /** What the hand goes to, if it is to be there at a frame. */
  focus(contact: number): Focus;
  /** Called with the frame at which it is there. */
  contact(frame: number): void;
}

/** Adds the phases in which a hand goes out to a point and comes back. */
export function touch(plan: Plan, { side, stance }: Approach, { arrival, focus, contact }: Touch, stay = TOUCH): void {
  const { player } = plan;
  const { performer } = player;
  const watch = (sight: Focus, until: number) => player.gaze(sight, plan.cue.start, until);
  if (arrival !== undefined) plan.keepTime(arrival, secondsOfTouch(stance)[0]);
  if (stance.jump > 0) {
    plan.jump(plan.position, stance.jump + SPARE, ({ start, takeOff, landing }, top) => {
      const [from, sight] = [(start + 2 * takeOff) / 3, focus(top)];
      performer.do(reaching(side, sight), from, landing, top - from, (landing - top) * 0.9);
      watch(sight, top);
      contact(top);
    });
    return;
  }
  const frames: number[] = [];
  for (const seconds of [secondsToReach(stance), stay]) plan.add(seconds, (start) => frames.push(start));
  plan.add(secondsToReach(stance) * 0.9, (leaves, end) => {
    const [start = 0, there = 0] = frames;
    const sight = focus(there);
    for (const action of [bending(stance), reaching(side, sight)])
      performer.do(action, start, end, there - start, end - leaves);
    watch(sight, leaves);
    contact(there);
  });
}
