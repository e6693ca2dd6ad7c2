export { declareBubble, placeBubble } from './bubbles.js';
export { CarriedTrack } from './carrying.js';
export {
  addChildren,
  addElement,
  appendElement,
  changeElement,
  freeName,
  setLength,
  setMovie,
  setThing,
  thingNamed,
} from './declarations.js';
export { Draft, type DraftShot } from './draft.js';
export { addImage } from './dropped.js';
export { fittedInPicture } from './fitting.js';
export type { KeyedChannel } from './keyed-channels.js';
export { moveKeyframes, removeKeyframes, setKeyframes } from './keyframes.js';
export { type Limb, limbEndingIn, limbPressed, turnsToReach } from './limbs.js';
export { mergeInto } from './merging.js';
export { frameIn, moveKeyframesAndFollowers, movePlay, playsOf, type Stretch } from './plays.js';
export { relocated } from './relocate.js';
export { removeThing } from './removing.js';
export { renameThing } from './renaming.js';
export { groupOf, isDirected, isGroup, placeAfter, type Step, stepsOf } from './script.js';
export { addShot, moveShot, removeShot, setShot } from './shots.js';
export { addStep, joinStep, moveStep, removeStep, type StepEdit, setStep, splitStep } from './steps.js';
export { harvestsOf, toggleHarvest, withHarvests, withStart } from './trees.js';
