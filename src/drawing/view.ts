import { type Box, clamp, type Size } from '../geometry/index.js';

/** A picture's size in pixels, and its pixels per stage pixel. */
export interface View extends Size {
  readonly scale: number;
}

/** How many pixels antialiasing and filtering can reach beyond a mark's bounds. */
export const FRINGE = 3;

/** The whole pixels that something inside a stage box can touch, of those in `limit`. */
export function pixelsWithin(box: Box, scale: number, limit: Box): Box {
  return {
    left: clamp(Math.floor(box.left * scale) - FRINGE, limit.left, limit.right),
    top: clamp(Math.floor(box.top * scale) - FRINGE, limit.top, limit.bottom),
    right: clamp(Math.ceil(box.right * scale) + FRINGE, limit.left, limit.right),
    bottom: clamp(Math.ceil(box.bottom * scale) + FRINGE, limit.top, limit.bottom),
  };
}

export const boxOfSize = ({ width, height }: Size): Box => ({ left: 0, top: 0, right: width, bottom: height });

/** The picture's whole pixels that something inside a stage box can touch. */
export const pixelBox = (box: Box, view: View): Box => pixelsWithin(box, view.scale, boxOfSize(view));
