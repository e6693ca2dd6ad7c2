import {
  type Box,
  boxOfPoints,
  EVERYWHERE,
  intersection,
  multiply,
  NOWHERE,
  padded,
  transformBox,
  union,
} from '../../geometry/index.js';
import { LIMITS, thousands } from '../../schema/index.js';
import { isElement, type SvgElement } from '../svg/tree.js';
import { fitted, lengthIn, rectangleOf, type Space, transformed, translation } from './coordinates.js';
import { type Ink, inkOf, type Scope } from './ink.js';
import { isMarkerName, layerNameOf } from './names.js';

export const CONTAINERS = new Set(['svg', 'g', 'a', 'switch']);
export const SHAPES = new Set([
  'path',
  'rect',
  'circle',
  'ellipse',
  'line',
  'polyline',
  'polygon',
  'text',
  'image',
  'use',
]);

/** The ink of every shape in a drawing, hidden or not, worked out from its geometry. */
export function inksOf(root: SvgElement, space: Space, byId: ReadonlyMap<string, SvgElement>): Ink[] {
  let count = 0;
  const linked = ({ attributes }: SvgElement, key: string, { through }: Scope) => {
    const target = byId.get(/#([^)\s]*)/.exec(attributes.get(key) ?? '')?.[1] ?? '');
    return target && !through.includes(target) && through.length < LIMITS.nesting ? target : undefined;
  };
  const inside = (parent: SvgElement, scope: Scope) =>
    parent.children.filter(isElement).flatMap((child) => visit(child, scope));

  function visit(element: SvgElement, outer: Scope, size?: SvgElement): Ink[] {
    const { name, attributes } = element;
    if (!CONTAINERS.has(name) && !SHAPES.has(name) && !(size && name === 'symbol')) return [];
    if (outer.through.length > 0 && attributes.get('display') === 'none' && !isMarkerName(layerNameOf(element)))
      return [];
    if (++count > LIMITS.svgShapes)
      throw new Error(`it has more shapes than the limit of ${thousands(LIMITS.svgShapes)} for an image with layers`);
    const scope: Scope = {
      ...outer,
      ...transformed(element, outer),
      inherited: (key) =>
        (attributes.get(key) ?? 'inherit') === 'inherit' ? outer.inherited(key) : attributes.get(key),
      isMarker: outer.isMarker || isMarkerName(layerNameOf(element)),
    };
    const inks = contentOf(element, scope, size);
    const filter = linked(element, 'filter', scope);
    const region =
      attributes.has('filter') && attributes.get('filter') !== 'none' ? filterRegion(filter, inks, scope) : NOWHERE;
    const clip = intersection(clipOf(element, 'clip-path', scope), clipOf(element, 'mask', scope));
    if (region === NOWHERE && clip.left === -Infinity) return inks;
    return inks.map((ink) => ({
      ...ink,
      box: intersection(ink.box, clip),
      spread: intersection(union(ink.spread, region), clip),
    }));
  }

  function contentOf(element: SvgElement, scope: Scope, size: SvgElement | undefined): Ink[] {
    const place = rectangleOf(element, scope.viewport);
    if (element.name === 'svg' || element.name === 'symbol') {
      const { width, height } = size ? rectangleOf(size, scope.viewport, place) : place;
      return inside(element, { ...scope, ...fitted(element, { ...place, width, height }, scope.matrix) });
    }
    if (CONTAINERS.has(element.name)) return inside(element, scope);
    if (element.name !== 'use') return [inkOf(element, scope)];
    const target = linked(element, 'href', scope);
    const matrix = multiply(scope.matrix, translation(place.x, place.y));
    return target ? visit(target, { ...scope, matrix, through: [...scope.through, element, target] }, element) : [];
  }

  function clipOf(element: SvgElement, key: string, scope: Scope): Box {
    const clip = linked(element, key, scope);
    const units = clip?.attributes.get('clipPathUnits') ?? clip?.attributes.get('maskContentUnits');
    if (!clip || units === 'objectBoundingBox') return EVERYWHERE;
    const inks = inside(clip, {
      ...scope,
      ...transformed(clip, scope),
      inherited: (one) => clip.attributes.get(one),
      through: [...scope.through, clip],
    });
    return inks.reduce(
      (box, ink) => union(box, key === 'mask' ? ink.spread : boxOfPoints(ink.contours.flat())),
      NOWHERE,
    );
  }

  return inside(root, { ...space, inherited: (key) => root.attributes.get(key), isMarker: false, through: [] });
}

/** A filter paints nothing outside its region. A CSS function such as `blur()` has none. */
function filterRegion(filter: SvgElement | undefined, inks: readonly Ink[], { matrix, viewport }: Space): Box {
  if (!filter) return EVERYWHERE;
  if (filter.attributes.get('filterUnits') === 'userSpaceOnUse') {
    const { x, y, width, height } = rectangleOf(filter, viewport);
    return transformBox(matrix, { left: x, top: y, right: x + width, bottom: y + height });
  }
  const box = inks.reduce((all, ink) => union(all, ink.box), NOWHERE);
  const [x = -0.1, y = -0.1, width = 1.2, height = 1.2] = ['x', 'y', 'width', 'height'].map((key) =>
    lengthIn(filter.attributes.get(key), 1),
  );
  const margin = Math.max(0, -x, -y, x + width - 1, y + height - 1);
  return box.left > box.right ? NOWHERE : padded(box, margin * Math.hypot(box.right - box.left, box.bottom - box.top));
}
