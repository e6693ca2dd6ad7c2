import type { Box, Matrix, Pen } from '../geometry/index.js';

/**
 * A leaf of the display tree that holds what was drawn on a `Painter`: plain shapes, images and text. They are packed in
 * one typed array, since a tree draws thousands in every frame.
 */
export interface Marks {
  readonly kind: 'marks';
  /** Of the thing or part that drew them, such as `Harold:Left Arm`. */
  readonly name: string;
  readonly bounds: Box;
  /** Marks, end to end, each a header and then its own fields. */
  readonly numbers: Float32Array;
  /** The colours and text that marks refer to by index. */
  readonly strings: readonly string[];
  /** The images and fonts that marks refer to by index. */
  readonly assets: readonly string[];
}

/**
 * Every mark starts: kind, length, opacity, left, top, right, bottom. Then come, with -1 for "none":
 * - shape: fill, stroke, stroke width, flags, and x, y pairs;
 * - image: asset, tint, and the matrix that places the unit square;
 * - text: font asset, text, colour, outline colour, and the matrix that places ems.
 */
export const Mark = { shape: 1, image: 2, text: 3 } as const;
export const HEADER_LENGTH = 7;
export const ShapeFlag = { smooth: 1, open: 2 } as const;

/** The stroke that rims outlined text, in ems. Half of it lies under the letters. */
export const TEXT_OUTLINE_WIDTH = 0.22;

/** Receives some marks in order. `matrix` and `trace` are valid only during the call. */
export interface MarkVisitor {
  shape(trace: (pen: Pen) => void, opacity: number, fill?: string, stroke?: string, width?: number): void;
  image(matrix: Matrix, opacity: number, asset: string, tint?: string): void;
  text(matrix: Matrix, opacity: number, font: string, text: string, color: string, outline?: string): void;
}

/** A part of the stage: a box, and perhaps a finer test of whether another box touches what matters inside it. */
export interface Region extends Box {
  touches?(left: number, top: number, right: number, bottom: number): boolean;
}

/** Decodes some marks, leaving out those that lie wholly outside `region`. */
export function visitMarks({ numbers, strings, assets }: Marks, region: Region, visitor: MarkVisitor): void {
  const matrix = { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 };
  let start = 0;
  const header = (index: number) => numbers[start + index] ?? 0;
  const field = (index: number) => header(HEADER_LENGTH + index);
  const string = (index: number) => (field(index) < 0 ? undefined : strings[field(index)]);
  const matrixAt = (index: number) => {
    matrix.a = field(index);
    matrix.b = field(index + 1);
    matrix.c = field(index + 2);
    matrix.d = field(index + 3);
    matrix.e = field(index + 4);
    matrix.f = field(index + 5);
    return matrix;
  };
  const trace = (pen: Pen) =>
    tracePoints(pen, numbers.subarray(start + HEADER_LENGTH + 4, start + header(1)), field(3));

  for (; start < numbers.length; start += header(1)) {
    if (header(3) > region.right || header(4) > region.bottom || header(5) < region.left || header(6) < region.top) {
      continue;
    }
    if (region.touches?.(header(3), header(4), header(5), header(6)) === false) continue;
    const opacity = header(2);
    if (header(0) === Mark.shape) visitor.shape(trace, opacity, string(0), string(1), field(2));
    else if (header(0) === Mark.image) visitor.image(matrixAt(2), opacity, assets[field(0)] ?? '', string(1));
    else visitor.text(matrixAt(4), opacity, assets[field(0)] ?? '', string(1) ?? '', string(2) ?? '', string(3));
  }
}

function tracePoints(pen: Pen, points: Float32Array, flags: number): void {
  const count = points.length / 2;
  const x = (index: number) => points[(index % count) * 2] ?? 0;
  const y = (index: number) => points[(index % count) * 2 + 1] ?? 0;
  const curveRound = (index: number) =>
    pen.quadraticCurveTo(x(index), y(index), (x(index) + x(index + 1)) / 2, (y(index) + y(index + 1)) / 2);
  const open = flags & ShapeFlag.open;
  if (!(flags & ShapeFlag.smooth)) {
    pen.moveTo(x(0), y(0));
    for (let index = 1; index < count; index++) pen.lineTo(x(index), y(index));
  } else if (open) {
    pen.moveTo(x(0), y(0));
    for (let index = 1; index < count - 1; index++) curveRound(index);
    pen.lineTo(x(count - 1), y(count - 1));
  } else {
    pen.moveTo((x(0) + x(1)) / 2, (y(0) + y(1)) / 2);
    for (let index = 1; index <= count; index++) curveRound(index);
  }
  if (!open) pen.closePath();
}

/** The bounds of the mark that starts at an index. */
export const markBounds = (numbers: Float32Array, start: number): Box => ({
  left: numbers[start + 3] ?? 0,
  top: numbers[start + 4] ?? 0,
  right: numbers[start + 5] ?? 0,
  bottom: numbers[start + 6] ?? 0,
});

/** Where the mark that starts at an index ends. */
export const markEnd = (numbers: Float32Array, start: number): number => start + (numbers[start + 1] ?? 0);

/** Whether the mark that starts at an index is text, or a shape with an outline. */
export const isStrokedOrText = (numbers: Float32Array, start: number): boolean =>
  numbers[start] === Mark.text || (numbers[start] === Mark.shape && (numbers[start + HEADER_LENGTH + 1] ?? -1) >= 0);
