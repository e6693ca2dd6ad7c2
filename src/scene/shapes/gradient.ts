import { fadedColor, type Gradient, isClear } from '../../drawing/index.js';
import { type Box, sizeOfBox } from '../../geometry/index.js';
import type { BoxGradient } from '../values/paint.js';

/** A gradient laid over a box. `squash` is an ellipse's height over its width, and 1 for any other. */
export function fitGradient(gradient: BoxGradient, box: Box, opacity: number): { gradient: Gradient; squash: number } {
  const { width, height } = sizeOfBox(box);
  const stops = withoutGreyFringe(gradient.stops).map(({ offset, color }) => ({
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

/** Canvas and SVG would fade toward a clear stop's own black. CSS does not, so it takes each neighbour's colour. */
function withoutGreyFringe(stops: Gradient['stops']): Gradient['stops'] {
  return stops.flatMap((stop, index) => {
    if (!isClear(stop.color)) return stop;
    return [stops[index - 1], stops[index + 1]].flatMap((other) =>
      other ? { offset: stop.offset, color: fadedColor(other.color, 0) } : [],
    );
  });
}
