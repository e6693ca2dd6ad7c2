import { boxOfSize } from '../../drawing/index.js';
import { type Box, clamp, type Point, type Size } from '../../geometry/index.js';

/** The two boxes, as shares of the border's width and height. */
const PACKING: Box = { left: 0.035, top: 0.1, right: 0.615, bottom: 0.94 };
const TARGET: Box = { left: 0.675, top: 0.1, right: 0.965, bottom: 0.94 };
/** The pieces' total area as a multiple of the packing box's, unless that makes them too large. */
const COVERAGE = 1.1;
/** Pixels. */
const LARGEST_RADIUS = 52;
/** The largest radius as a share of the target box's shorter side, so that a jewel always fits inside it. */
const LARGEST_SHARE = 0.3;

/** Where the game is played. */
export interface Table {
  readonly border: Box;
  readonly packing: Box;
  readonly target: Box;
  /** A peanut's bounding radius, in pixels. */
  readonly radius: number;
}

export function tableOf(board: Size, count: number): Table {
  const { width, height } = board;
  const scaled = ({ left, top, right, bottom }: Box) => ({
    left: left * width,
    top: top * height,
    right: right * width,
    bottom: bottom * height,
  });
  const [packing, target] = [scaled(PACKING), scaled(TARGET)];
  const area = (packing.right - packing.left) * (packing.bottom - packing.top);
  const room = LARGEST_SHARE * Math.min(target.right - target.left, target.bottom - target.top);
  const radius = Math.min(LARGEST_RADIUS, room, Math.sqrt((COVERAGE * area) / (Math.PI * count)));
  return { border: boxOfSize(board), packing, target, radius };
}

export const nearestIn = ({ left, top, right, bottom }: Box, { x, y }: Point): Point => ({
  x: clamp(x, left, right),
  y: clamp(y, top, bottom),
});
