import {
  type Box,
  clamp,
  colorValue,
  defineElement,
  type Element,
  type Painter,
  type Point,
  roundedBox,
  type Size,
  type Values,
} from '../../kit/index.js';
import { MOVING, nameValue } from '../things/motion.js';
import type { Making } from '../things/thing.js';
import type { Channels } from '../timeline/channels.js';
import { LETTERED, Lettering, TEXT_CONTENT } from './lettering.js';

export const BUBBLE = defineElement({
  doc: 'A speech bubble: a part whose tail points at its `x` and `y`. It stays upright, in the picture and in front.',
  text: TEXT_CONTENT,
  attributes: {
    name: { type: nameValue, required: true, doc: 'Its words are in the channel `Actor:Name:text`.' },
    parent: { type: nameValue, doc: 'An earlier part that it moves with, such as one of the rig.' },
    ...MOVING,
    ...LETTERED,
    fill: { type: colorValue, default: '#fffdf6', doc: 'Of the bubble.' },
  },
});

const INK = '#3b2a26';
/** Pixels that a bubble keeps from the edge of the picture. */
const MARGIN = 8;

export class Bubble {
  readonly lettering: Lettering;
  readonly #fill: string;
  readonly #stage: Size;

  constructor(element: Element, values: Values<typeof BUBBLE.attributes>, channels: Channels, making: Making) {
    const size = Math.max(10, Math.round(making.settings.height / 27));
    this.lettering = new Lettering(
      element,
      values,
      { size, color: INK, width: 11 * (values.size ?? size) },
      channels,
      making,
    );
    this.#fill = values.fill;
    this.#stage = making.settings;
  }

  /** Draws with the tip of the tail at the origin, which is at `tip` on the screen. */
  draw(painter: Painter, frame: number, tip: Point & { scale: number }, opensLeft: boolean): void {
    const block = this.lettering.blockAt(frame);
    if (!block) return;
    const { size } = this.lettering;
    const width = Math.max(block.width + 1.5 * size, 3 * size);
    const height = block.height + 0.9 * size;
    // The picture's edges give way once the tip has left them, so that a bubble follows its speaker off the stage.
    const fit = (start: number, length: number, at: number, side: number) =>
      Math.max(
        Math.min(0, MARGIN - at) / tip.scale,
        Math.min(start, Math.max(0, side - MARGIN - at) / tip.scale - length),
      );
    const left = fit(opensLeft ? -width - 0.1 * size : 0.1 * size, width, tip.x, this.#stage.width);
    const top = fit(-height - 0.8 * size, height, tip.y, this.#stage.height);
    // Pushed down beside its speaker, it moves over to make room for the tail.
    const aside = clamp(top + height + 0.8 * size, 0, 0.7 * size) * (opensLeft ? -1 : 1);
    const shifted = fit(left + aside, width, tip.x, this.#stage.width);
    const body = { left: shifted, top, right: shifted + width, bottom: top + height };
    const outlines = [roundedBox(body, 0.9 * size), tailOf(body, size)];
    for (const outline of outlines) painter.shape(outline, { stroke: INK, width: size / 6 });
    for (const outline of outlines) painter.shape(outline, { fill: this.#fill });
    this.lettering.draw(painter, block, shifted + width / 2, top + 0.45 * size);
  }
}

/** A wedge from just inside the body to the origin. */
function tailOf(body: Box, size: number): number[] {
  const x = clamp(0, body.left + 1.4 * size, body.right - 1.4 * size);
  const y = clamp(0, body.top + 0.9 * size, body.bottom - 0.9 * size);
  const spread = (0.62 * size) / (Math.hypot(x, y) || 1);
  return [0, 0, x - y * spread, y + x * spread, x + y * spread, y - x * spread];
}
