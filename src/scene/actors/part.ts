import type { Painter, Sprite } from '../../drawing/index.js';
import { type Box, NOWHERE, ORIGIN, type Point, union } from '../../geometry/index.js';
import {
  anyNumber,
  colorValue,
  defineElement,
  type Element,
  type ElementSpec,
  listOf,
  readElement,
  type ValueType,
} from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { BUBBLE, Bubble } from '../text/bubble.js';
import { MOVING, type Motion, nameValue, readMotion } from '../things/motion.js';
import { type Framing, framing, PICTURED, readSprites } from '../things/picture.js';
import type { Channels } from '../timeline/channels.js';
import type { Track } from '../timeline/track.js';

const numbers = listOf(anyNumber, 'three or more x,y pairs, such as "0,0 40,0 20,-30"', /[\s,]+/);
const pointsValue: ValueType<number[]> = {
  expected: numbers.expected,
  parse(text, fps) {
    const points = numbers.parse(text, fps);
    return points && points.length >= 6 && points.length % 2 === 0 ? points : undefined;
  },
};

export const PART = defineElement({
  doc: 'A piece of an actor: an image, a polygon, or just a joint. `x` and `y` are its offset from its parent, and its pivot is its top left corner by default.',
  attributes: {
    name: {
      type: nameValue,
      required: true,
      doc: "Unique in its actor or rig. An actor's part changes its rig's part of the same name.",
    },
    parent: { type: nameValue, doc: 'An earlier part to hang it on, such as one of the rig. Nesting does the same.' },
    ...MOVING,
    ...PICTURED,
    points: { type: pointsValue, doc: 'The corners of a polygon, around its origin.' },
    fill: { type: colorValue, default: 'black', doc: 'Of the polygon.' },
    'grip-x': { type: anyNumber, default: '0', doc: 'Where it holds a prop, from its origin.' },
    'grip-y': { type: anyNumber, default: '0', doc: 'As `grip-x`.' },
  },
  children: (): Record<string, ElementSpec> => PART_KINDS,
});

export const PART_KINDS: Record<string, ElementSpec> = { part: PART, bubble: BUBBLE };

export interface Part {
  readonly name: string;
  /** The index of an earlier part, or -1 for the actor itself. */
  readonly parent: number;
  readonly motion: Motion;
  readonly grip: Point;
  readonly sprites?: Track<Sprite | undefined>;
  readonly framing?: Framing;
  readonly polygon?: { readonly points: readonly number[]; readonly fill: string } | undefined;
  readonly bubble?: Bubble;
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
    return { name: values.name, parent, motion, grip: ORIGIN, bubble: new Bubble(element, values, channels, context) };
  }
  const values = readElement(element, PART, context);
  if (!values) return undefined;
  const { name, points, fill } = values;
  const frame = framing(values, context.library, 0);
  return {
    name,
    parent,
    motion: readMotion(values, channels, ORIGIN, true),
    grip: { x: values['grip-x'], y: values['grip-y'] },
    sprites: readSprites(element, values.image, channels, frame),
    framing: frame,
    polygon: points && { points, fill },
  };
}

export function drawPart(painter: Painter, { polygon }: Part, sprite: Sprite | undefined): void {
  if (polygon) painter.shape(polygon.points, { fill: polygon.fill });
  if (sprite) painter.image(sprite, 0, 0);
}

/** What a part covers as it is declared, in its own coordinates. */
export function extentOf({ sprites, polygon }: Part): Box {
  const sprite = sprites?.declared;
  let box = NOWHERE;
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
