import {
  type Box,
  compose,
  matrixOf,
  NOWHERE,
  ORIGIN,
  type Pose,
  relativeTo,
  shifted,
  transformBox,
  union,
  withOpacity,
} from '../../geometry/index.js';
import type { PartState } from '../things/thing.js';
import type { Placement } from './body.js';
import { extentOf, type Part } from './part.js';
import type { Nudge, Play } from './play.js';

const still = (): Nudge => ({ x: 0, y: 0, angle: 0, sprite: null });
const STILL = still();

/** What acting makes of a figure. `profile` is 0 while it faces the viewer in a turn, when no limb can swing forward. */
export interface Acted {
  readonly placements: ReadonlyMap<number, Placement>;
  readonly profile: number;
}

/**
 * Every part of an actor that stands at `pose`. Its clips and its angle channels add to what it acts, and its other
 * channels take the place of that.
 */
export function poseFigure(
  parts: readonly Part[],
  plays: readonly Play[],
  frame: number,
  pose: Pose,
  acted?: Acted,
): PartState[] {
  const nudges = new Map<number, Nudge>();
  const nudgeOf = (index: number) => nudges.get(index) ?? nudges.set(index, still()).get(index) ?? STILL;
  for (const play of plays) if (play.isOn(frame)) play.apply(frame, nudgeOf);

  const root = { pose: withOpacity(shifted(pose, nudges.get(-1) ?? STILL), 1), order: 0 };
  const posed: PartState[] = [];
  /** In the actor's coordinates: as it was declared, and as it is acted. */
  const [rests, bases]: [Pose[], Pose[]] = [[], []];
  parts.forEach((part, index) => {
    const { motion } = part;
    const parent = posed[part.parent] ?? root;
    const nudge = nudges.get(index) ?? STILL;
    const own = motion.pose(frame);
    const placement = acted?.placements.get(index);
    let [x, y, angle, turn] = [own.x + nudge.x, own.y + nudge.y, own.angle + nudge.angle, 0];
    if (acted) {
      const declared = declaredPose(part);
      const above = bases[part.parent] ?? ORIGIN;
      const [rest, base] = [
        compose(rests[part.parent] ?? ORIGIN, declared),
        placement?.pose ?? compose(above, declared),
      ];
      const local = placement?.pose ? relativeTo(above, base) : declared;
      const offset = placement?.offset ?? STILL;
      if (!motion.position.isKeyed) [x, y] = [x + local.x - declared.x + offset.x, y + local.y - declared.y + offset.y];
      angle = local.angle + offset.angle + (angle - declared.angle) * acted.profile;
      turn = (base.angle - rest.angle) * (pose.mirror ? -1 : 1);
      rests.push(rest);
      bases.push(base);
    }
    const world = compose(parent.pose, { x, y, angle, scale: own.scale, mirror: own.mirror });
    const swap = part.sprites?.isStill ? placement?.sprite : undefined;
    posed.push({
      index,
      pose: withOpacity(world, parent.pose.opacity * motion.opacity.at(frame)),
      order: motion.order.at(frame) ?? placement?.order ?? parent.order,
      sprite: nudge.sprite === null ? (swap ?? part.sprites?.at(frame)) : nudge.sprite,
      turn,
    });
  });
  return posed;
}

function declaredPose({ motion: { position, rotation, scale, mirror } }: Part): Pose {
  const { x, y } = position.declared;
  return { x, y, angle: rotation.declared, scale: scale.declared, mirror: mirror.declared };
}

/** Each part as it is declared, in the actor's coordinates. */
export function restingPoses(parts: readonly Part[]): Pose[] {
  const poses: Pose[] = [];
  for (const part of parts) poses.push(compose(poses[part.parent] ?? ORIGIN, declaredPose(part)));
  return poses;
}

/** What the parts cover as they are declared, around the actor's origin. */
export function restingBounds(parts: readonly Part[], counts: (index: number) => boolean = () => true): Box {
  const bounds = restingPoses(parts).reduce(
    (box, pose, index) =>
      counts(index) ? union(box, transformBox(matrixOf(pose), extentOf(parts[index] as Part))) : box,
    NOWHERE,
  );
  return bounds.left > bounds.right ? { left: 0, top: 0, right: 0, bottom: 0 } : bounds;
}
