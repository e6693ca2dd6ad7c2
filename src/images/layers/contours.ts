import svgpath from 'svgpath';
import type { Point, Rectangle, Size } from '../../geometry/index.js';
import { REM } from '../svg/properties.js';
import { elementsIn, type SvgElement, textOf } from '../svg/tree.js';
import { lengthIn, numbersIn, rectangleOf } from './coordinates.js';

/** A line through points. A closed one ends on its first. */
export type Contour = readonly Point[];

/** Chords that stand for a curve. On a quarter circle they stray by a thousandth of the radius. */
const CHORDS = 16;

/** The outline of a shape, a text or an image, in its own user units. `inherited` gives its properties. */
export function contoursOf(
  element: SvgElement,
  viewport: Size,
  inherited: (property: string) => string | undefined,
): Contour[] {
  const { name, attributes } = element;
  const length = (key: string) =>
    lengthIn(attributes.get(key), /y|height/.test(key) ? viewport.height : viewport.width);
  const at = (key: string) => length(key) ?? 0;
  const [rx, ry] = [length('rx') ?? at('ry'), length('ry') ?? at('rx')];
  const oval = (x: number, y: number) =>
    rounded({ x: at('cx') - x, y: at('cy') - y, width: 2 * x, height: 2 * y }, x, y);
  const corners = () =>
    numbersIn(attributes.get('points')).filter((_, index, all) => index < all.length - (all.length % 2));
  const outlines: Record<string, () => string> = {
    path: () => attributes.get('d') ?? '',
    rect: () => rounded(rectangleOf(element, viewport, { width: 0, height: 0 }), rx, ry),
    image: () => rounded(rectangleOf(element, viewport), 0, 0),
    circle: () => oval(at('r'), at('r')),
    ellipse: () => oval(rx, ry),
    line: () => `M${at('x1')} ${at('y1')}L${at('x2')} ${at('y2')}`,
    polyline: () => `M${corners().join(' ')}`,
    polygon: () => `M${corners().join(' ')}Z`,
    text: () => roomForText(element, viewport, inherited),
  };
  return Object.hasOwn(outlines, name) ? flattened(outlines[name]?.() ?? '') : [];
}

function rounded({ x, y, width, height }: Rectangle, radiusX: number, radiusY: number): string {
  if (!(width > 0 && height > 0)) return '';
  const [rx, ry] = [Math.min(radiusX, width / 2), Math.min(radiusY, height / 2)];
  const [across, down, arc] = [width - 2 * rx, height - 2 * ry, `a${rx} ${ry} 0 0 1 `];
  return `M${x + rx} ${y}h${across}${arc}${rx} ${ry}v${down}${arc}${-rx} ${ry}h${-across}${arc}${-rx} ${-ry}v${-down}${arc}${rx} ${-ry}Z`;
}

/** Text is not shaped here, so each letter is given a whole em. */
function roomForText(text: SvgElement, viewport: Size, inherited: (property: string) => string | undefined): string {
  const spans = elementsIn(text);
  if (spans.some(({ name }) => name === 'textPath')) return rounded({ x: 0, y: 0, ...viewport }, 0, 0);
  const values = (key: string) => spans.flatMap(({ attributes }) => numbersIn(attributes.get(key)));
  const size = values('font-size').reduce((a, b) => Math.max(a, b), lengthIn(inherited('font-size'), REM) ?? REM);
  const range = (axis: string) => {
    const given = text.attributes.has(axis) || values(axis).length > 0 ? values(axis) : [0];
    const shifts = spans.map(({ attributes }) => attributes.get(`d${axis}`)?.replace(/em$/, '00%'));
    const shift = shifts.reduce((sum, one) => sum + Math.abs(lengthIn(one, size) ?? 0), 0);
    return [
      given.reduce((a, b) => Math.min(a, b), Infinity) - shift,
      given.reduce((a, b) => Math.max(a, b), -Infinity) + shift,
    ] as const;
  };
  const [[left, right], [top, bottom]] = [range('x'), range('y')];
  const width = textOf(text).trim().length * (size + (lengthIn(inherited('letter-spacing'), size) ?? 0));
  const anchor =
    spans.findLast(({ attributes }) => attributes.has('text-anchor'))?.attributes.get('text-anchor') ??
    inherited('text-anchor');
  const before = anchor === 'middle' ? width / 2 : anchor === 'end' ? width : 0;
  return rounded(
    { x: left - before, y: top - size * 1.1, width: right - left + width, height: bottom - top + size * 2 },
    0,
    0,
  );
}

function flattened(data: string): Contour[] {
  const contours: Point[][] = [];
  // As in a browser, a path is drawn as far as its first mistake.
  const [, wrongAt] = /\(at pos (\d+)\)/.exec(svgpath(data).err) ?? [];
  svgpath(wrongAt ? data.slice(0, Number(wrongAt)).replace(/[a-df-z][^a-df-z]*$/i, '') : data)
    .abs()
    .unarc()
    .unshort()
    .iterate(([verb, ...numbers], _, x, y) => {
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers;
      const contour = contours.at(-1) ?? [];
      if (verb === 'M') contours.push([{ x: a, y: b }]);
      else if (verb === 'Z' || verb === 'z') contour.push(contour[0] ?? { x, y });
      else if (verb === 'L') contour.push({ x: a, y: b });
      else if (verb === 'H') contour.push({ x: a, y });
      else if (verb === 'V') contour.push({ x, y: a });
      else {
        for (let step = 1; step <= CHORDS; step++) {
          const [t, s] = [step / CHORDS, 1 - step / CHORDS];
          const along = (p: number, q: number, r: number, end: number) =>
            verb === 'Q'
              ? s * s * p + 2 * s * t * q + t * t * r
              : s * s * (s * p + 3 * t * q) + t * t * (3 * s * r + t * end);
          contour.push({ x: along(x, a, c, e), y: along(y, b, d, f) });
        }
      }
    });
  return contours.filter((contour) => contour.length > 1 && contour.every(({ x, y }) => Number.isFinite(x + y)));
}
