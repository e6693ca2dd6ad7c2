import { type Act, type LimbJoints, onBothSides, SIDES, type Side } from '../../acting/index.js';
import { newElement } from '../../document/index.js';
import { type Box, clamp, ORIGIN, type Point, type Pose, relativeTo, shifted } from '../../geometry/index.js';
import { type Figure, featuresOf, ORDERS, type Person, sided } from '../../people/index.js';
import type { Element, Names } from '../../schema/index.js';
import type { Motion } from '../things/motion.js';
import type { ThingState } from '../things/thing.js';
import { type Body, boneAngle, type Placement, poseAt } from './body.js';

const ARM = ['Arm', 'Elbow', 'Hand'] as const;
const LEG = ['Leg', 'Knee', 'Foot'] as const;

/** The standard skeleton as a rig of bare joints, at a person's measures, and the boxes that some of them stand for. */
export function personRig({ physique }: Person, place: Element): { rig: Element; extents: Map<string, Box> } {
  const { anatomy, head, ankle, hip } = physique;
  const part = (name: string, { x, y }: Point, ...children: Element[]) =>
    newElement(place, 'part', { name, x, y }, children);
  const limb = (
    side: Side,
    [upper, lower, end]: typeof ARM | typeof LEG,
    { root, upper: first, lower: second }: NonNullable<typeof anatomy.arms.left>,
  ) =>
    part(
      sided(side, upper),
      root,
      part(sided(side, lower), { x: 0, y: first }, part(sided(side, end), { x: 0, y: second })),
    );
  const limbs = (words: typeof ARM | typeof LEG, of: typeof anatomy.arms) =>
    SIDES.flatMap((side) => (of[side] ? limb(side, words, of[side]) : []));
  const features = ['Mouth', ...SIDES.flatMap((side) => [sided(side, 'Eye'), sided(side, 'Brow')])].map((name) =>
    part(name, anatomy.face),
  );
  const body = part('Body', ORIGIN, part('Head', anatomy.neck, ...features), ...limbs(ARM, anatomy.arms));
  const leg = { left: -hip / 2, top: 0, right: hip / 2, bottom: anatomy.legLength + ankle };
  return {
    rig: newElement(place, 'rig', {}, [part('Hips', anatomy.hips, body, ...limbs(LEG, anatomy.legs))]),
    extents: new Map([
      ['Head', { left: -1.2 * head, top: anatomy.face.y - 1.2 * head, right: 1.2 * head, bottom: 0 }],
      ['Left Leg', leg],
      ['Right Leg', leg],
    ]),
  };
}

/** Acting for a person, whose joints go just where the skeleton has them. */
export function personBody(person: Person, indexes: Names<number>): Body {
  const { anatomy } = person.physique;
  const indexOf = (name: string) => indexes.get(name) ?? -1;
  return {
    anatomy,
    head: { index: indexOf('Head'), face: anatomy.face },
    hands: onBothSides((side) => ({ part: sided(side, 'Hand'), offset: ORIGIN })),
    place(act) {
      const { body, head, arms, legs } = act.skeleton;
      const placements = new Map<number, Placement>();
      const put = (name: string, pose: Pose, order: number) => placements.set(indexOf(name), { pose, order });
      const putLimb = (
        side: Side,
        [upper, lower, end]: typeof ARM | typeof LEG,
        joints: LimbJoints | undefined,
        order: number,
        outer = order,
      ) => {
        if (!joints) return;
        const { root, middle, tip, tipAngle } = joints;
        put(sided(side, upper), poseAt(root, boneAngle(root, middle)), order);
        put(sided(side, lower), poseAt(middle, boneAngle(middle, tip)), outer);
        put(sided(side, end), poseAt(tip, tipAngle), outer);
      };
      const { mouth, eyes, brows } = featuresOf(person, act);
      put('Hips', poseAt(body, 0), ORDERS.body);
      put('Body', body, ORDERS.body);
      put('Head', head, ORDERS.head);
      put('Mouth', shifted(head, mouth), ORDERS.head);
      for (const side of SIDES) {
        const isFar = side === act.bearing.far;
        const arm = isFar ? ORDERS.farArm : ORDERS.nearArm;
        putLimb(side, ARM, arms[side], arm, isFar && act.posture.arms[side].front >= 0.5 ? ORDERS.farForearm : arm);
        putLimb(side, LEG, legs[side], isFar ? ORDERS.farLeg : ORDERS.nearLeg);
        put(sided(side, 'Eye'), shifted(head, eyes[side]), ORDERS.head);
        put(sided(side, 'Brow'), shifted(head, brows[side]), ORDERS.head);
      }
      return placements;
    },
  };
}

/** A person as it is to be drawn, from the state that its parts ended up in. */
export function figureOf(
  person: Person,
  act: Act,
  { pose, parts }: ThingState,
  indexes: Names<number>,
  sway: Point,
): Figure {
  const poseOf = (name: string) => relativeTo(pose, parts[indexes.get(name) ?? -1]?.pose ?? pose);
  const limb = (side: Side, words: typeof ARM | typeof LEG): LimbJoints => {
    const [root, middle, tip] = words.map((word) => poseOf(sided(side, word))) as [Pose, Pose, Pose];
    return { root, middle, tip, tipAngle: tip.angle };
  };
  const [arms, legs] = [onBothSides((side) => limb(side, ARM)), onBothSides((side) => limb(side, LEG))];
  return {
    traits: person.traits,
    physique: person.physique,
    act,
    body: poseOf('Body'),
    head: poseOf('Head'),
    arms,
    legs,
    sway,
  };
}

/** Seconds ago, and how much the speed of that time counts. Hair lags, swings past its rest and comes back. */
const LAG = [
  [0.08, 0.75],
  [0.2, 0.65],
  [0.38, -0.45],
  [0.58, 0.15],
] as const;
/** Pixels a second that swing hair a lot. */
const BRISK = 420;

/** How far hair and hems are swung, in the person's own coordinates. `flutter` runs from -1 to 1. */
export function swayOf(
  { position, scale }: Motion,
  { posture, bearing }: Act,
  frame: number,
  fps: number,
  wind: number,
  flutter: number,
): Point {
  const step = fps / 15;
  const speedAt = (ago: number) =>
    (position.at(frame - ago * fps + step).x - position.at(frame - ago * fps - step).x) * 7.5;
  const speed = LAG.reduce((sum, [ago, weight]) => sum + weight * speedAt(ago), 0) / (scale.at(frame) || 1);
  return {
    x:
      clamp(wind * (1.1 + 0.45 * flutter) - speed / BRISK, -1.6, 1.6) * bearing.facing -
      3 * posture.shift * bearing.profile * Math.max(0, 1 - 4 * posture.sink),
    y: clamp(5 * Math.min(posture.sink, 0.1) - 2.5 * posture.rise, -1, 1),
  };
}
