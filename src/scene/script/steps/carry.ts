import { bending, fixedFocus, reaching, SIDES, type Side, stanceFor, TURN, unitOf } from '../../../acting/index.js';
import { clamp, lerp, type Point, shifted } from '../../../geometry/index.js';
import { placeOf, quote, splitPartName } from '../../../schema/index.js';
import { SETTLING } from '../../things/carrying.js';
import type { Member } from '../../things/thing.js';
import { thingValue } from '../../values/names.js';
import { type Approach, approachTo, arrivalOf, secondsToReach, TOUCH, touch, walkUp } from '../handling.js';
import { groundFor, isVacant, talkingDistance, wayTo } from '../places.js';
import type { Plan } from '../plan.js';
import { type Player, RISING } from '../player.js';
import { type Cue, defineStep, RANKS } from '../step.js';
import { targetIn, targetValue, thingIn } from '../target.js';
import { ACTOR, planFor } from './move.js';

const WHAT = { type: thingValue, required: true, doc: 'A thing.' } as const;

export const refuse = ({ troupe, element }: Cue, message: string): undefined =>
  void troupe.set.problems.error(element, 'impossible-step', message);

/** Whether a hand is free to take something. Reports if it is busy or full. */
export function canTake(player: Player, side: Side, cue: Cue): boolean {
  if (!player.canUse([side], cue.start, cue.element)) return false;
  if (!player.heldIn(side)) return true;
  const things = SIDES.flatMap((one) => player.heldIn(one) ?? []).map(({ name }) => quote(name));
  refuse(cue, `${quote(player.name)} has no hand free, with ${things.join(' and ')} to hold; <put> one down first`);
  return false;
}

export function finish(plan: Plan, side: Side, thing?: Member): number {
  const { player, cue } = plan;
  player.glance(undefined, cue.start);
  const end = plan.play();
  player.use([side, 'feet'], end, cue.element);
  cue.troupe.drawEyes(player, cue.start, end);
  if (thing) cue.troupe.handled(thing, end, cue.element);
  return end;
}

const tooHigh = (cue: Cue, what: string, player: Player, { tooHigh: by }: Approach) =>
  refuse(
    cue,
    `${what} is ${Math.ceil(by)} px higher than ${quote(player.name)} can jump; lower it, or make the actor bigger`,
  );

/** The hand in which an actor has a thing. Reports if it has it in neither. */
function sideWith(player: Player, thing: Member, cue: Cue): Side | undefined {
  const holder = cue.troupe.holderOf(thing);
  if (holder?.player === player) return player.canUse([holder.side], cue.start, cue.element) ? holder.side : undefined;
  const advice = `put <take actor=${quote(player.name)} what=${quote(thing.name)}/> before this step`;
  return refuse(
    cue,
    `${quote(player.name)} is not holding ${quote(thing.name)}${holder ? `, since ${quote(holder.player.name)} is` : ''}; ${advice}`,
  );
}

/** The plan and the thing of a step that handles one. */
function begin(cue: Cue): { plan: Plan; thing: Member } | undefined {
  const { troupe, element, start } = cue;
  const [player, thing] = [troupe.playerIn(element), thingIn(troupe.set, element, 'what')];
  const plan = thing && troupe.canHandle(thing, start, element) ? planFor(player, cue) : undefined;
  return plan && thing && { plan, thing };
}

/** Whether a thing would end up carrying itself. */
const carries = (cue: Cue, thing: Member, other: Member | undefined): boolean =>
  other !== undefined &&
  (other === thing ||
    carries(cue, thing, other.parent) ||
    other.handovers.some(({ holder }) =>
      carries(cue, thing, cue.troupe.set.members.get(splitPartName(holder.name).thing)),
    ));

export const TAKE = defineStep(
  {
    doc: 'Walks up, bends, stretches or jumps, and takes a thing, from another actor too.',
    rank: RANKS.meeting,
    attributes: { actor: ACTOR, what: WHAT },
  },
  (_, cue) => {
    const begun = begin(cue);
    if (!begun) return undefined;
    const { plan, thing } = begun;
    const [{ player }, { troupe, element, start }] = [plan, cue];
    const { set } = troupe;
    const holder = troupe.holderOf(thing);
    if (holder?.player === player)
      return void set.problems.warn(
        element,
        'no-effect',
        `${quote(player.name)} is already holding ${quote(thing.name)}`,
      );
    if (carries(cue, thing, player.member))
      return refuse(cue, `${quote(player.name)} cannot take ${quote(thing.name)}, which it is on or in`);
    if (holder) return handOver(plan, holder.player, thing, holder.player, holder.side);
    const approachAt = (frame: number) =>
      approachTo(plan, set.gripOf(thing, frame), groundFor(plan, set.boundsOf(thing, frame).bottom));
    const arrival = arrivalOf(plan, approachAt);
    const approach = approachAt(arrival);
    if (approach.tooHigh > 0) return tooHigh(cue, quote(thing.name), player, approach);
    if (!canTake(player, approach.side, cue)) return undefined;
    walkUp(plan, approach);
    touch(plan, approach, {
      arrival,
      focus: (contact) => ({
        planned: set.gripOf(thing, contact),
        at: (frame) => set.gripOf(thing, clamp(frame, start, contact)),
      }),
      contact: (frame) => troupe.handTo(thing, player, approach.side, frame, element),
    });
    return finish(plan, approach.side, thing);
  },
);

export const GIVE = defineStep(
  {
    doc: 'Walks up to another actor, who turns, and their hands meet.',
    rank: RANKS.meeting,
    attributes: {
      actor: ACTOR,
      what: { ...WHAT, doc: 'A thing that the actor holds.' },
      to: { type: thingValue, required: true, doc: 'Who gets it.' },
    },
  },
  (_, cue) => {
    const [begun, other] = [begin(cue), cue.troupe.playerIn(cue.element, 'to')];
    if (!begun || !other) return undefined;
    const { plan, thing } = begun;
    const side = sideWith(plan.player, thing, cue);
    if (other === plan.player || carries(cue, thing, other.member))
      return refuse(cue, `${quote(thing.name)} cannot be given to ${quote(other.name)}; name another actor`);
    return side && handOver(plan, other, thing, plan.player, side);
  },
);

/** The plan's actor walks up to another, and a thing passes from the hand of one of them to the other. */
function handOver(plan: Plan, other: Player, thing: Member, giver: Player, givingSide: Side): number | undefined {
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
