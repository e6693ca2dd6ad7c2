export {
  type Attribute,
  type AttributeSpec,
  type AttributeSpecs,
  childrenNamed,
  defineElement,
  type Element,
  type ElementSpec,
  nameOf,
  type ParseContext,
  placeOf,
  readElement,
  textOf,
  type Values,
} from './element.js';
export { escapeXml } from './escape.js';
export { LEFTOVERS_CHANNEL, type Leftover } from './leftovers.js';
export { counted, LIMITS, MEGABYTE, thousands } from './limits.js';
export {
  channelWords,
  didYouMean,
  looseName,
  Names,
  nearestName,
  partName,
  splitPartName,
  unusedName,
} from './names.js';
export { nameOptionsAsFlags, optionName } from './option-names.js';
export {
  formatProblem,
  InputError,
  MachineError,
  messageOf,
  type Problem,
  Problems,
  problemAt,
  quote,
  WARNINGS,
  type WarningCode,
} from './problems.js';
export { type Place, type Reference, Source } from './source.js';
export {
  angleValue,
  anyNumber,
  anyText,
  badValue,
  colorValue,
  fileValue,
  flagValue,
  framesFrom,
  frameValue,
  listOf,
  namingThings,
  numberIn,
  oneOf,
  perSecond,
  type Rate,
  rateValue,
  seedValue,
  sideValue,
  someText,
  type ValueType,
  wholeIn,
} from './values.js';
