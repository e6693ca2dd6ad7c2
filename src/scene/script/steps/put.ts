import { fixedFocus, unitOf } from '../../../acting/index.js';
import { clamp, lerp, type Point, shifted } from '../../../geometry/index.js';
import { placeOf, quote } from '../../../schema/index.js';
import { SETTLING } from '../../things/carrying.js';
import type { Member } from '../../things/thing.js';
import { approachTo, touch, walkUp } from '../handling.js';
import { begin, carries, finish, refuse, sideWith, tooHigh } from '../hands.js';
import { groundFor, wayTo } from '../places.js';
import type { Plan } from '../plan.js';
import { defineStep, RANKS } from '../step.js';
import { targetIn, targetValue } from '../target.js';
import { WHAT } from './carry.js';
import { ACTOR } from './move.js';

export const PUT = defineStep(
  {
    doc: 'Walks up, and puts a thing down.',
    rank: RANKS.meeting,
    attributes: {
      actor: ACTOR,
      what: { ...WHAT, doc: 'A thing that the actor holds.' },
      at: {
        type: targetValue,
        doc: "The point that the thing's `x` and `y` end on, a basket to put it in, or a thing to put it on or by. By default, the ground in front.",
      },
    },
  },
  ({ at }, cue) => {
    const begun = begin(cue);
    const side = begun && sideWith(begun.plan.player, begun.thing, cue);
    const spot = begun && side && spotFor(begun.plan, begun.thing, at !== undefined);
    if (!begun || !side || !spot) return undefined;
    const { plan, thing } = begun;
    const [{ player }, { troupe, element }] = [plan, cue];
    const approach = approachTo(plan, spot.hand, groundFor(plan, spot.ground), side);
    if (approach.tooHigh > 0) return tooHigh(cue, 'that place', player, approach);
    walkUp(plan, approach);
    touch(plan, approach, {
      focus: () => fixedFocus(spot.hand),
      contact(frame) {
        player.letGo(side, frame);
        troupe.handOver(thing, frame, spot.basket?.name ?? '', placeOf(element, 'at'), spot.offset);
        if (!spot.basket)
          troupe.handOver(
            thing,
            frame + Math.min(SETTLING * troupe.set.fps, (cue.length ?? Infinity) / 20),
            '',
            element,
          );
      },
    });
    return finish(plan, side, thing);
  },
);

/** Where a thing's grip goes, on the stage or in a basket; where the hand lets go; and the ground there. */
function spotFor(
  plan: Plan,
  thing: Member,
  isGiven: boolean,
): { hand: Point; offset: Point; ground: number; basket?: Member } | undefined {
  const { player, cue, scale, position, facing } = plan;
  const { troupe, element, start } = cue;
  const { set } = troupe;
  const [grip, pose, box] = [set.gripOf(thing, start), set.poseOf(thing, start), set.boundsOf(thing, start)];
  const [drop, half] = [box.bottom - grip.y, (box.right - box.left) / 2];
  const resting = (x: number, bottom: number, ground = bottom) => ({
    hand: { x, y: bottom - drop },
    offset: { x, y: bottom - drop },
    ground,
  });
  if (!isGiven) return resting(position.x + facing * (player.anatomy.halfWidth * scale * 1.25 + half), position.y);
  const target = targetIn(set, element, 'at', start);
  if (!target) return undefined;
  const { member } = target;
  const point = target.pointAt(start);
  if (!member || target.joint) return resting(point.x + grip.x - pose.x, point.y + box.bottom - pose.y);
  if (carries(cue, thing, member))
    return refuse(cue, `${quote(thing.name)} cannot be put on itself, or on what it holds`);
  const there = set.poseOf(member, start);
  const { slotAt, acting, footprint } = member.thing;
  if (slotAt) {
    const slot = slotAt(
      set.members.values().filter(({ handovers }) => handovers.at(-1)?.holder.name === member.name).length,
    );
    const offset = { x: slot.x, y: slot.y - drop / unitOf(there.scale) };
    // The hand stays over the near side, so that the actor need not stand in the basket.
    const side = lerp(there.x, set.boundsOf(member, start)[position.x < there.x ? 'left' : 'right'], 0.7);
    return {
      hand: { x: side, y: shifted(there, { x: 0, y: offset.y - 14 }).y },
      offset,
      ground: troupe.holderOf(member)?.player.poseAt(start).y ?? there.y,
      basket: member,
    };
  }
  const { left, right, top, bottom } = set.boundsOf(member, start);
  if (!acting && footprint === undefined)
    return resting(clamp(position.x, lerp(left, right, 0.35), lerp(left, right, 0.65)), top + 1, bottom);
  const gap = (footprint ?? acting?.anatomy.halfWidth ?? 0) * there.scale + half + 10 * scale;
  return resting(there.x - wayTo(plan, there.x) * gap, there.y + 4 * scale);
}
