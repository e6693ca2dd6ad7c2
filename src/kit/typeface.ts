import type { Box } from './geometry.js';

/** The name under which the bundled font is found. */
export const BUNDLED_FONT = 'nunito';

/** The path-building calls of a canvas. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void;
  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void;
  closePath(): void;
}

/** Shaped text in one font and direction. Lengths are in ems, from the left end of the baseline, y down. */
export interface TextRun {
  readonly width: number;
  readonly ink: Box;
  trace(pen: Pen): void;
}

/** What a painter needs of a font. */
export interface Typeface {
  run(text: string): TextRun;
}
