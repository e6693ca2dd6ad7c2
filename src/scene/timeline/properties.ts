// Every property that a channel can change. The reader, the schema, the reference and the studio follow these tables.

import { BLEND_MODES, mixColors } from '../../drawing/index.js';
import { lerp, type Point } from '../../geometry/index.js';
import {
  angleValue,
  anyNumber,
  anyText,
  colorValue,
  flagValue,
  LIMITS,
  oneOf,
  type Place,
  placeOf,
  type Reference,
  type ValueType,
} from '../../schema/index.js';
import { colorOrNone, mixPaints, paintValue } from '../values/paint.js';
import { mixSeasons, seasonValue } from '../values/season.js';
import { MOST_BLUR, mixShadows, shadowValue } from '../values/shadow.js';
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

/** A clip's value multiplies a thing's own. */
const factor = { ...inRange(0, 1000), combine: (own: number, clip: number) => own * clip };

/** What every thing and every part has, each as an attribute and as a channel. */
export const MOTION_PROPERTIES = {
  rotation: defineScalar({
    type: angleValue,
    default: '0',
    key: 'angle',
    mix: lerp,
    combine: (own: number, clip: number) => own + clip,
    doc: 'Counter-clockwise on screen. It never takes a shorter way round.',
    field: { label: 'Angle' },
  }),
  scale: defineScalar({ ...factor, default: '1', doc: 'Its size.', field: { label: 'Scale', step: 0.05 } }),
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

const color = { type: colorOrNone, mix: mixColors };
const paint = { type: paintValue, mix: mixPaints };
const length = inRange(0, LIMITS.side * 100);

/** What every thing has besides, each as an attribute and as a channel. */
export const LOOK_PROPERTIES = {
  'scale-x': defineScalar({
    ...factor,
    default: '1',
    doc: 'Stretches it along its own x axis, about its origin.',
    field: { label: 'Stretch x', step: 0.05 },
  }),
  'scale-y': defineScalar({
    ...factor,
    default: '1',
    doc: 'Stretches it along its own y axis.',
    field: { label: 'Stretch y', step: 0.05 },
  }),
  tint: defineScalar({ ...color, default: 'none', doc: "A wash over it, as strong as the colour's alpha." }),
  blur: defineScalar({
    ...inRange(0, MOST_BLUR),
    default: '0',
    doc: "A Gaussian blur's standard deviation, in pixels.",
    field: { label: 'Blur', step: 1 },
  }),
  'drop-shadow': defineScalar({
    type: shadowValue,
    mix: mixShadows,
    default: 'none',
    doc: 'A shadow of its outline. It falls the same way however the thing is turned.',
    field: { label: 'Drop shadow', example: '4px 6px 3px #0006' },
  }),
  'blend-mode': defineScalar({
    type: oneOf(BLEND_MODES),
    default: 'normal',
    doc: 'How it mixes with what is under it.',
  }),
  progress: defineScalar({
    ...inRange(-1e6, 1e6),
    default: '0',
    doc: 'How far it is `along` its path: 0 at the start and 1 at the end. It goes on round a closed one.',
    field: { label: 'Progress', step: 0.05 },
  }),
};

const draw = defineScalar({
  ...inRange(0, 1),
  default: '1',
  doc: "The share of a shape's outline that is drawn, or of some text that is typed.",
  field: { label: 'Drawn', step: 0.1 },
});

/** What a `<rect>`, an `<ellipse>` and a `<path>` have. */
export const SHAPE_PROPERTIES = {
  fill: defineScalar({
    ...paint,
    doc: "Of a shape: by default black, or none if it has a `stroke`. A caption's, a bubble's and a polygon's is a colour.",
  }),
  stroke: defineScalar({ ...paint, doc: "Of a shape's outline. By default it has none." }),
  'stroke-width': defineScalar({
    ...inRange(0, LIMITS.side),
    default: '1',
    doc: "Of a shape's outline.",
    field: { label: 'Line width', step: 1 },
  }),
  'stroke-dashoffset': defineScalar({
    type: anyNumber,
    mix: lerp,
    default: '0',
    doc: 'How far into the pattern of dashes the outline starts.',
    field: { label: 'Dash offset', step: 1 },
  }),
  draw,
};

export const BOX_PROPERTIES = {
  width: defineScalar({ ...length, default: '100', doc: 'Of a `<rect>` or an `<ellipse>`.' }),
  height: defineScalar({ ...length, default: '100', doc: 'Of a `<rect>` or an `<ellipse>`.' }),
};

export const RECT_PROPERTIES = {
  ...BOX_PROPERTIES,
  radius: defineScalar({ ...length, default: '0', doc: 'Of the corners of a `<rect>`.' }),
};

/** What a title, a caption and a bubble have. */
export const TEXT_PROPERTIES = {
  size: defineScalar({ ...inRange(1, LIMITS.side), doc: 'The height of the type, in pixels.' }),
  color: defineScalar({ type: colorValue, mix: mixColors, doc: 'Of the letters.' }),
  draw,
};

export const OUTLINE = defineScalar({ ...color, doc: "The colour of a rim around a title's letters." });

/** The `fill` of what takes no gradient. */
export const PLAIN_FILL = defineScalar({ ...color, doc: SHAPE_PROPERTIES.fill.doc });

/** A tree's own, and the stage's. */
const season = defineScalar({
  type: seasonValue,
  mix: mixSeasons,
  doc: "The time of year: summer by default, and a tree's own beats the stage's. It tweens forwards through the year.",
});

/** What things may have, as the channel `Thing:name`. */
export const THING_PROPERTIES = {
  position: point("Where it stands. A part's is its offset from its parent."),
  ...MOTION_PROPERTIES,
  ...LOOK_PROPERTIES,
  ...SHAPE_PROPERTIES,
  ...RECT_PROPERTIES,
  ...TEXT_PROPERTIES,
  outline: OUTLINE,
  season,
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
  season,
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
