export {
  type Anatomy,
  type Bearing,
  bearingOf,
  type Limb,
  lengthOf,
  onBothSides,
  otherSide,
  SIDES,
  type Side,
  unitOf,
} from './anatomy.js';
export { GAITS, type GaitName, pace, phaseAt, shareAt, striding } from './gait.js';
export { HEAD_TURN, looking, type Sight } from './gaze.js';
export { blendOf, GESTURES, type Gesture, gesturing } from './gestures.js';
export { CROUCH, type Jump, jumping, RECOVERY, secondsInAir, shareOfFlight } from './jump.js';
export { type Action, type Focus, fixedFocus, hump, type Layer } from './layer.js';
export { MOODS, type Mood } from './moods.js';
export { type Act, type Lips, ownPoint, Performer, TURN } from './performer.js';
export { type ArmPose, addTo, type Posture } from './posture.js';
export {
  type Aiming,
  bending,
  carrying,
  gripping,
  HIGHEST_JUMP,
  pointing,
  reaching,
  type Stance,
  stanceFor,
} from './reaching.js';
export { Schedule } from './schedule.js';
export type { LimbJoints, Skeleton } from './skeleton.js';
export { middleJoint } from './skeleton.js';
export { talking } from './talking.js';
