import type { Gradient, Paint, Shape } from '../../drawing/index.js';
import { tracePath } from '../../geometry/index.js';
import { alphaOf, type Definitions, paintAttributes, partial, pathData, short, tag } from './markup.js';

export function shapeElement({ path, fillRule, fill, stroke }: Shape, definitions: Definitions): string {
  const painted = (kind: 'fill' | 'stroke', paint: Paint | undefined) =>
    typeof paint === 'object'
      ? { [kind]: `url(#${definitions.add((id) => gradientElement(id, paint), JSON.stringify(paint))})` }
      : paintAttributes(kind, paint);
  const isDashed = stroke && stroke.dashes.length > 0;
  return tag('path', {
    d: pathData((pen) => tracePath(path, pen)),
    'fill-rule': fillRule,
    ...painted('fill', fill),
    ...(stroke && {
      ...painted('stroke', stroke.paint),
      'stroke-width': stroke.width,
      'stroke-linecap': stroke.cap,
      'stroke-linejoin': stroke.join,
    }),
    ...(isDashed && { 'stroke-dasharray': stroke.dashes.map(short).join(' '), 'stroke-dashoffset': stroke.dashOffset }),
  });
}

function gradientElement(id: string, { kind, from, to, stops }: Gradient): string {
  const place =
    kind === 'linear'
      ? { x1: from.x, y1: from.y, x2: to.x, y2: to.y }
      : { cx: from.x, cy: from.y, r: Math.hypot(to.x - from.x, to.y - from.y) };
  const content = stops.map(({ offset, color }) =>
    tag('stop', { offset, 'stop-color': color.slice(0, 7), 'stop-opacity': partial(alphaOf(color)) }),
  );
  return `${tag(`${kind}Gradient`, { id, gradientUnits: 'userSpaceOnUse', ...place }, '>')}${content.join('')}</${kind}Gradient>`;
}
