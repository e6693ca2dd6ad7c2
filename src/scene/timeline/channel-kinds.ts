import {
  type AttributeSpec,
  type AttributeSpecs,
  angleValue,
  anyNumber,
  anyText,
  clamp,
  defineElement,
  type Element,
  type ElementSpec,
  flagValue,
  frameValue,
  lerp,
  numberIn,
  type Place,
  type Point,
  placeOf,
  type Reading,
  readElement,
  someText,
  type Values,
  type ValueType,
} from '../../kit/index.js';
import { easeValue, linear } from './easing.js';
import type { Keyframe, Mix } from './track.js';

/** What one kind of channel's keyframes hold, and how it gets from one to the next. */
export interface ChannelKind<Value> {
  /** What its keyframes take besides `frame` and `ease`. */
  readonly attributes?: AttributeSpecs;
  read(keyframe: Element, reading: Reading): Keyframe<Value> | undefined;
  readonly mix?: Mix<Value> | undefined;
}

/** The words that name properties in a channel's name, and so cannot name a part. */
export const PROPERTY_WORDS = [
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

const TIMING = {
  frame: { type: frameValue, required: true, doc: 'When the value is reached.' },
  ease: { type: easeValue, doc: 'Shapes the way out of this keyframe. Linear by default.' },
} as const;

/** All that a keyframe of any kind may have. Each kind takes its own few. */
export const KEYFRAME = defineElement({
  doc: "A channel's value at one frame. Which attributes it takes depends on the channel.",
  attributes: {
    ...TIMING,
    x: { type: anyNumber, doc: 'In a `position` channel.' },
    y: { type: anyNumber, doc: 'In a `position` channel.' },
    angle: { type: angleValue, doc: "In a `rotation` channel, or a part's own." },
    text: { type: anyText, doc: 'In a `text` channel. Empty text shows nothing.' },
    mirror: { type: flagValue, doc: "In a speech bubble's `text` channel: the bubble opens to the left." },
    value: { type: anyText, doc: 'In every other channel.' },
  },
});

export const CHANNEL: ElementSpec<{ name: AttributeSpec<string> & { required: true } }> = {
  doc: 'Keyframes for one property.',
  attributes: {
    name: {
      type: someText('a name such as Harold:position'),
      required: true,
      doc: '`Thing:property`, `Actor:Part` for its angle, `Actor:Part:property`, or `wind`. A clip leaves out the actor.',
    },
  },
  children: () => ({ keyframe: KEYFRAME }),
};

function kind<const Attributes extends AttributeSpecs, Value>(
  attributes: Attributes,
  toValue: (values: Values<Attributes>, keyframe: Element) => Value,
  mix?: Mix<Value>,
): ChannelKind<Value> {
  const spec = { doc: KEYFRAME.doc, attributes: { ...attributes, ...TIMING } };
  return {
    attributes,
    mix,
    read(keyframe, reading) {
      const values = readElement(keyframe, spec, reading) as (Values<Attributes> & Values<typeof TIMING>) | undefined;
      return values && { frame: values.frame, ease: values.ease ?? linear, value: toValue(values, keyframe) };
    },
  };
}

const needed = <Value>(type: ValueType<Value>) => ({ type, required: true, doc: '' }) as const;

/** Easings that overshoot stop at the ends of the range. */
const rangedNumber = (low: number, high: number) =>
  kind(
    { value: needed(numberIn(low, high)) },
    ({ value }) => value,
    (from, to, share) => clamp(lerp(from, to, share), low, high),
  );

export const MOST_SCALE = 1000;
export const ZOOM_RANGE = [0.01, 100] as const;

/** A name to be looked up, and where it was typed. */
export interface Reference {
  readonly name: string;
  readonly place: Place;
}

export interface Speech {
  readonly text: string;
  readonly mirror: boolean | undefined;
  readonly place: Place;
}

export const KINDS = {
  point: kind(
    { x: needed(anyNumber), y: needed(anyNumber) },
    ({ x, y }): Point => ({ x, y }),
    (from, to, share) => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }),
  ),
  /** No wrapping and no shortest way: several turns are several turns. */
  angle: kind({ angle: needed(angleValue) }, ({ angle }) => angle, lerp),
  scale: rangedNumber(0, MOST_SCALE),
  opacity: rangedNumber(0, 1),
  wind: rangedNumber(-1, 1),
  zoom: rangedNumber(...ZOOM_RANGE),
  order: kind({ value: needed(anyNumber) }, ({ value }) => value),
  flag: kind({ value: needed(flagValue) }, ({ value }) => value),
  reference: kind(
    { value: needed(anyText) },
    ({ value }, keyframe): Reference => ({ name: value, place: placeOf(keyframe, 'value') }),
  ),
  speech: kind(
    { text: needed(anyText), mirror: KEYFRAME.attributes.mirror },
    ({ text, mirror }, keyframe): Speech => ({ text, mirror, place: placeOf(keyframe, 'text') }),
  ),
};
