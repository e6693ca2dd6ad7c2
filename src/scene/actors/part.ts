import type { Sprite } from '../../drawing/index.js';
import { type Box, measureOf, NOWHERE, ORIGIN, type Point, union } from '../../geometry/index.js';
import {
  anyNumber,
  defineElement,
  type Element,
  type ElementSpec,
  listOf,
  readElement,
  type ValueType,
} from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { type AnimatedShape, PAINTED } from '../shapes/animated-shape.js';
import { OUTLINE_KINDS } from '../shapes/outlines.js';
import { BUBBLE, Bubble } from '../text/bubble.js';
import { MOVING, type Motion, readMotion } from '../things/motion.js';
import { type Framing, framingOf, PICTURED, readSprites } from '../things/picture.js';
import type { Content } from '../things/thing.js';
import type { Channels } from '../timeline/channels.js';
import { PLAIN_FILL } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { nameValue } from '../values/names.js';
import { LAYER, readSwaps, SWAP, warnOfLayer } from './swap.js';

const numbers = listOf(anyNumber, 'three or more x,y pairs, such as "0,0 40,0 20,-30"', /[\s,]+/);
const pointsValue: ValueType<number[]> = {
  expected: numbers.expected,
  parse(text, fps) {
    const points = numbers.parse(text, fps);
    return points && points.length >= 6 && points.length % 2 === 0 ? points : undefined;
  },
};

/** The attributes of anything that other parts can hang from. */
const JOINTED = {
  name: {
    type: nameValue,
    required: true,
    doc: "Unique in its actor or rig. An actor's part changes its rig's part of the same name.",
  },
  parent: { type: nameValue, doc: 'An earlier part to hang it on, such as one of the rig. Nesting does the same.' },
  ...MOVING,
  'grip-x': { type: anyNumber, default: '0', doc: 'Where it holds a prop, from its origin.' },
  'grip-y': { type: anyNumber, default: '0', doc: 'As `grip-x`.' },
} as const;

export const PART = defineElement({
  doc: 'A piece of an actor: an image, a polygon, or just a joint. `x` and `y` are its offset from its parent, and its pivot is its top left corner by default.',
  attributes: {
    ...JOINTED,
    ...PICTURED,
    layer: LAYER,
    points: { type: pointsValue, doc: 'The corners of a polygon, around its origin.' },
    fill: { ...PLAIN_FILL, default: 'black', doc: 'Of the polygon.' },
  },
  children: (): Record<string, ElementSpec> => ({ ...PART_KINDS, swap: SWAP }),
});

const NO_SWAPS: ReadonlyMap<string, Sprite> = new Map();
const onlyParts = (): Record<string, ElementSpec> => PART_KINDS;

const SHAPED_PARTS = new Map(
  Object.entries(OUTLINE_KINDS).map(([name, outline]) => {
    const attributes = { ...JOINTED, ...outline.attributes, ...PAINTED };
    return [
      name,
      { outline, spec: { doc: `A part that is a shape. ${outline.doc}`, attributes, children: onlyParts } },
    ];
  }),
);

export const PART_KINDS: Record<string, ElementSpec> = {
  part: PART,
  bubble: BUBBLE,
  ...Object.fromEntries([...SHAPED_PARTS].map(([name, { spec }]) => [name, spec])),
};

export interface Part {
  readonly name: string;
  /** The index of an earlier part, or -1 for the actor itself. */
  readonly parent: number;
  readonly motion: Motion;
  readonly grip: Point;
  readonly sprites?: Track<Sprite | undefined>;
  /** Other images that it can show, by the names of its `<swap>` elements. */
  readonly swaps: ReadonlyMap<string, Sprite>;
  readonly framing?: Framing;
  readonly polygon?: { readonly points: readonly number[]; readonly fill: Track<string> } | undefined;
  readonly shape?: AnimatedShape;
  readonly bubble?: Bubble;
  /** What it stands for, if something else draws that. */
  readonly extent?: Box | undefined;
}

export function readPart(
  element: Element,
  parent: number,
  channels: Channels,
  context: BuildContext,
): Part | undefined {
  if (element.name === 'bubble') {
    const values = readElement(element, BUBBLE, context);
    if (!values) return undefined;
    const motion = readMotion(values, channels, ORIGIN, true);
    return {
      name: values.name,
      parent,
      motion,
      grip: ORIGIN,
      swaps: NO_SWAPS,
      bubble: new Bubble(element, values, channels, context),
    };
  }
  const shaped = SHAPED_PARTS.get(element.name);
  if (shaped) {
    const values = readElement(element, shaped.spec, context);
    if (!values) return undefined;
    const grip = { x: values['grip-x'], y: values['grip-y'] };
    return {
      name: values.name,
      parent,
      motion: readMotion(values, channels, ORIGIN, true),
      grip,
      swaps: NO_SWAPS,
      shape: shaped.outline.read(element, values, channels, context.problems),
    };
  }
  const values = readElement(element, PART, context);
  if (!values) return undefined;
  const { name, points, fill } = values;
  warnOfLayer(element, context);
  const frame = framingOf(element, values, context.library, 0);
  return {
    name,
    parent,
    motion: readMotion(values, channels, ORIGIN, true),
    grip: { x: values['grip-x'], y: values['grip-y'] },
    sprites: readSprites(element, values.image, channels, frame),
    swaps: readSwaps(element, values, frame, context),
    framing: frame,
    polygon: points && { points, fill: channels.track('fill', PLAIN_FILL, fill) },
  };
}

/** What a part draws at a frame, around its origin. */
export function contentOfPart(
  { polygon, shape }: Part,
  name: string,
  frame: number,
  sprite: Sprite | undefined,
): Content {
  if (shape) return shape.nodesAt(frame, name);
  return (painter) => {
    if (polygon) painter.shape(polygon.points, { fill: polygon.fill.at(frame) });
    if (sprite) painter.image(sprite, 0, 0);
  };
}

/** What a part covers as it is declared, in its own coordinates. */
export function extentOf({ sprites, polygon, shape, extent = NOWHERE }: Part): Box {
  const sprite = sprites?.declared;
  let box = shape ? measureOf(shape.outlineAt(0)).bounds : extent;
  if (sprite) {
    const { width, height, pivotX, pivotY } = sprite;
    box = { left: -pivotX, top: -pivotY, right: width - pivotX, bottom: height - pivotY };
  }
  const points = polygon?.points ?? [];
  for (let index = 0; index < points.length; index += 2) {
    const [x = 0, y = 0] = points.slice(index, index + 2);
    box = union(box, { left: x, top: y, right: x, bottom: y });
  }
  return box;
}
