import {
  type Box,
  type DisplayList,
  type Group,
  HEADER_LENGTH,
  isEmpty,
  Mark,
  pixelBox,
  union,
  type View,
} from '../kit/index.js';

/** What is composited as one: an image, a plain fill, or a run of lines, outlined shapes and text that Skia draws. */
export interface Piece {
  readonly isRun: boolean;
  /** Its marks' place in its group's numbers. */
  readonly start: number;
  end: number;
  /** In the picture's pixels. */
  box: Box;
  /** Shared with the equal piece of the frame before, if there is one. It names the pixels that are kept for both. */
  lineage?: object | undefined;
}

export interface CutGroup extends Group {
  readonly pieces: readonly Piece[];
}

export interface CutLayer {
  readonly name: string;
  readonly opacity: number;
  readonly groups: readonly CutGroup[];
}

/** Pixels. Reading back this many more costs about as much as starting another run. */
const RUN_COST = 128 * 128;

const areaOf = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

/** Cuts each group into pieces, leaving out what is not in view. Equal groups give equal pieces. */
export const cutUp = ({ layers }: DisplayList, view: View): CutLayer[] =>
  layers.map(({ name, opacity, groups }) => ({ name, opacity, groups: groups.map((group) => cutGroup(group, view)) }));

function cutGroup(group: Group, view: View): CutGroup {
  const { name, bounds, numbers, strings, assets } = group;
  return { name, bounds, numbers, strings, assets, pieces: piecesOf(group, view) };
}

/** The bounds on the stage of the mark that starts at an index. */
export const boundsAt = (numbers: Float32Array, start: number): Box => ({
  left: numbers[start + 3] ?? 0,
  top: numbers[start + 4] ?? 0,
  right: numbers[start + 5] ?? 0,
  bottom: numbers[start + 6] ?? 0,
});

function piecesOf({ numbers }: Group, view: View): Piece[] {
  const pieces: Piece[] = [];
  let run: Piece | undefined;
  for (let start = 0, end = 0; start < numbers.length; start = end) {
    end = start + (numbers[start + 1] ?? 0);
    const box = pixelBox(boundsAt(numbers, start), view.scale, view);
    const isStroked = numbers[start] === Mark.shape && (numbers[start + HEADER_LENGTH + 1] ?? -1) >= 0;
    const isRun = isStroked || numbers[start] === Mark.text;
    if (!isRun) run = undefined;
    if (isEmpty(box)) continue;
    const joined = run && union(run.box, box);
    if (run && joined && areaOf(joined) <= areaOf(run.box) + areaOf(box) + RUN_COST) {
      run.end = end;
      run.box = joined;
      continue;
    }
    const piece = { isRun, start, end, box, lineage: undefined };
    pieces.push(piece);
    if (isRun) run = piece;
  }
  return pieces;
}
