import type { Painter } from '../drawing/index.js';
import { boxOfSize } from '../drawing/index.js';
import { type Box, boxAround, lerp, type Point, padded, roundedBox, type Size } from '../geometry/index.js';
import { wholeIn } from '../schema/index.js';
import { label, PALETTE, panel, plaque, sprite } from './signs.js';

/** Pixels. The frame hides whatever is drawn up to this far beyond the board. */
export const FRAME_WIDTH = 26;
const COUNTER_HEIGHT = 78;
const AWNING_HEIGHT = 54;
const STRIPE_WIDTH = 46;
const BULB_SPACING = 38;
const PLAQUE_WIDTH = 112;
const PLAQUE_SPACING = 120;

/** In pixels. It is wide enough for three scores. */
export const SMALLEST_BOARD: Size = { width: 340, height: 120 };
export const LARGEST_SIDE = 2048;

const WARM_SHADE = '#9c5a1e26';

const SHADOW = sprite('shadow', 160, 44);
const SIGN = sprite('booth-sign', 260, 84, 130, 52);

/** The attributes that size a booth's board. */
export const boardAttributes = (width: number, height: number) =>
  ({
    width: {
      type: wholeIn(SMALLEST_BOARD.width, LARGEST_SIDE),
      default: String(width),
      doc: 'Of its board, in pixels.',
    },
    height: {
      type: wholeIn(SMALLEST_BOARD.height, LARGEST_SIDE),
      default: String(height),
      doc: 'Of its board, in pixels.',
    },
  }) as const;

export interface Score {
  readonly heading: string;
  readonly figure: number;
  readonly color: string;
}

/** A stall with a board to play on. Points on the board are measured from its top left corner. */
export interface Booth {
  readonly board: Size;
  readonly color: string;
  readonly sign: string;
  /** As many as `roomForScores` are shown. */
  readonly scores: readonly Score[];
}

export const roomForScores = ({ width }: Size): number => Math.floor((width + FRAME_WIDTH) / PLAQUE_SPACING);

export const middleOf = ({ width, height }: Size): Point => ({ x: width / 2, y: height / 2 });

export const contains = ({ left, top, right, bottom }: Box, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

const cornerOf = ({ width, height }: Size): Point => ({ x: -width / 2, y: -COUNTER_HEIGHT - FRAME_WIDTH - height });

/** Converts a point from the attraction's coordinates to its board's. */
export function toBoard(board: Size, { x, y }: Point): Point {
  const corner = cornerOf(board);
  return { x: x - corner.x, y: y - corner.y };
}

/** `inside` is drawn behind the frame, and `inFront` over the whole booth. Both draw in the board's coordinates. */
export function drawBooth(painter: Painter, booth: Booth, inside: () => void, inFront?: () => void): void {
  const { board, color } = booth;
  painter.image(SHADOW, 0, 0, 0, (board.width + 6 * FRAME_WIDTH) / SHADOW.width, 1);
  drawCounter(painter, booth);
  painter.within(cornerOf(board), () => {
    inside();
    drawFrame(painter, boxOfSize(board));
    drawAwning(painter, board.width, color);
    const sign = { x: board.width / 2, y: -FRAME_WIDTH - AWNING_HEIGHT + 8 };
    painter.image(SIGN, sign.x, sign.y);
    label(painter, booth.sign, sign, 27, PALETTE.darkBrown, 180);
    inFront?.();
  });
}

function drawCounter(painter: Painter, { board, color, scores }: Booth): void {
  const half = board.width / 2 + FRAME_WIDTH - 6;
  const top = -COUNTER_HEIGHT - FRAME_WIDTH / 2;
  panel(painter, { left: -half, top, right: half, bottom: 0 }, 4, PALETTE.cream);
  const stripes = stripesAcross(2 * half);
  for (let stripe = 0; stripe < stripes; stripe += 2) {
    const [left, right] = [lerp(-half, half, stripe / stripes), lerp(-half, half, (stripe + 1) / stripes)];
    painter.shape([left, top, right, top, right, 0, left, 0], { fill: color });
  }
  panel(painter, { left: -half, top, right: half, bottom: 0 }, 4, WARM_SHADE);
  panel(painter, { left: -half, top, right: half, bottom: 8 - COUNTER_HEIGHT }, 0, PALETTE.shade);
  painter.line(-half, 0, half, 0, 10, PALETTE.bark);
  scores.slice(0, roomForScores(board)).forEach(({ heading, figure, color }, index, { length }) => {
    const at = { x: (index - (length - 1) / 2) * PLAQUE_SPACING, y: -COUNTER_HEIGHT / 2 - 1 };
    panel(painter, boxAround(at, { width: PLAQUE_WIDTH + 5, height: 63 }), 15, PALETTE.cream);
    plaque(painter, at, PLAQUE_WIDTH, heading, String(figure), color);
  });
}

function drawFrame(painter: Painter, board: Box): void {
  const middle = padded(board, FRAME_WIDTH / 2);
  const { left, top, right, bottom } = middle;
  painter.shape(roundedBox(padded(board, -2), 0), { stroke: PALETTE.shade, width: 6 });
  painter.shape([left, top, right, top, right, bottom, left, bottom], { stroke: PALETTE.wood, width: FRAME_WIDTH });
  painter.shape(roundedBox(padded(board, 1.5), 2), { stroke: PALETTE.bark, width: 3 });
  painter.shape(roundedBox(padded(board, FRAME_WIDTH - 2), 11), { stroke: PALETTE.paleWood, width: 4 });
  const bulb = (x: number, y: number) =>
    painter.ellipse(x, y, 4.5, 4.5, { fill: PALETTE.cream, stroke: PALETTE.gold, width: 2 });
  const [across, down] = [Math.round((right - left) / BULB_SPACING), Math.round((bottom - top) / BULB_SPACING)];
  for (let step = 0; step <= across; step++) bulb(lerp(left, right, step / across), bottom);
  for (let step = 1; step < down; step++) for (const x of [left, right]) bulb(x, lerp(top, bottom, step / down));
}

/** An odd number, so that the stripes at both ends are coloured. */
const stripesAcross = (width: number) => 2 * Math.round(width / STRIPE_WIDTH / 2) + 1;

function drawAwning(painter: Painter, width: number, color: string): void {
  const [eaves, ridge] = [-FRAME_WIDTH, -FRAME_WIDTH - AWNING_HEIGHT];
  const overhang = FRAME_WIDTH + 20;
  const stripes = stripesAcross(width + 2 * overhang);
  const low = (stripe: number) => lerp(-overhang, width + overhang, stripe / stripes);
  const high = (stripe: number) => lerp(0, width, stripe / stripes);
  const hem = eaves + 27;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const fill = stripe % 2 === 0 ? color : PALETTE.cream;
    const [left, right] = [low(stripe), low(stripe + 1)];
    const scallop = [left, eaves, left, eaves, left, hem, right, hem, right, eaves, right, eaves];
    painter.within({ y: 4 }, () => painter.shape(scallop, { fill: PALETTE.shade, smooth: true }));
    painter.shape(scallop, { fill, smooth: true });
    painter.shape(scallop, { fill: WARM_SHADE, smooth: true });
    painter.shape([high(stripe), ridge, high(stripe + 1), ridge, right, eaves, left, eaves], { fill });
  }
  painter.line(-overhang, eaves, width + overhang, eaves, 5, PALETTE.gold);
  painter.line(0, ridge, width, ridge, 7, PALETTE.gold);
  for (const x of [0, width]) {
    painter.line(x, ridge, x, ridge - 34, 3.5, PALETTE.bark);
    painter.shape([x + 2, ridge - 35, x + 32, ridge - 26, x + 2, ridge - 16], { fill: color });
    painter.ellipse(x, ridge, 8, 8, { fill: PALETTE.gold });
  }
}
