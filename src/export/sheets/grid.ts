import type { View } from '../../drawing/index.js';
import type { Point, Size } from '../../geometry/index.js';
import { InputError, LIMITS, optionName, thousands } from '../../schema/index.js';
import type { ExportOptions } from '../options.js';
import { viewOf } from '../render-settings.js';

/** A contact sheet's layout, in pixels. */
export interface Grid extends Size {
  /** Of each frame. */
  readonly view: View;
  /** The height of the strip under each frame. */
  readonly label: number;
  cornerOf(index: number): Point;
}

/** What a sheet fits inside unless it is told: about what a screen shows, or a language model takes in, unshrunk. */
const USUAL_SIDE = 1600;
const BEST_SHAPE = 4 / 3;
/** Shares of the side of a square as large as the sheet. */
const [GAP, LABEL] = [1 / 200, 1 / 44];
const LEAST_LABEL = 14;
const LEAST_CELL = 16;

type Sizing = Pick<ExportOptions, 'scale' | 'width' | 'height'>;

/** `scale` is each frame's. The whole sheet fits inside `width` and `height`. */
export function gridOf(stage: Size, count: number, sizing: Sizing): Grid {
  const columns = columnsFor(stage, count);
  const rows = Math.ceil(count / columns);
  const isSized = (sizing.width ?? sizing.height) !== undefined;
  const { width: across = Infinity, height: down = Infinity } = isSized
    ? sizing
    : { width: USUAL_SIDE, height: USUAL_SIDE };
  const scaleWith = (gap: number, label: number) =>
    sizing.scale ??
    Math.min(
      isSized ? Infinity : 1,
      Math.floor((across - gap) / columns - gap) / stage.width,
      Math.floor((down - gap) / rows - label) / stage.height,
    );
  const side = Math.sqrt(columns * stage.width * rows * stage.height) * scaleWith(0, 0);
  const gap = Math.max(2, Math.round(side * GAP));
  const label = Math.max(LEAST_LABEL, Math.round(Math.min(side * LABEL, (stage.width * scaleWith(0, 0)) / 7)));
  const scale = scaleWith(gap, label);
  if (scale < 1 && scale * Math.max(stage.width, stage.height) < LEAST_CELL) {
    throw new InputError(
      `${count} frames on a sheet of that size would be too small to see; make it larger, or lower ${optionName('contact')}`,
    );
  }
  const view = viewOf(stage, sizing.scale === undefined ? { scale } : sizing);
  const used = { width: columns * (view.width + gap) + gap, height: rows * (view.height + label) + gap };
  // Whole pixels for each frame may leave a few over, which go to the rim of a sheet whose one side was given.
  const width = sizing.height === undefined ? (sizing.width ?? used.width) : used.width;
  const height = sizing.width === undefined ? (sizing.height ?? used.height) : used.height;
  if (Math.max(width, height) > LIMITS.side) {
    throw new InputError(
      `the contact sheet would be ${width}x${height}, over the limit of ${thousands(LIMITS.side)} pixels a side`,
    );
  }
  const cornerOf = (index: number) => ({
    x: gap + ((width - used.width) >> 1) + (index % columns) * (view.width + gap),
    y: gap + ((height - used.height) >> 1) + Math.floor(index / columns) * (view.height + label),
  });
  return { width, height, view, label, cornerOf };
}

/** Weighs a sheet of a good shape against one with no empty cells. */
function columnsFor({ width, height }: Size, count: number): number {
  const costs = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return (
      Math.abs(Math.log((columns * width) / (rows * height) / BEST_SHAPE)) + (3 * (columns * rows - count)) / count
    );
  });
  return costs.indexOf(Math.min(...costs)) + 1;
}
