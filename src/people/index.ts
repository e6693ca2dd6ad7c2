export { drawGrip } from './arm.js';
export { drawPerson, ORDERS, sided } from './draw.js';
export { featuresOf } from './head.js';
export type { Figure, Person, Piece } from './person.js';
export { physiqueOf } from './physique.js';
export {
  AGES,
  BEARDS,
  BOTTOMS,
  BUILDS,
  type Choices,
  CLOTH,
  HAIR_COLORS,
  HAIRSTYLES,
  HATS,
  PATTERNS,
  SKINS,
  TOPS,
  type Traits,
  traitsOf,
} from './traits.js';
