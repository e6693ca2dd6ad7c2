import type { Painter } from '../../drawing/index.js';
import {
  type Box,
  clamp,
  type Pose,
  roundedBox,
  type Size,
  toInner,
  toOuter,
  translated,
} from '../../geometry/index.js';
import { defineElement, type Element, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { MOVING } from '../things/motion.js';
import type { Channels } from '../timeline/channels.js';
import { PLAIN_FILL } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { nameValue } from '../values/names.js';
import { type Block, LETTERED, Lettering, TEXT_CONTENT } from './lettering.js';

export const INK = '#3b2a26';
export const PAPER = '#fffdf6';

export const BUBBLE = defineElement({
  doc: 'A speech bubble: a part whose tail points at its `x` and `y`. It stays upright, in the picture and in front.',
  text: TEXT_CONTENT,
  attributes: {
    name: { type: nameValue, required: true, doc: 'Its words are in the channel `Actor:Name:text`.' },
    parent: { type: nameValue, doc: 'An earlier part that it moves with, such as one of the rig.' },
    ...MOVING,
    ...LETTERED,
    fill: { ...PLAIN_FILL, default: PAPER, doc: 'Of the bubble.' },
  },
});

/** Pixels that a bubble keeps from the edge of the picture. */
const MARGIN = 8;

export class Bubble {
  readonly lettering: Lettering;
  readonly #fill: Track<string>;
  readonly #stage: Size;

  constructor(element: Element, values: Values<typeof BUBBLE.attributes>, channels: Channels, context: BuildContext) {
    const size = Math.max(10, Math.round(context.settings.height / 27));
    this.lettering = new Lettering(
      element,
      values,
      { size, color: INK, width: 11 * (values.size ?? size) },
      channels,
      context,
    );
    this.#fill = channels.track('fill', PLAIN_FILL, values.fill);
    this.#stage = context.settings;
  }

  /** Draws with the tip of the tail at the origin, which is at `tip` on the screen. */
  draw(painter: Painter, frame: number, tip: Pose, opensLeft: boolean): void {
    const block = this.lettering.blockAt(frame);
    if (!block) return;
    const size = block.askedSize;
    const { width, height } = balloonSize(block);
    const left = opensLeft ? -width - 0.1 * size : 0.1 * size;
    const wanted = keptInView(
      { left, top: -height - 0.8 * size, right: left + width, bottom: -0.8 * size },
      tip,
      this.#stage,
    );
    // Pushed down beside its speaker, it moves over to make room for the tail.
    const aside = clamp(wanted.bottom + 0.8 * size, 0, 0.7 * size) * (opensLeft ? -1 : 1);
    const body = keptInView(translated(wanted, { x: aside, y: 0 }), tip, this.#stage);
    drawBalloon(painter, body, this.lettering, block, this.#fill.at(frame));
  }
}

export const balloonSize = ({ width, height, askedSize }: Block): Size => ({
  width: Math.max(width + 1.5 * askedSize, 3 * askedSize),
  height: height + 0.9 * askedSize,
});

/** Draws a bubble's body, with its words and a tail to the origin. */
export function drawBalloon(painter: Painter, body: Box, lettering: Lettering, block: Block, fill: string): void {
  const size = block.askedSize;
  const outlines = [roundedBox(body, 0.9 * size), tailOf(body, size)];
  for (const outline of outlines) painter.shape(outline, { stroke: INK, width: size / 6 });
  for (const outline of outlines) painter.shape(outline, { fill });
  lettering.draw(painter, block, body.left + balloonSize(block).width / 2, body.top + 0.45 * size);
}

/** Moves a body into the picture. The edges give way once the tip has left them, so it follows its speaker off the stage. */
function keptInView(body: Box, tip: Pose, { width, height }: Size): Box {
  const corners = [body.left, body.right].flatMap((x) => [body.top, body.bottom].map((y) => toOuter(tip, { x, y })));
  const shift = (axis: 'x' | 'y', side: number) => {
    const all = corners.map((corner) => corner[axis]);
    const under = Math.min(MARGIN, tip[axis]) - Math.min(...all);
    const over = Math.max(side - MARGIN, tip[axis]) - Math.max(...all);
    return Math.max(under, Math.min(0, over));
  };
  return translated(body, toInner(tip, { x: tip.x + shift('x', width), y: tip.y + shift('y', height) }));
}

/** A wedge from just inside the body to the origin. */
function tailOf(body: Box, size: number): number[] {
  const x = clamp(0, body.left + 1.4 * size, body.right - 1.4 * size);
  const y = clamp(0, body.top + 0.9 * size, body.bottom - 0.9 * size);
  const spread = (0.62 * size) / (Math.hypot(x, y) || 1);
  return [0, 0, x - y * spread, y + x * spread, x + y * spread, y - x * spread];
}
