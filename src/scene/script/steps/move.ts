import type { GaitName } from '../../../acting/index.js';
import { clamp, type Point } from '../../../geometry/index.js';
import { type Element, quote, splitPartName, textOf } from '../../../schema/index.js';
import { thingValue } from '../../values/names.js';
import { placeBeside, talkingDistance, wayTo } from '../places.js';
import { Plan } from '../plan.js';
import type { Player } from '../player.js';
import { type Cue, defineStep, RANKS } from '../step.js';
import { targetIn, targetValue } from '../target.js';

export const ACTOR = { type: thingValue, required: true, doc: 'Who does it.' } as const;

const TO = { type: targetValue, doc: 'A point to end exactly on, or a thing to stop beside.' } as const;

/** In leg lengths: the longest jump from a standstill, and the one that ends a run-up. */
const [LONGEST_JUMP, RUNNING_JUMP] = [4, 2.5];

/** Starts the plan of a step that needs an actor's legs. Reports if they are busy. */
export function planFor(player: Player | undefined, cue: Cue): Plan | undefined {
  if (!player?.canUse(['feet'], cue.start, cue.element)) return undefined;
  player.setAbout(cue.start);
  return new Plan(player, cue);
}

/** The step that starts alongside this one, and has another actor do the same to this one's. */
export function answerTo(
  cue: Cue,
  player: Player,
  other: Player | undefined,
  kinds: readonly string[],
): Element | undefined {
  const named = (element: Element, attribute: string) =>
    cue.troupe.set.members.get(splitPartName(textOf(element, attribute) ?? '').thing);
  return (
    other &&
    cue
      .alongside()
      .find(
        (step) =>
          kinds.includes(step.name) && named(step, 'actor') === other.member && named(step, 'to') === player.member,
      )
  );
}

/** Where a step's `to` leads, and the place across the stage to face there. */
function destinationOf(plan: Plan): { place: Point; faces?: number } | undefined {
  const { player, cue } = plan;
  const { troupe, element, start } = cue;
  const target = targetIn(troupe.set, element, 'to', start);
  if (!target?.member) return target && { place: target.pointAt(start) };
  const { member } = target;
  if (member === player.member || troupe.holderOf(member)?.player === player) {
    const cause = member === player.member ? 'itself' : `${quote(member.name)}, which it is holding`;
    return void troupe.set.problems.error(element, 'impossible-step', `${quote(player.name)} cannot go to ${cause}`);
  }
  const other = member.thing.acting?.performer && troupe.playerOf(member);
  // Whoever is on the move is met where they stop.
  const frame = Math.max(start, other?.freeFrom('feet') ?? 0);
  const there = troupe.set.poseOf(member, frame);
  if (answerTo(cue, player, other, ['walk', 'run'])) {
    const x = (plan.position.x + there.x - wayTo(plan, there.x) * talkingDistance(plan, member, there.scale)) / 2;
    return { place: { x, y: (plan.position.y + there.y) / 2 }, faces: there.x };
  }
  // A thing that moves is followed to where it will be by then.
  const probe = plan.rehearsal();
  if (!plan.isPinned) probe.go(placeBeside(plan, member, frame), element.name === 'run' ? 'run' : 'walk');
  const arrival = Math.max(frame, cue.length === undefined ? probe.frame : start + cue.length);
  const { left, right } = troupe.set.boundsOf(member, arrival);
  return {
    place: placeBeside(plan, member, arrival),
    faces: member.thing.footprint || other ? troupe.set.poseOf(member, arrival).x : (left + right) / 2,
  };
}

function finish(plan: Plan, faces: number | undefined): number {
  const { player, cue } = plan;
  if (faces !== undefined && !plan.isPinned) plan.face(wayTo(plan, faces));
  const end = plan.play();
  if (!player.isAttentive(cue.start, 0.01)) player.glance(undefined, cue.start);
  player.use(['feet'], end, cue.element);
  cue.troupe.drawEyes(player, cue.start, end);
  return end;
}

const going = (gait: GaitName, doc: string) =>
  defineStep({ doc, rank: RANKS.moving, attributes: { actor: ACTOR, to: { ...TO, required: true } } }, (_, cue) => {
    const plan = planFor(cue.troupe.playerIn(cue.element), cue);
    const destination = plan && destinationOf(plan);
    if (!plan || !destination) return undefined;
    const { place, faces } = destination;
    plan.go(place, gait, faces === undefined ? undefined : faces < place.x ? -1 : 1);
    return finish(plan, faces);
  });

export const WALK = going('walk', 'Turns, sets off, goes round anyone in the way, and stops.');

export const RUN = going('run', 'As `<walk>`, at a run.');

export const JUMP = defineStep(
  {
    doc: 'Jumps, after a run-up if it is far. With no `to`, on the spot.',
    rank: RANKS.moving,
    attributes: { actor: ACTOR, to: TO },
  },
  ({ to }, cue) => {
    const plan = planFor(cue.troupe.playerIn(cue.element), cue);
    const destination = plan && (to === undefined ? { place: plan.position } : destinationOf(plan));
    if (!plan || !destination) return undefined;
    const { place, faces }: { place: Point; faces?: number } = destination;
    const leg = plan.player.anatomy.legLength * plan.scale;
    const way = wayTo(plan, place.x);
    if (Math.abs(place.x - plan.position.x) > LONGEST_JUMP * leg)
      plan.go({ x: place.x - way * RUNNING_JUMP * leg, y: plan.position.y }, 'run');
    plan.face(way);
    const [across, up] = [Math.abs(place.x - plan.position.x) / leg, Math.abs(place.y - plan.position.y) / leg];
    plan.jump(place, clamp(0.6 + 0.06 * across + 0.35 * up, 0, 3));
    return finish(plan, faces);
  },
);
