import type { Box, Pen } from '../geometry/index.js';

/** The name under which the bundled font is found. */
export const BUNDLED_FONT = 'nunito';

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
