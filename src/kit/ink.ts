import type { Context } from './canvas.js';
import { type MarkVisitor, TEXT_OUTLINE_WIDTH } from './display-list.js';
import { ORIGIN, type Point } from './geometry.js';
import type { Typeface } from './typeface.js';

/** Paints shapes and text on a canvas. `corner` is the pixel of the picture that lies at the canvas's top left. */
export function inkOn<Source>(
  context: Context<Source>,
  typeface: (font: string) => Typeface,
  scale: number,
  corner: Point = ORIGIN,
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
      context.setTransform(scale, 0, 0, scale, -corner.x, -corner.y);
      context.beginPath();
      trace(context);
      fillWith(fill);
      strokeWith(stroke, width);
    },
    text({ a, b, c, d, e, f }, opacity, font, text, color, outline) {
      context.globalAlpha = opacity;
      context.setTransform(a * scale, b * scale, c * scale, d * scale, e * scale - corner.x, f * scale - corner.y);
      context.beginPath();
      typeface(font).run(text).trace(context);
      strokeWith(outline, TEXT_OUTLINE_WIDTH);
      fillWith(color);
    },
  };
}
