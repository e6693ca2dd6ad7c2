import { clamp, lerp } from '../../geometry/index.js';
import type { Element } from '../../schema/index.js';
import {
  type AttributeSpecs,
  numberIn,
  type ParseContext,
  readElement,
  type Values,
  type ValueType,
} from '../../schema/index.js';
import { linear } from './easing.js';
import { KEYFRAME, TIMING } from './keyframes.js';
import type { Keyframe, Mix, Track } from './track.js';

/** Something that a channel can change: what its keyframes hold, and how it gets from one to the next. */
export interface Property<Value> {
  readonly doc: string;
  /** What its keyframes take besides `frame` and `ease`. */
  readonly keyframe: AttributeSpecs;
  /** Without it, the value steps from keyframe to keyframe. */
  readonly mix?: Mix<Value> | undefined;
  /** What a clip's value makes of a thing's own. By default it takes its place. */
  combine?(own: Value, clip: Value): Value;
  read(keyframe: Element, context: ParseContext): Keyframe<Value> | undefined;
}

/** A property with one value, which is also an attribute of the same name. */
export interface Scalar<Value = unknown> {
  readonly type: ValueType<Value>;
  readonly doc: string;
  /** As it would be typed. */
  readonly default?: string;
  mix?(from: Value, to: Value, share: number): Value;
  combine?(own: Value, clip: Value): Value;
  /** The keyframe's attribute that holds it, if that is not `value`. */
  readonly key?: string;
  /** Its row in the studio, if its name and steps of 1 will not do: a label, what an arrow key adds, and a value to imitate. */
  readonly field?: { readonly label: string; readonly step?: number; readonly example?: string };
}

export const required = <Value>(type: ValueType<Value>) => ({ type, required: true, doc: '' }) as const;

export function defineProperty<const Attributes extends AttributeSpecs, Value>(
  doc: string,
  keyframe: Attributes,
  toValue: (values: Values<Attributes>, keyframe: Element) => Value,
  mix?: Mix<Value>,
): Property<Value> {
  const spec = { doc: KEYFRAME.doc, attributes: { ...keyframe, ...TIMING } };
  return {
    doc,
    keyframe,
    mix,
    read(element, context) {
      const values = readElement(element, spec, context) as (Values<Attributes> & Values<typeof TIMING>) | undefined;
      return values && { frame: values.frame, ease: values.ease ?? linear, value: toValue(values, element) };
    },
  };
}

/** The result is an attribute's description as well as a property. */
export function defineScalar<Value, const Own extends Scalar<Value>>(
  scalar: Own & Scalar<Value>,
): Own & Property<Value> {
  const { doc, type, key = 'value', mix } = scalar;
  return { ...scalar, ...defineProperty(doc, { [key]: required(type) }, (values) => values[key] as Value, mix) };
}

/** A number that tweens. Easings that overshoot stop at the ends of its range. */
export const inRange = (low: number, high: number) => ({
  type: numberIn(low, high),
  mix: (from: number, to: number, share: number) => clamp(lerp(from, to, share), low, high),
});

/** A track for each of some scalar properties. */
export type Tracks<Table extends AttributeSpecs> = { readonly [Name in keyof Table]: Track<Values<Table>[Name]> };
