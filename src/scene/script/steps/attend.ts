import {
  bending,
  fixedFocus,
  HEAD_TURN,
  MOODS,
  ownPoint,
  pointing,
  reaching,
  SIDES,
  type Sight,
  TURN,
} from '../../../acting/index.js';
import type { Point } from '../../../geometry/index.js';
import { looseName, namingThings, oneOf, quote, someText, textOf } from '../../../schema/index.js';
import { type Approach, approachTo, secondsToReach, walkUp } from '../handling.js';
import { groundFor, wayTo } from '../places.js';
import { Plan } from '../plan.js';
import { LOWERING, type Player } from '../player.js';
import { type Cue, defineStep, endOf, RANKS } from '../step.js';
import { following, targetIn, targetValue } from '../target.js';
import { ACTOR, answerTo } from './move.js';

export const sightValue = namingThings(someText(`${targetValue.expected}, or camera`));

const AT = { type: sightValue, required: true, doc: 'What to follow. `camera` is the viewer.' } as const;
const HAND = { type: oneOf(SIDES), doc: "The actor's own. By default the one that leads, if it is free." } as const;

/** What an attribute has an actor look at. */
export function sightIn(cue: Cue, attribute: string): Sight | undefined {
  if (looseName(textOf(cue.element, attribute) ?? '') === 'camera') return 'viewer';
  const target = targetIn(cue.troupe.set, cue.element, attribute, cue.start);
  return target && following(target, cue.start);
}

export const LOOK = defineStep(
  {
    doc: 'Turns the eyes, then the head, and then the body. It goes on looking until something else draws its eye.',
    rank: RANKS.looking,
    attributes: { actor: ACTOR, at: AT },
  },
  (_, cue) => {
    const { troupe, element, start } = cue;
    const [player, sight] = [troupe.playerIn(element), sightIn(cue, 'at')];
    if (!player || !sight) return undefined;
    const turns = sight !== 'viewer' && player.turnToward(sight.planned.x, start);
    const end = endOf(cue, turns ? 0.9 : 0.7);
    const layer = player.gaze(sight, start, Infinity);
    player.glance(sight, start, true);
    if (sight !== 'viewer')
      player.keepFacing((frame) => sight.at(frame).x, start + (turns ? TURN * troupe.set.fps : 0), end);
    cue.onGroupEnd((last) =>
      player.performer.release(layer, cue.length === undefined ? last : end, HEAD_TURN * troupe.set.fps),
    );
    return end;
  },
);

export const POINT = defineStep(
  {
    doc: 'Looks and points. In a `<together>`, it does so to the end of that.',
    rank: RANKS.looking,
    attributes: { actor: ACTOR, at: AT, hand: HAND },
  },
  ({ hand }, cue) => {
    const { troupe, element, start } = cue;
    const { fps, settings } = troupe.set;
    const [player, sight] = [troupe.playerIn(element), sightIn(cue, 'at')];
    if (!player || !sight) return undefined;
    player.relax(start);
    const focus = sight === 'viewer' ? fixedFocus({ x: settings.width / 2, y: settings.height * 0.6 }) : sight;
    const turn = player.turnToward(focus.planned.x, start) ? TURN : 0;
    const side = hand ?? player.handFor(player.facingAt(start + TURN * fps), start);
    if (!player.canUse([side], start, element)) return undefined;
    const end = endOf(cue, turn + 1.3);
    const [from, rise] = [Math.min(turn * fps, (end - start) / 3), Math.min(0.42 * fps, (end - start) / 2)];
    const lower = player.aim(pointing(side, focus), focus, start + from, rise);
    const gaze = player.gaze(sight, start, Infinity);
    player.glance(sight, start, true);
    if (sight !== 'viewer') player.keepFacing((frame) => sight.at(frame).x, start + from, end);
    player.use([side], end, element);
    cue.onGroupEnd((last) => {
      const until = cue.length === undefined && player.freeFrom(side) === end ? last : end;
      lower(until);
      player.performer.release(gaze, until, LOWERING * fps);
    });
    return end;
  },
);

/** In the actor's own pixels: how far short of its target a hand may end with no warning. */
const SHORT = 2;
/** Seconds. */
const HANDSHAKE = 0.8;

export const REACH = defineStep(
  {
    doc: 'Walks up if need be, and has the hand there when the step ends. It stays there until the actor next moves or uses its hands.',
    rank: RANKS.meeting,
    attributes: {
      actor: ACTOR,
      to: { type: targetValue, required: true, doc: 'What to put the hand on.' },
      hand: HAND,
    },
  },
  ({ hand }, cue) => {
    const { troupe, element, start } = cue;
    const { set } = troupe;
    const [player, target] = [troupe.playerIn(element), targetIn(set, element, 'to', start)];
    if (!player || !target) return undefined;
    const isFree = player.isFree('feet', start);
    if (isFree) player.setAbout(start);
    else player.relax(start);
    const other =
      target.member === player.member
        ? undefined
        : target.member?.thing.acting?.performer && troupe.playerOf(target.member);
    const meeting = troupe.meetings.get(element) ?? (other && meetingOf(cue, player, other));
    const pointAt = meeting ? () => meeting : target.pointAt;
    const stays = !isFree || target.member === player.member;
    const planAt = (arrival: number) => {
      const plan = new Plan(player, { ...cue, start });
      if (!isFree) plan.position = player.poseAt(Math.min(arrival, player.freeFrom('feet')));
      const point = pointAt(arrival);
      const lowest = other
        ? other.poseAt(arrival).y
        : Math.max(
            point.y + 0.04 * player.anatomy.height * plan.scale,
            target.member ? set.boundsOf(target.member, arrival).bottom : point.y,
          );
      const y = stays || (!other && lowest < plan.position.y) ? plan.position.y : groundFor(plan, lowest);
      const approach = approachTo(plan, point, y, hand, stays || plan.isPinned);
      if (!stays) walkUp(plan, approach);
      return { plan, approach, point, end: endOf(cue, plan.seconds + secondsToReach(approach.stance)) };
    };
    // A target that moves is met where it will be.
    let arrival = start;
    for (let round = 0; round < 4; round++) arrival = planAt(arrival).end;
    const { plan, approach, point } = planAt(arrival);
    const { side, stance, way } = approach;
    if (!player.canUse([side], start, element)) return undefined;
    if (!stays && plan.isPinned && wayTo(plan, point.x) !== plan.facing) plan.face(way);
    plan.add(secondsToReach(stance), (from, there) => {
      const focus = { planned: pointAt(there), at: pointAt };
      const bend = stays ? undefined : player.performer.do(bending(stance), from, Infinity, there - from);
      const lower = player.aim(reaching(side, focus), focus, from, there - from);
      const takeBack = (frame: number) => {
        lower(frame);
        if (bend) player.performer.release(bend, frame, LOWERING * set.fps);
      };
      player.keepOut(side, from, takeBack);
      if (meeting) takeBack(there + HANDSHAKE * set.fps);
      if (target.member !== player.member) player.glance(other ? troupe.faceOf(other, start) : focus, start, true);
    });
    plan.keepTime(arrival);
    const end = plan.play();
    if (target.member !== player.member) warnIfShort(cue, player, approach, pointAt(end), end, stays || plan.isPinned);
    player.use(stays ? [side] : [side, 'feet'], end, element);
    return end;
  },
);

/** Warns if a hand, as it has been planned, does not get to a point by a frame. */
function warnIfShort(
  cue: Cue,
  player: Player,
  { side, stance }: Approach,
  point: Point,
  frame: number,
  stays: boolean,
): void {
  const { troupe, element } = cue;
  const pose = player.poseAt(frame);
  const hand = player.acting.actAt(frame, pose, true)?.skeleton.arms[side]?.tip;
  const { x, y } = ownPoint(pose, point);
  if (!hand || !(Math.hypot(hand.x - x, hand.y - y) > SHORT)) return;
  const cause =
    stance.jump > 0
      ? 'it is too high; lower it, or make the actor bigger'
      : stays
        ? 'the actor cannot walk up to it during this step'
        : 'its arm does not get there; move it, or try the other "hand"';
  const message = `${quote(player.name)} cannot reach ${quote(textOf(element, 'to') ?? '')}: ${cause}`;
  troupe.set.problems.warn(element, 'out-of-reach', message);
}

/** Where two actors who reach for each other's hands meet. The other's step is told. */
function meetingOf(cue: Cue, player: Player, other: Player) {
  const answer = answerTo(cue, player, other, ['reach']);
  const isToHand = (step = cue.element) => /(:.*hand|^[^:]*)$/i.test(textOf(step, 'to') ?? '');
  if (!answer || !isToHand() || !isToHand(answer)) return undefined;
  const chests = [player, other].map((one) => {
    const { x, y, scale } = one.poseAt(cue.start);
    return { x, y: y + (one.anatomy.hips.y + 0.55 * one.anatomy.neck.y) * scale };
  });
  const mean = (axis: 'x' | 'y') => chests.reduce((sum, chest) => sum + chest[axis], 0) / 2;
  const meeting = { x: mean('x'), y: mean('y') };
  cue.troupe.meetings.set(answer, meeting);
  return meeting;
}

export const MOOD = { type: oneOf(MOODS), doc: 'Shows in the face and the posture, until the next mood.' } as const;

export const FEEL = defineStep(
  {
    doc: "Changes an actor's mood. It is `calm` at first.",
    rank: RANKS.world,
    attributes: { actor: ACTOR, mood: { ...MOOD, required: true } },
  },
  ({ mood }, cue) => {
    cue.troupe.playerIn(cue.element)?.performer.feel(mood, cue.start);
    return endOf(cue, 0.5);
  },
);
