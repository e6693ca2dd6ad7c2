import { CLEAR, type Gradient, mixColors } from '../../drawing/index.js';
import { clamp, lerp, type Point } from '../../geometry/index.js';
import { anyNumber, colorValue, type ValueType } from '../../schema/index.js';
import { cssWords, shareIn, splitOutsideBrackets } from './css.js';

type Stops = Gradient['stops'];

/** A gradient as CSS writes it: by the box that it will fill. */
export type BoxGradient =
  | {
      readonly kind: 'linear';
      /** Radians, clockwise from up. With `toCorner`, it is that of a square, and bends with the box's shape. */
      readonly angle: number;
      readonly toCorner: boolean;
      readonly stops: Stops;
    }
  | {
      readonly kind: 'radial';
      /** As shares of the box. */
      readonly centre: Point;
      readonly isCircle: boolean;
      readonly extent: string;
      readonly stops: Stops;
    };

export type BoxPaint = string | BoxGradient;

const MOST_STOPS = 100;
/** Between commas: a gradient's layout, and the four numbers of each stop's colour. */
const MOST_PIECES = 1 + 4 * MOST_STOPS;
const TURNS: Readonly<Record<string, number>> = { deg: 360, grad: 400, rad: 2 * Math.PI, turn: 1 };
const SIDES = new Map<string, Partial<Point>>([
  ['left', { x: 0 }],
  ['right', { x: 1 }],
  ['top', { y: 0 }],
  ['bottom', { y: 1 }],
  ['center', {}],
]);
const EXTENT = /^(closest|farthest)-(side|corner)$/;

/** Gives `transparent` for `none`. */
export const colorOrNone: ValueType<string> = {
  expected: `${colorValue.expected}, or none`,
  parse: (text, fps) => (/^none$/i.test(text) ? CLEAR : colorValue.parse(text, fps)),
};

export const paintValue: ValueType<BoxPaint> = {
  expected: `a colour, none, or a gradient as in CSS, such as "linear-gradient(to right, gold, red 80%)" or "radial-gradient(circle at 30% 30%, white, teal)", with up to ${MOST_STOPS} stops in percent`,
  parse(text, fps) {
    const [, kind, content = ''] = /^(linear|radial)-gradient\((.*)\)$/s.exec(text.toLowerCase()) ?? [];
    if (!kind) return colorOrNone.parse(text, fps);
    if (content.split(',', MOST_PIECES + 1).length > MOST_PIECES) return undefined;
    const items = splitOutsideBrackets(content, /,/).map(cssWords);
    const [first = []] = items;
    const hasLayout = colorValue.parse(first[0] ?? '', 0) === undefined;
    const stops = readStops(items.slice(hasLayout ? 1 : 0));
    return (
      stops &&
      (kind === 'linear' ? linear(hasLayout ? first : ['to', 'bottom'], stops) : radial(hasLayout ? first : [], stops))
    );
  },
};

function linear([first = '', ...rest]: readonly string[], stops: Stops): BoxGradient | undefined {
  if (first === 'to') {
    const to = rest.every((word) => SIDES.has(word)) ? readPosition(rest) : undefined;
    if (!to || (to.x === 0.5 && to.y === 0.5)) return undefined;
    return { kind: 'linear', angle: Math.atan2(to.x - 0.5, 0.5 - to.y), toCorner: rest.length === 2, stops };
  }
  const [, count = '', unit = ''] = /^(.*?)(deg|g?rad|turn)$/.exec(first) ?? [];
  const amount = anyNumber.parse(count, 0);
  if (amount === undefined || rest.length > 0) return undefined;
  return { kind: 'linear', angle: (2 * Math.PI * amount) / (TURNS[unit] ?? 1), toCorner: false, stops };
}

function radial(words: readonly string[], stops: Stops): BoxGradient | undefined {
  const at = words.includes('at') ? words.indexOf('at') : words.length;
  const form = words.slice(0, at);
  const centre = readPosition(words.slice(at + 1));
  if (!centre || !form.every((word) => word === 'circle' || word === 'ellipse' || EXTENT.test(word))) return undefined;
  const extent = form.find((word) => EXTENT.test(word)) ?? 'farthest-corner';
  return { kind: 'radial', centre, isCircle: form.includes('circle'), extent, stops };
}

function readPosition(words: readonly string[]): Point | undefined {
  const position = { x: 0.5, y: 0.5 };
  for (const [index, word] of words.entries()) {
    const share = shareIn(word);
    const known = share === undefined ? SIDES.get(word) : { [index === 0 ? 'x' : 'y']: share };
    if (!known || index > 1) return undefined;
    Object.assign(position, known);
  }
  return position;
}

/** A stop with no place lies evenly between its neighbours, and none lies before the one before it. */
function readStops(items: readonly (readonly string[])[]): Stops | undefined {
  const given: { color: string; offset: number | undefined }[] = [];
  for (const [name = '', ...places] of items) {
    const [color, offsets] = [colorValue.parse(name, 0), places.map(shareIn)];
    if (!color || places.length > 2 || offsets.some((offset) => offset === undefined || offset < 0 || offset > 1))
      return undefined;
    for (const offset of offsets.length > 0 ? offsets : [undefined]) given.push({ color, offset });
  }
  if (given.length < 2 || given.length > MOST_STOPS) return undefined;
  let last = 0;
  return given.map(({ color, offset }, index) => {
    const next = given.findIndex((stop, at) => at > index && stop.offset !== undefined);
    const steps = (next < 0 ? given.length : next + 1) - index;
    last = Math.max(last, offset ?? (index === 0 ? 0 : last + ((given[next]?.offset ?? 1) - last) / steps));
    return { color, offset: last };
  });
}

/** A colour tweens with any gradient, and two gradients if they are of one form. Others change halfway. */
export function mixPaints(from: BoxPaint, to: BoxPaint, share: number): BoxPaint {
  if (typeof from === 'string')
    return typeof to === 'string' ? mixColors(from, to, share) : mixPaints(flat(to, from), to, share);
  if (typeof to === 'string') return mixPaints(from, flat(from, to), share);
  const between = (one: number, other: number) => lerp(one, other, share);
  const stops = from.stops.map(({ offset, color }, index) => {
    const other = to.stops[index] ?? { offset, color };
    return { offset: lerp(offset, other.offset, clamp(share, 0, 1)), color: mixColors(color, other.color, share) };
  });
  if (from.stops.length === to.stops.length) {
    if (from.kind === 'linear' && to.kind === 'linear' && from.toCorner === to.toCorner) {
      return { ...from, angle: between(from.angle, to.angle), stops };
    }
    if (from.kind === 'radial' && to.kind === 'radial' && from.isCircle === to.isCircle && from.extent === to.extent) {
      return {
        ...from,
        centre: { x: between(from.centre.x, to.centre.x), y: between(from.centre.y, to.centre.y) },
        stops,
      };
    }
  }
  return share < 0.5 ? from : to;
}

const flat = (gradient: BoxGradient, color: string): BoxGradient => ({
  ...gradient,
  stops: gradient.stops.map(({ offset }) => ({ offset, color })),
});
