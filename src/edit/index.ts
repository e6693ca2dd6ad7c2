export {
  addChildren,
  addElement,
  appendElement,
  changeElement,
  freeName,
  removeThing,
  setMovie,
  setThing,
  thingNamed,
} from './declarations.js';
export { Draft, type DraftShot } from './draft.js';
export type { KeyedChannel } from './keyed-channels.js';
export { moveKeyframes, removeKeyframes, setKeyframes } from './keyframes.js';
export { relocated } from './relocate.js';
