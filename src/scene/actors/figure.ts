import {
  type Box,
  compose,
  NOWHERE,
  ORIGIN,
  type Pose,
  shifted,
  toOuter,
  union,
  withOpacity,
} from '../../geometry/index.js';
import type { PartState } from '../things/thing.js';
import { extentOf, type Part } from './part.js';
import type { Nudge, Play } from './play.js';

const still = (): Nudge => ({ x: 0, y: 0, angle: 0, sprite: null });
const STILL = still();

/** Every part of an actor that stands at `pose`, with the clips that are playing added to its own channels. */
export function poseFigure(parts: readonly Part[], plays: readonly Play[], frame: number, pose: Pose): PartState[] {
  const nudges = new Map<number, Nudge>();
  const nudgeOf = (index: number) => nudges.get(index) ?? nudges.set(index, still()).get(index) ?? STILL;
  for (const play of plays) if (play.isOn(frame)) play.apply(frame, nudgeOf);

  const root = { pose: withOpacity(shifted(pose, nudges.get(-1) ?? STILL), 1), order: 0 };
  const posed: PartState[] = [];
  parts.forEach((part, index) => {
    const { motion } = part;
    const parent = posed[part.parent] ?? root;
    const nudge = nudges.get(index) ?? STILL;
    const own = motion.pose(frame);
    const world = compose(parent.pose, {
      x: own.x + nudge.x,
      y: own.y + nudge.y,
      angle: own.angle + nudge.angle,
      scale: own.scale,
      mirror: own.mirror,
    });
    posed.push({
      index,
      pose: withOpacity(world, parent.pose.opacity * motion.opacity.at(frame)),
      order: motion.order.at(frame) ?? parent.order,
      sprite: nudge.sprite === null ? part.sprites?.at(frame) : nudge.sprite,
    });
  });
  return posed;
}

/** What the parts cover as they are declared, around the actor's origin. */
export function restingBounds(parts: readonly Part[]): Box {
  const poses: Pose[] = [];
  let bounds = NOWHERE;
  for (const part of parts) {
    const { position, rotation, scale, mirror } = part.motion;
    const { x, y } = position.declared;
    const own = { x, y, angle: rotation.declared, scale: scale.declared, mirror: mirror.declared };
    const pose = compose(poses[part.parent] ?? ORIGIN, own);
    const { left, top, right, bottom } = extentOf(part);
    poses.push(pose);
    if (left > right) continue;
    for (const corner of [
      { x: left, y: top },
      { x: right, y: top },
      { x: left, y: bottom },
      { x: right, y: bottom },
    ]) {
      const { x, y } = toOuter(pose, corner);
      bounds = union(bounds, { left: x, top: y, right: x, bottom: y });
    }
  }
  return bounds.left > bounds.right ? { left: 0, top: 0, right: 0, bottom: 0 } : bounds;
}
