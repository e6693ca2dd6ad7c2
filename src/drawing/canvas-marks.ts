import { type Box, type Matrix, multiply } from '../geometry/index.js';
import type { Context } from './canvas.js';
import { type MarkVisitor, TEXT_OUTLINE_WIDTH } from './marks.js';
import type { Typeface } from './typeface.js';

export function setTransform<Source>(context: Context<Source>, { a, b, c, d, e, f }: Matrix): void {
  context.setTransform(a, b, c, d, e, f);
}

/** Paints the marks that are shapes and text on a canvas. `toCanvas` takes their coordinates to its pixels. */
export function outlinePainter<Source>(
  context: Context<Source>,
  typeface: (font: string) => Typeface,
  toCanvas: Matrix,
): Pick<MarkVisitor, 'shape' | 'text'> {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  const fillWith = (color: string | undefined) => {
    if (color === undefined) return;
    context.fillStyle = color;
    context.fill();
  };
  const strokeWith = (color: string | undefined, width: number) => {
    if (color === undefined) return;
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  };
  return {
    shape(trace, opacity, fill, stroke, width = 1) {
      context.globalAlpha = opacity;
      setTransform(context, toCanvas);
      context.beginPath();
      trace(context);
      fillWith(fill);
      strokeWith(stroke, width);
    },
    text(matrix, opacity, font, text, color, outline) {
      context.globalAlpha = opacity;
      setTransform(context, multiply(toCanvas, matrix));
      context.beginPath();
      typeface(font).run(text).trace(context);
      strokeWith(outline, TEXT_OUTLINE_WIDTH);
      fillWith(color);
    },
  };
}

/** From the stage to a canvas that holds one box of a picture's pixels. */
export const stageToCanvas = (scale: number, { left, top }: Box): Matrix => ({
  a: scale,
  b: 0,
  c: 0,
  d: scale,
  e: -left,
  f: -top,
});
