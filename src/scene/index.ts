export { PERSON_ATTRIBUTES, personOf, seedOfName } from './actors/person-attributes.js';
export { buildFilm } from './build.js';
export type { SceneOutline } from './build-world.js';
export { displayTreeBuilder } from './builders.js';
export { DECLARATIONS, FORMAT, SHOT, THING_KINDS } from './elements.js';
export type { Builder, Film, Scope, Selector, SpokenLine } from './film.js';
export type { Inspection, TreeState } from './inspection.js';
export { isBareName } from './library/asset-files.js';
export { Library } from './library/library.js';
export { RESERVED_NAMES, thingCounter } from './members.js';
export { SCRIPT } from './script/elements.js';
export { pagesOf } from './script/pages.js';
export { ANIM, FORMAT_VERSION, fpsOf, readSettings, refuseNewerVersion, type Settings } from './settings.js';
export { Sequence } from './shots/sequence.js';
export { APPLIES_TO, type Shot } from './shots/shot.js';
export { readSound, type Sound } from './sound.js';
export { Stage } from './stage.js';
export { passagesAt, type ShownPassage } from './text/passages.js';
export { SETTLING } from './things/carrying.js';
export { GRIPS } from './things/grips.js';
export { DEPTHS, PLACED } from './things/kind.js';
export type { Content, Handover, Joint, Look, Member, Moment, ThingState } from './things/thing.js';
export { TREE_ATTRIBUTES } from './things/tree.js';
export { easeValue } from './timeline/easing.js';
export { CHANNEL, KEYFRAME } from './timeline/keyframes.js';
export {
  CAMERA_PROPERTIES,
  LOOK_PROPERTIES,
  MOTION_PROPERTIES,
  PROPERTIES,
  RESERVED_PART_NAMES,
  STAGE_PROPERTIES,
  THING_PROPERTIES,
} from './timeline/properties.js';
export type { Scalar } from './timeline/property.js';
export { contentOf, withoutRepeats } from './timeline/repeats.js';
export { Track } from './timeline/track.js';
export { speciesMarkup } from './trees/species-element.js';
