import { fadedColor, type Gradient, isClear, mixColors } from '../../drawing/index.js';
import { type Box, lerp, sizeOfBox } from '../../geometry/index.js';
import type { BoxGradient } from '../values/paint.js';

/** Between two stops that differ in alpha. */
const STEPS = 12;

/** A gradient laid over a box. `squash` is an ellipse's height over its width, and 1 for any other. */
export function fitGradient(gradient: BoxGradient, box: Box, opacity: number): { gradient: Gradient; squash: number } {
  const { width, height } = sizeOfBox(box);
  const stops = mixedAsInCss(gradient.stops).map(({ offset, color }) => ({
    offset,
    color: fadedColor(color, opacity),
  }));
  if (gradient.kind === 'linear') {
    const [across, up] = [Math.sin(gradient.angle), Math.cos(gradient.angle)];
    const angle = gradient.toCorner ? Math.atan2(across * height, up * width) : gradient.angle;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    // CSS makes the line just so long that its ends' colours reach two corners.
    const reach = (Math.abs(width * sin) + Math.abs(height * cos)) / 2;
    const end = (way: number) => ({
      x: box.left + width / 2 + way * reach * sin,
      y: box.top + height / 2 - way * reach * cos,
    });
    return { gradient: { kind: 'linear', from: end(-1), to: end(1), stops }, squash: 1 };
  }
  const { centre, extent, isCircle } = gradient;
  const pick = extent.startsWith('closest') ? Math.min : Math.max;
  const toSide = (share: number, side: number) => Math.max(1e-3, pick(Math.abs(share), Math.abs(1 - share)) * side);
  const [across, down] = [toSide(centre.x, width), toSide(centre.y, height)];
  const toCorner = extent.endsWith('corner');
  const radius = isCircle
    ? toCorner
      ? Math.hypot(across, down)
      : pick(across, down)
    : across * (toCorner ? Math.SQRT2 : 1);
  const from = { x: box.left + centre.x * width, y: box.top + centre.y * height };
  return {
    gradient: { kind: 'radial', from, to: { x: from.x + radius, y: from.y }, stops },
    squash: isCircle ? 1 : down / across,
  };
}

/**
 * In CSS a colour counts as much as it shows, but in a canvas and in SVG a clear one counts in full, which leaves a grey
 * fringe. So a clear stop takes its neighbour's colour, and a faint one gets stops between them.
 */
function mixedAsInCss(stops: Gradient['stops']): Gradient['stops'] {
  return stops.slice(1).flatMap((to, index) => {
    const from = stops[index] ?? to;
    if (isClear(from.color)) return [{ ...from, color: fadedColor(to.color, 0) }, to];
    if (isClear(to.color)) return [from, { ...to, color: fadedColor(from.color, 0) }];
    const steps = from.color.slice(7) === to.color.slice(7) ? 1 : STEPS;
    return Array.from({ length: steps + 1 }, (_, step) => ({
      offset: Math.min(to.offset, lerp(from.offset, to.offset, step / steps)),
      color: mixColors(from.color, to.color, step / steps),
    }));
  });
}
