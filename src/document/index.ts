export { applyCast, nameThings } from './cast.js';
export { commentsIn, cutElement, deleteElement } from './comments.js';
export { type NewAttributes, newElement, overlay, withAttributes, writeElement } from './elements.js';
export {
  type Bundled,
  checkContents,
  type FileBundle,
  type Files,
  filesOf,
  isSceneFile,
  linkKey,
  NotReady,
  SCENE_EXTENSION,
  sceneBytes,
} from './files.js';
export { expandIncludes, INCLUDE, type OpenInclude } from './includes.js';
export { insertChildren, leadOf, type Markup, type NewElement, removeElement, writeText } from './layout.js';
export { mergeElements, type Side } from './merge.js';
export { PARAM } from './params/element.js';
export { Params } from './params/params.js';
export { columnKey, fillIn, type GivenValues, givenValue } from './params/placeholders.js';
export { applyPatches, type Changes, type Patch, patchAttributes, writeAttributes } from './patches.js';
export { pastLimit, Totals } from './totals.js';
export { decodeText, encodeText } from './xml/encoding.js';
export { type Guard, ORDERED_NODES, type ParsedElement, parseXml, rootOf, type XmlFile } from './xml/parse.js';
export { unescapeXml } from './xml/references.js';
