import { type Act, type LimbJoints, onBothSides, SIDES } from '../../acting/index.js';
import type { Sprite } from '../../drawing/index.js';
import { compose, ORIGIN, type Point, type Pose, relativeTo, toInner, withAngle } from '../../geometry/index.js';
import { sided } from '../../people/index.js';
import type { Names } from '../../schema/index.js';
import { MOUTHS, nearestMouth } from '../../speech/index.js';
import { type Body, boneAngle, type Placement, poseAt } from './body.js';
import { type Chain, measureCutOut } from './cut-out-skeleton.js';
import type { Part } from './part.js';

/** Parts that stay where they are drawn, whatever the body does. */
const GROUNDED = /shadow|ground|floor|backdrop|\bbg\b/i;

/** Acting for a rig of rigid parts, as far as it has the standard ones. */
export function cutOutBody(parts: readonly Part[], indexes: Names<number>): Body {
  const skeleton = measureCutOut(parts, indexes);
  const { anatomy, rest, head } = skeleton;
  const restOf = (index: number) => rest[index] ?? ORIGIN;
  const neck = { x: anatomy.hips.x + anatomy.neck.x, y: anatomy.hips.y + anatomy.neck.y };
  const face = { x: neck.x + anatomy.face.x, y: neck.y + anatomy.face.y };
  const roots = parts.flatMap(({ name, parent }, index) => (parent < 0 && !GROUNDED.test(name) ? index : []));
  const swapped = parts.flatMap((part, index) => (part.swaps.size > 0 ? { part, index } : []));
  const eyes = ['Left Eye', 'Right Eye', 'Eyes'].flatMap((name) => indexes.get(name) ?? []);

  function place(act: Act): Map<number, Placement> {
    const { body, arms, legs } = act.skeleton;
    const placements = new Map<number, Placement>();
    /** Moves a part as a rigid body, whose joint was at `from`, and is now at `to`. */
    const move = (index: number | undefined, from: Point, to: Pose) => {
      if (index !== undefined) placements.set(index, { pose: compose(to, relativeTo(poseAt(from), restOf(index))) });
    };
    const placeLimb = (chain: Chain | undefined, joints: LimbJoints | undefined) => {
      if (!chain || !joints) return;
      const upper = boneAngle(joints.root, joints.middle) - boneAngle(chain.root, chain.middle);
      // The last bone is placed by its tip, which has to be exact. A limb of one bone slides in or out of the body.
      if (chain.lower === undefined) return move(chain.upper, chain.tip, poseAt(joints.tip, upper));
      move(chain.upper, chain.root, poseAt(joints.root, upper));
      move(
        chain.lower,
        chain.tip,
        poseAt(joints.tip, boneAngle(joints.middle, joints.tip) - boneAngle(chain.middle, chain.tip)),
      );
    };
    for (const index of [...roots, skeleton.body]) move(index, anatomy.hips, body);
    if (skeleton.body !== undefined) move(skeleton.hips, anatomy.hips, withAngle(body, body.angle / 3));
    move(head, neck, act.skeleton.head);
    for (const side of SIDES) {
      placeLimb(skeleton.arms[side], arms[side]);
      const [leg, joints] = [skeleton.legs[side], legs[side]];
      placeLimb(leg, joints);
      if (leg && joints) move(leg.end, leg.tip, poseAt(joints.tip, joints.tipAngle));
    }
    const { gazeX, gazeY, brow, slant } = act.posture;
    const unit = anatomy.headRadius * 0.05;
    for (const index of eyes) placements.set(index, { offset: { x: gazeX * unit, y: gazeY * unit, angle: 0 } });
    for (const side of SIDES) {
      const index = indexes.get(sided(side, 'Brow'));
      if (index !== undefined)
        placements.set(index, {
          offset: { x: 0, y: -brow * unit * 1.6, angle: slant * (side === 'left' ? -0.3 : 0.3) },
        });
    }
    for (const { part, index } of swapped) {
      const side = SIDES.find((one) => skeleton.arms[one]?.end === index);
      const sprite = side ? handOf(part, act.posture.arms[side]) : featureOf(part, act);
      if (sprite) placements.set(index, { ...placements.get(index), sprite });
    }
    return placements;
  }

  return {
    anatomy,
    head: head === undefined ? undefined : { index: head, face: toInner(restOf(head), face) },
    hands: onBothSides(
      (side) =>
        skeleton.arms[side]?.hold ?? { part: undefined, offset: { x: anatomy.halfWidth, y: -anatomy.height / 2 } },
    ),
    place,
  };
}

const handOf = ({ swaps }: Part, { grip, point }: { grip: number; point: number }): Sprite | undefined =>
  (point > 0.5 ? swaps.get('point') : undefined) ??
  (grip > 0.7 ? swaps.get('grip') : grip < 0.25 ? swaps.get('open') : undefined);

/** The swap of an eye or a mouth. A mouth's own image is its mouth at rest. */
function featureOf({ swaps }: Part, { posture, lips, mood }: Act): Sprite | undefined {
  if (swaps.has('shut')) return posture.lids + posture.squint / 2 > 0.7 ? swaps.get('shut') : undefined;
  const isResting = !lips || lips.mouth === 'X';
  // A person who is glad grins, but a drawing's open mouth would gape for as long as the mood lasts.
  const isAgape = posture.jaw >= (mood === 'glad' ? 0.7 : 0.45);
  if (isResting && swaps.has(mood) && (lips || !isAgape || mood === 'amazed')) return swaps.get(mood);
  const wanted = lips?.mouth ?? (!isAgape ? 'X' : posture.smile > 0.3 ? 'C' : 'E');
  return swaps.get(
    nearestMouth(
      wanted,
      MOUTHS.filter((mouth) => mouth === 'X' || swaps.has(mouth)),
    ),
  );
}
