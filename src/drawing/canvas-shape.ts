import { type Matrix, tracePath } from '../geometry/index.js';
import type { Context } from './canvas.js';
import { setTransform } from './canvas-marks.js';
import { MITER_LIMIT, type Paint, type Shape } from './tree.js';

/** `toCanvas` takes the shape's coordinates to the canvas's pixels. */
export function paintShape<Source>(
  context: Context<Source>,
  { path, fillRule, fill, stroke }: Shape,
  toCanvas: Matrix,
): void {
  setTransform(context, toCanvas);
  context.beginPath();
  tracePath(path, context);
  if (fill !== undefined) {
    context.fillStyle = styleOf(context, fill);
    context.fill(fillRule);
  }
  if (!stroke || stroke.width <= 0) return;
  context.strokeStyle = styleOf(context, stroke.paint);
  context.lineWidth = stroke.width;
  context.lineCap = stroke.cap;
  context.lineJoin = stroke.join;
  context.miterLimit = MITER_LIMIT;
  if (stroke.dashes.length === 0) return void context.stroke();
  context.lineDashOffset = stroke.dashOffset;
  context.setLineDash([...stroke.dashes]);
  context.stroke();
  context.setLineDash([]);
}

function styleOf<Source>(context: Context<Source>, paint: Paint): unknown {
  if (typeof paint === 'string') return paint;
  const { kind, from, to, stops } = paint;
  const gradient =
    kind === 'linear'
      ? context.createLinearGradient(from.x, from.y, to.x, to.y)
      : context.createRadialGradient(from.x, from.y, 0, from.x, from.y, Math.hypot(to.x - from.x, to.y - from.y));
  for (const { offset, color } of stops) gradient.addColorStop(offset, color);
  return gradient;
}
