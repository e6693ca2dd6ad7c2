import { bending, fixedFocus, reaching, type Side, stanceFor, TURN, unitOf } from '../../acting/index.js';
import { clamp, lerp } from '../../geometry/index.js';
import { quote } from '../../schema/index.js';
import type { Member } from '../things/thing.js';
import { type Approach, secondsToReach, TOUCH, walkUp } from './handling.js';
import { canTake, finish, refuse } from './hands.js';
import { isVacant, talkingDistance, wayTo } from './places.js';
import type { Plan } from './plan.js';
import { type Player, RISING } from './player.js';

/** The plan's actor walks up to another, and a thing passes from the hand of one of them to the other. */
export function handOver(
  plan: Plan,
  other: Player,
  thing: Member,
  giver: Player,
  givingSide: Side,
): number | undefined {
  const { player, cue, scale } = plan;
  const { troupe, element, start } = cue;
  const { fps } = troupe.set;
  const ready = Math.max(start, other.freeFrom('feet'));
  const there = other.poseAt(ready);
  const meetingFrom = (way: 1 | -1) => {
    const y = plan.isPinned ? plan.position.y : there.y;
    const pair = [
      { one: player, way, ground: y, size: scale },
      { one: other, way: -way as 1 | -1, ground: there.y, size: unitOf(there.scale) },
    ];
    // Each likes it at the waist, and the shorter has more say.
    const heights = pair.map(
      ({ one, ground, size }) => ground + (one.anatomy.hips.y + 0.42 * one.anatomy.neck.y) * size,
    );
    const lowest = troupe.set.boundsOf(thing, start).bottom - troupe.set.gripOf(thing, start).y;
    const height = Math.min(lerp(Math.max(...heights), Math.min(...heights), 0.42), there.y - lowest - 4);
    const [own, theirs] = pair.map(({ one, way: facing, ground, size }) => {
      const side = one === giver ? givingSide : one.handFor(facing, ready);
      return {
        side,
        size,
        stance: stanceFor(one.anatomy, one.bearingFor(facing, start), side, (height - ground) / size),
      };
    }) as [Arm, Arm];
    const span = (key: 'nearest' | 'distance' | 'furthest') =>
      own.stance[key] * own.size + theirs.stance[key] * theirs.size;
    const apart = (there.x - plan.position.x) * way;
    const isThere =
      plan.isPinned || (Math.abs(plan.position.y - y) < 1 && apart >= span('nearest') && apart <= span('furthest'));
    const gap = isThere
      ? apart
      : clamp(talkingDistance(plan, other.member, there.scale) * 1.12, span('nearest'), span('distance'));
    const share = (gap - span('nearest')) / Math.max(1e-6, span('furthest') - span('nearest'));
    const point = {
      x: there.x - way * lerp(theirs.stance.nearest, theirs.stance.furthest, Math.min(1, share)) * theirs.size,
      y: height,
    };
    return { way, own, theirs, point, isThere, place: isThere ? plan.position : { x: there.x - way * gap, y } };
  };
  const first = wayTo(plan, there.x);
  const meetings = [meetingFrom(first), meetingFrom(-first as 1 | -1)];
  const meeting =
    meetings.find(({ isThere, place }) => isThere || isVacant(plan, place, there, other.member)) ?? meetingFrom(first);
  const { own, theirs, point, way } = meeting;
  const [taker, takingSide] = giver === player ? [other, theirs.side] : [player, own.side];
  const isTakerReady =
    taker === player ? canTake(taker, takingSide, cue) : canTake(taker, takingSide, { ...cue, start: ready });
  if (!isTakerReady || (giver === other && !other.canUse([givingSide], ready, element))) return undefined;
  if (own.stance.jump > 0.5 || theirs.stance.jump > 0.5)
    return refuse(
      cue,
      `${quote(player.name)} and ${quote(other.name)} cannot bring their hands together; make their sizes more alike`,
    );

  walkUp(plan, meeting);
  const rising = other.seat.length > 0 ? RISING : 0;
  const wait = (ready - start) / fps + rising + (other.facingAt(ready) === way ? TURN + 0.1 : 0) - plan.seconds;
  if (wait > 0) plan.add(wait);
  const seconds = Math.max(secondsToReach(own.stance), secondsToReach(theirs.stance)) + 0.1;
  const frames: number[] = [];
  for (const phase of [seconds, TOUCH, TOUCH]) plan.add(phase, (from) => frames.push(from));
  plan.add(seconds * 0.8, (leaves, end) => {
    const [from = 0, met = 0, passed = 0] = frames;
    const focus = fixedFocus(point);
    const turning = Math.max(ready + rising * fps, from - 1.2 * fps);
    other.relax(ready);
    other.standUp(Math.max(ready, turning - rising * fps), rising * fps);
    other.turn(-way as 1 | -1, Math.min(turning, from), Math.min(turning + TURN * fps, (from + met) / 2));
    for (const [one, partner, { side, stance }] of [
      [player, other, own],
      [other, player, theirs],
    ] as const) {
      // The one who takes starts a moment after the one who offers.
      const sets = one === giver ? from : lerp(from, met, 0.25);
      for (const action of [bending(stance), reaching(side, focus)])
        one.performer.do(action, sets, end, met - sets, end - leaves);
      one.gaze(focus, lerp(from, met, 0.3), passed);
      one.glance(troupe.faceOf(partner, start), one === player ? start : ready);
      one.partner = partner;
    }
    troupe.handTo(thing, taker, takingSide, passed, element);
    other.use([theirs.side, 'feet'], end, element);
  });
  return finish(plan, own.side, thing);
}

interface Arm {
  readonly side: Side;
  readonly size: number;
  readonly stance: Approach['stance'];
}
