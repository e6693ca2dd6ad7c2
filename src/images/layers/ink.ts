import {
  type Box,
  EVERYWHERE,
  intersection,
  type Matrix,
  multiply,
  NOWHERE,
  type Point,
  padded,
  transformBox,
  union,
} from '../../geometry/index.js';
import { LIMITS, thousands } from '../../schema/index.js';
import { isElement, type SvgElement } from '../svg/tree.js';
import { type Contour, contoursOf } from './contours.js';
import { fitted, lengthIn, rectangleOf, type Space, transformed, translation } from './coordinates.js';
import { isMarkerName, layerNameOf } from './names.js';

/** Where one shape paints, in the image's pixels. */
export interface Ink {
  /** The shape in the drawing, or the `<use>` there that shows it. */
  readonly element: SvgElement;
  readonly contours: readonly Contour[];
  readonly isFilled: boolean;
  /** Half the width of its stroke. */
  readonly reach: number;
  /** Holds its fill and stroke, as they are clipped. */
  readonly box: Box;
  /** Holds what filters make of it, too. */
  readonly spread: Box;
  readonly isMarker: boolean;
}

interface Scope extends Space {
  readonly inherited: (property: string) => string | undefined;
  readonly isMarker: boolean;
  /** The outermost `<use>` around, and all that references have led through. */
  readonly through: readonly SvgElement[];
}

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
/** Stroke widths that are left around a shape for its arrowheads. */
const ARROW_ROOM = 12;

export const boxOfPoints = (points: readonly Point[]): Box =>
  points.reduce((box, { x, y }) => union(box, { left: x, top: y, right: x, bottom: y }), NOWHERE);

const moved = ({ a, b, c, d, e, f }: Matrix, { x, y }: Point): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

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

function inkOf(element: SvgElement, { matrix, viewport, inherited, isMarker, through }: Scope): Ink {
  const own = contoursOf(element, viewport, inherited);
  const isSet = (key: string) => (inherited(key) ?? 'none') !== 'none';
  const isFilled = element.name === 'image' || inherited('fill') !== 'none';
  const width = lengthIn(inherited('stroke-width'), viewport.width) ?? 1;
  const half = isSet('stroke') && element.name !== 'image' ? width / 2 : 0;
  const limit = (inherited('stroke-linejoin') ?? 'miter').startsWith('miter')
    ? Number(inherited('stroke-miterlimit') ?? 4)
    : 0;
  const tips = half > 0 ? own.flatMap((contour) => miterTips(contour, half, limit)) : [];
  const contours = own.map((contour) => contour.map((point) => moved(matrix, point)));
  const scale = Math.max(Math.hypot(matrix.a, matrix.c), Math.hypot(matrix.b, matrix.d));
  const outline = boxOfPoints(contours.flat());
  const stroked = padded(outline, half * scale * (inherited('stroke-linecap') === 'square' ? Math.SQRT2 : 1));
  const box =
    isFilled || half > 0 || isMarker ? union(stroked, boxOfPoints(tips.map((tip) => moved(matrix, tip)))) : NOWHERE;
  const spread = ['start', 'mid', 'end'].some((end) => isSet(`marker-${end}`))
    ? padded(box, ARROW_ROOM * width * scale)
    : box;
  return { element: through[0] ?? element, contours, isFilled, reach: half * scale, box, spread, isMarker };
}

/** The points of a stroke's sharp corners. */
function miterTips(contour: Contour, half: number, limit: number): Point[] {
  const points = contour.filter(({ x, y }, index) => x !== contour[index + 1]?.x || y !== contour[index + 1]?.y);
  const isClosed = contour[0] === contour.at(-1);
  return points.flatMap((point, index) => {
    const [one, other] = [points[index - 1] ?? (isClosed ? points.at(-2) : undefined), points[index + 1]].map((end) => {
      const length = end ? Math.hypot(point.x - end.x, point.y - end.y) : 0;
      return end && { x: (point.x - end.x) / length, y: (point.y - end.y) / length };
    });
    if (!one || !other) return [];
    const sine = Math.hypot(one.x - other.x, one.y - other.y) / 2;
    const share = half / sine / Math.hypot(one.x + other.x, one.y + other.y);
    if (!(sine * limit >= 1 && Number.isFinite(share))) return [];
    return { x: point.x + (one.x + other.x) * share, y: point.y + (one.y + other.y) * share };
  });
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
