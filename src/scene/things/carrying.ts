import {
  compose,
  countUpTo,
  ORIGIN,
  type Pose,
  relativeTo,
  shifted,
  smoothstep,
  withAngle,
} from '../../geometry/index.js';
import type { Constraint, Handover, Thing, World } from './thing.js';

/** Seconds in which a thing that has just been taken slides from where it was into the hand. */
export const SETTLING = 0.2;

/**
 * The pose of a thing that changes hands. Each stretch starts from the pose in which the one before left it, so
 * nothing jumps. Handovers are in order; one at frame 0 or before puts the thing straight into the hand.
 * Until the first of them it is where `first` says, or else its own tracks.
 */
export function carried(
  thing: Thing,
  handovers: readonly Handover[],
  handOf: (handover: Handover) => Constraint | undefined,
  fps: number,
  first?: Constraint,
): Constraint {
  const frames: number[] = [];
  const stretches: Constraint[] = [first ?? (({ frame }) => thing.motion.pose(frame))];
  return (world) => {
    // A script adds handovers between one question and the next.
    for (const { frame } of handovers.slice(frames.length)) frames.push(frame);
    const index = countUpTo(frames, world.frame);
    for (const handover of handovers.slice(stretches.length - 1, index)) {
      const [since, hand] = [handover.frame, handOf(handover)];
      const then = world.at(since);
      const before = since > 0 ? stretches.at(-1)?.(then) : undefined;
      stretches.push(hand ? held(thing, hand, then, before, SETTLING * fps) : released(thing, since, before));
    }
    return stretches[index]?.(world) ?? ORIGIN;
  };
}

/** It stays where it was let go, or moves on from there to its next keyframe. */
function released({ motion }: Thing, since: number, before: Pose | undefined): Constraint {
  if (!before) return ({ frame }) => motion.pose(frame);
  const ownThen = motion.pose(since);
  return ({ frame }) => {
    const { x, y } = motion.position.resumed(since, before, frame);
    const angle = motion.rotation.resumed(since, before.angle, frame);
    const { scale, mirror } = carriedOver(before, ownThen, motion.pose(frame));
    return { x, y, angle, scale, mirror };
  };
}

function held(
  { motion, grip, upright }: Thing,
  hand: Constraint,
  then: World,
  before: Pose | undefined,
  settling: number,
): Constraint {
  const since = then.frame;
  const ownThen = motion.pose(since);
  const handThen = hand(then);
  const { x, y } = grip ?? ORIGIN;
  const taken = before
    ? relativeTo(handThen, shifted(before, { x, y }))
    : { ...ownThen, x: 0, y: 0, scale: ratio(ownThen.scale, handThen.scale) };
  return (world) => {
    const { frame } = world;
    const own = motion.pose(frame);
    const turn = own.angle - ownThen.angle;
    const slack = 1 - smoothstep(since, since + settling, frame);
    const { scale, mirror } = carriedOver(taken, ownThen, own);
    const inHand = { x: taken.x * slack, y: taken.y * slack, angle: taken.angle + turn, scale, mirror };
    const pose = compose(hand(world), inHand);
    return shifted(upright ? withAngle(pose, (before ?? ownThen).angle + turn) : pose, { x: -x, y: -y });
  };
}

/** The scale and mirroring of `pose`, changed as the thing's own channels have changed since. */
const carriedOver = (pose: Pose, ownThen: Pose, own: Pose) => ({
  scale: own.scale * ratio(pose.scale, ownThen.scale),
  mirror: pose.mirror !== (own.mirror !== ownThen.mirror),
});

const ratio = (value: number, unit: number) => (unit === 0 ? 1 : value / unit);
