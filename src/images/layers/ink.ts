import { type Box, boxOfPoints, NOWHERE, type Point, padded, transformPoint, union } from '../../geometry/index.js';
import type { SvgElement } from '../svg/tree.js';
import { type Contour, contoursOf } from './contours.js';
import { lengthIn, type Space } from './coordinates.js';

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

/** What a shape has from the elements around it. */
export interface Scope extends Space {
  readonly inherited: (property: string) => string | undefined;
  readonly isMarker: boolean;
  /** The outermost `<use>` around, and all that references have led through. */
  readonly through: readonly SvgElement[];
}

/** Stroke widths that are left around a shape for its arrowheads. */
const ARROW_ROOM = 12;

/** The ink of one shape, before any clip or filter. */
export function inkOf(element: SvgElement, { matrix, viewport, inherited, isMarker, through }: Scope): Ink {
  const own = contoursOf(element, viewport, inherited);
  const isSet = (key: string) => (inherited(key) ?? 'none') !== 'none';
  const isFilled = element.name === 'image' || inherited('fill') !== 'none';
  const width = lengthIn(inherited('stroke-width'), viewport.width) ?? 1;
  const half = isSet('stroke') && element.name !== 'image' ? width / 2 : 0;
  const limit = (inherited('stroke-linejoin') ?? 'miter').startsWith('miter')
    ? Number(inherited('stroke-miterlimit') ?? 4)
    : 0;
  const tips = half > 0 ? own.flatMap((contour) => miterTips(contour, half, limit)) : [];
  const contours = own.map((contour) => contour.map((point) => transformPoint(matrix, point)));
  const scale = Math.max(Math.hypot(matrix.a, matrix.c), Math.hypot(matrix.b, matrix.d));
  const outline = boxOfPoints(contours.flat());
  const stroked = padded(outline, half * scale * (inherited('stroke-linecap') === 'square' ? Math.SQRT2 : 1));
  const box =
    isFilled || half > 0 || isMarker
      ? union(stroked, boxOfPoints(tips.map((tip) => transformPoint(matrix, tip))))
      : NOWHERE;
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
