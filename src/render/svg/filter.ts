import type { Filter } from '../../drawing/index.js';
import { type Box, sizeOfBox } from '../../geometry/index.js';
import { alphaOf, tag } from './markup.js';

/** A `<filter>` element. Without a `region` it has SVG's default, a tenth more than its element on each side. */
export function filterElement(id: string, { tint, blur, shadow }: Filter, region?: Box): string {
  const flood = (color: string) => ({ 'flood-color': color.slice(0, 7), 'flood-opacity': alphaOf(color) });
  const steps = [
    tint !== undefined && tag('feFlood', flood(tint)) + tag('feComposite', { operator: 'atop', in2: 'SourceGraphic' }),
    blur > 0 && tag('feGaussianBlur', { stdDeviation: blur }),
    shadow && tag('feDropShadow', { dx: shadow.x, dy: shadow.y, stdDeviation: shadow.blur, ...flood(shadow.color) }),
  ];
  const area = region && { filterUnits: 'userSpaceOnUse', x: region.left, y: region.top, ...sizeOfBox(region) };
  // A filter with no step would show nothing.
  const content = steps.filter(Boolean).join('') || tag('feOffset', {});
  return `${tag('filter', { id, ...area, 'color-interpolation-filters': 'sRGB' }, '>')}${content}</filter>`;
}
