import { type Box, clamp, intersection, isEmpty, type Point, type Size, sizeOfBox } from '../../geometry/index.js';
import type { Face } from '../actors/acting.js';
import { balloonSize } from '../text/bubble.js';
import type { Block } from '../text/lettering.js';

/**
 * Where a bubble may go, best first: how far its middle is to the side and above the face, in the distances at which
 * it just clears it. Each stands for two places, to the right and then to the left.
 */
const PLACES = [
  [0.42, 1],
  [0.8, 1],
  [1, 0.55],
  [1, 0],
  [0.42, 1.9],
  [0.42, 2.8],
  [1, -0.8],
  [0.4, -1.1],
] as const;

export const BUBBLE_PLACES = 2 * PLACES.length;

/** In ems: the length of a tail, and the room that is kept to the edge of the picture. */
const [TAIL, MARGIN] = [0.9, 0.4];
/** How far hair and hats reach, in face radii. */
const HEAD = 1.35;

/** The body of a bubble at one of its places, moved into the picture. */
export function bubbleAt(choice: number, block: Block, face: Face, stage: Size): Box {
  const [side, up] = PLACES[choice >> 1] ?? PLACES[0];
  const { width, height } = balloonSize(block);
  const [gap, margin] = [face.radius * HEAD + TAIL * block.size, MARGIN * block.size];
  const x = face.x + (choice % 2 === 0 ? side : -side) * (width / 2 + (side < 1 ? 0 : gap));
  const y = face.y - up * (height / 2 + gap);
  const left = clamp(x - width / 2, margin, Math.max(margin, stage.width - margin - width));
  const top = clamp(y - height / 2, margin, Math.max(margin, stage.height - margin - height));
  return { left, top, right: left + width, bottom: top + height };
}

/** The tip of a tail that points from a body at a face, and stops short of it. */
export function tipToward(body: Box, face: Face, size: number): Point {
  const inset = Math.min(1.2 * size, sizeOfBox(body).height / 2);
  const from = {
    x: clamp(face.x, body.left + 1.6 * size, body.right - 1.6 * size),
    y: clamp(face.y, body.top + inset, body.bottom - inset),
  };
  const distance = Math.hypot(face.x - from.x, face.y - from.y) || 1;
  const length = clamp(distance - face.radius * HEAD, 0, inset + 2.2 * size);
  return { x: from.x + ((face.x - from.x) * length) / distance, y: from.y + ((face.y - from.y) * length) / distance };
}

export function overlapOf(one: Box, other: Box): number {
  const shared = intersection(one, other);
  return isEmpty(shared) ? 0 : sizeOfBox(shared).width * sizeOfBox(shared).height;
}
