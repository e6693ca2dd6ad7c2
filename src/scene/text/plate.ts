import type { Painter } from '../../drawing/index.js';
import { type Box, roundedBox } from '../../geometry/index.js';
import type { Block, Lettering } from './lettering.js';

export const CAPTION_STYLE = { color: '#fff4dc', fill: '#3b2a26c0' } as const;

const paddingOf = ({ askedSize }: Block) => askedSize * 0.25;

/** The plate under a caption, which stands on its bottom centre. */
export function plateOf(block: Block): Box {
  const half = block.width / 2 + 3 * paddingOf(block);
  return { left: -half, top: -block.height - 2 * paddingOf(block), right: half, bottom: 0 };
}

export function drawPlate(painter: Painter, lettering: Lettering, block: Block, fill: string): void {
  const plate = plateOf(block);
  painter.shape(roundedBox(plate, 2 * paddingOf(block)), { fill });
  lettering.draw(painter, block, 0, plate.top + paddingOf(block));
}
