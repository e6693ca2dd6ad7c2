import { boundsOf, nodesNamed } from '../drawing/index.js';
import { clamp, isEmpty } from '../geometry/index.js';
import { setThing, thingNamed } from './declarations.js';
import type { Draft } from './draft.js';

/** The share of the picture's height that stays free along its edges. */
const MARGIN = 0.02;

/** Shrinks a thing that is too large for the picture at a frame, and moves it until it is wholly inside. */
export function fittedInPicture(draft: Draft, name: string, frame: number): Draft {
  const { stage } = draft;
  const member = thingNamed(draft, name);
  const [box] = nodesNamed(
    stage.at(frame, (other) => other.name === name),
    name,
  ).map(boundsOf);
  if (!box || isEmpty(box)) return draft;
  const { width, height } = stage.settings;
  const margin = MARGIN * height;
  const origin = stage.poseOnScreen(member, frame);
  const factor = Math.min(
    1,
    (width - 2 * margin) / (box.right - box.left),
    (height - 2 * margin) / (box.bottom - box.top),
  );
  const zoom = stage.camera.view(frame, member.parallax).scale;
  const shift = (at: number, low: number, high: number, side: number) =>
    (clamp(at, margin + (at - low) * factor, side - margin - (high - at) * factor) - at) / zoom;
  const { x, y, scale } = member.thing.motion.pose(frame);
  return setThing(draft, name, {
    x: Math.round(x + shift(origin.x, box.left, box.right, width)),
    y: Math.round(y + shift(origin.y, box.top, box.bottom, height)),
    ...(factor < 1 && { scale: Math.floor(scale * factor * 1000) / 1000 }),
  });
}
