import type { Pose } from '../../geometry/index.js';
import { partName } from '../../schema/index.js';
import type { PartState, Sketch } from '../things/thing.js';
import { inPaintOrder } from '../world.js';
import type { Part } from './part.js';

/** Draws the parts of an actor that are speech bubbles. The poses are on the screen. */
export function drawBubbles(
  actor: string,
  parts: readonly Part[],
  posed: readonly PartState[],
  frame: number,
  onScreen: Pose,
  sketch: Sketch,
): void {
  for (const { index, pose } of inPaintOrder(posed)) {
    const { name, bubble, motion } = parts[index] as Part;
    if (!bubble) continue;
    const own = motion.pose(frame);
    // Unless its words say otherwise, it opens away from the speaker.
    const away = own.x < 0 !== pose.mirror;
    const opensLeft = bubble.lettering.speech.at(frame).mirror ?? away;
    // The bubble that an actor gets for its own `text` moves to the side that it opens to.
    const x = name === 'text' && opensLeft !== away ? 2 * onScreen.x - pose.x : pose.x;
    const tip = { x, y: pose.y, angle: own.angle, scale: own.scale, mirror: false, opacity: pose.opacity };
    sketch(partName(actor, name), tip, (painter) => bubble.draw(painter, frame, tip, opensLeft));
  }
}
