// Every property that a channel can change. The reader, the schema, the reference and the studio follow these tables.

import { lerp, type Point } from '../../geometry/index.js';
import {
  angleValue,
  anyNumber,
  anyText,
  flagValue,
  type Place,
  placeOf,
  type Reference,
  type ValueType,
} from '../../schema/index.js';
import { KEYFRAME } from './keyframes.js';
import { defineProperty, defineScalar, inRange, type Property, required } from './property.js';

export interface Speech {
  readonly text: string;
  readonly mirror: boolean | undefined;
  readonly place: Place;
}

const point = (doc: string) =>
  defineProperty(
    doc,
    { x: required(anyNumber), y: required(anyNumber) },
    ({ x, y }): Point => ({ x, y }),
    (from, to, share) => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }),
  );

/** A name to be looked up. It may be empty. */
const reference = (doc: string, type: ValueType<string>) =>
  defineProperty(
    doc,
    { value: required(type) },
    ({ value }, keyframe): Reference => ({ name: value, place: placeOf(keyframe, 'value') }),
  );

/** What every thing and every part has, each as an attribute and as a channel. */
export const MOTION_PROPERTIES = {
  rotation: defineScalar({
    type: angleValue,
    default: '0',
    key: 'angle',
    mix: lerp,
    doc: 'Counter-clockwise on screen. It never takes a shorter way round.',
    field: { label: 'Angle' },
  }),
  scale: defineScalar({ ...inRange(0, 1000), default: '1', doc: 'Its size.', field: { label: 'Scale', step: 0.05 } }),
  opacity: defineScalar({ ...inRange(0, 1), default: '1', doc: '0 hides it.', field: { label: 'Opacity', step: 0.1 } }),
  mirror: defineScalar({
    type: flagValue,
    default: 'false',
    doc: 'Flips it left to right.',
    field: { label: 'Mirror' },
  }),
  order: defineScalar({
    type: anyNumber,
    doc: 'Higher is painted later; ties go by file order. 0 for a thing, and for a part that of its parent.',
    field: { label: 'Order', step: 1 },
  }),
};

/** What things may have, as the channel `Thing:name`. */
export const THING_PROPERTIES = {
  position: point("Where it stands. A part's is its offset from its parent."),
  ...MOTION_PROPERTIES,
  image: reference('The image of a prop, backdrop or part. Empty shows none.', { ...anyText, namesFile: true }),
  text: defineProperty(
    'The words of a title, caption, bubble or actor. Empty shows none.',
    { text: required(anyText), mirror: KEYFRAME.attributes.mirror },
    ({ text, mirror }, keyframe): Speech => ({ text, mirror, place: placeOf(keyframe, 'text') }),
  ),
  holder: reference('The thing or `Actor:Part` that carries it. Empty lets it go. A part has none.', anyText),
};

export const CAMERA_PROPERTIES = {
  position: point("The point of the world at the picture's centre."),
  zoom: defineScalar({ ...inRange(0.01, 100), default: '1', doc: '2 shows half the width.' }),
};

/** Each is a channel of its own. */
export const STAGE_PROPERTIES = {
  wind: defineScalar({ ...inRange(-1, 1), doc: '1 is 70 mph to the right.' }),
};

/** By the last word of a channel's name. */
export const PROPERTIES: Readonly<Record<string, Pick<Property<unknown>, 'doc' | 'keyframe'>>> = {
  ...CAMERA_PROPERTIES,
  ...THING_PROPERTIES,
};

/** Release 1.0 refused these as names of parts. A later property takes no name away: a part of its name comes first. */
export const RESERVED_PART_NAMES = [
  'position',
  'scale',
  'rotation',
  'mirror',
  'opacity',
  'order',
  'image',
  'text',
  'holder',
];
