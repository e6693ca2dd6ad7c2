import svgpath from 'svgpath';
import { IDENTITY, type Matrix, multiply, type Rectangle, type Size } from '../../geometry/index.js';
import { lengthOf } from '../svg/size.js';
import type { SvgElement } from '../svg/tree.js';

/** An element's user space: how it maps to the image's pixels, and what its percentages are of. */
export interface Space {
  readonly matrix: Matrix;
  readonly viewport: Size;
}

const ORIGIN_WORDS: Readonly<Record<string, string>> = {
  left: '0%',
  top: '0%',
  center: '50%',
  right: '100%',
  bottom: '100%',
};

export const numbersIn = (text = ''): number[] =>
  (text.match(/[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi) ?? []).map(Number);

/** In user units. A percentage is a share of `whole`. */
export function lengthIn(text: string | undefined, whole: number): number | undefined {
  const [percent] = text?.trim().endsWith('%') ? numbersIn(text) : [];
  return percent === undefined ? lengthOf(text) : (percent * whole) / 100;
}

export const translation = (e: number, f: number): Matrix => ({ ...IDENTITY, e, f });

/** An element's `x`, `y`, `width` and `height`. A side that it does not give is that of `fallback`. */
export function rectangleOf({ attributes }: SvgElement, viewport: Size, fallback = viewport): Rectangle {
  return {
    x: lengthIn(attributes.get('x'), viewport.width) ?? 0,
    y: lengthIn(attributes.get('y'), viewport.height) ?? 0,
    width: lengthIn(attributes.get('width'), viewport.width) ?? fallback.width,
    height: lengthIn(attributes.get('height'), viewport.height) ?? fallback.height,
  };
}

/** The space inside an element's `transform`. */
export function transformed({ attributes }: SvgElement, space: Space): Space {
  const transform = attributes.get('transform');
  if (!transform) return space;
  const corners: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(transform)
    .iterate(([, ...numbers]) => void corners.push(...numbers));
  const [e = 0, f = 0, ax = 1, ay = 0, bx = 0, by = 1] = corners;
  const own = { a: ax - e, b: ay - f, c: bx - e, d: by - f, e, f };
  const words = (attributes.get('transform-origin') ?? '0 0').trim().split(/\s+/);
  const isTurned = /^(top|bottom)$/.test(words[0] ?? '') || /^(left|right)$/.test(words[1] ?? '');
  const [across, down] = (isTurned ? [words[1], words[0]] : [words[0], words[1]]).map(
    (word = 'center') => (Object.hasOwn(ORIGIN_WORDS, word) && ORIGIN_WORDS[word]) || word,
  );
  const [x, y] = [lengthIn(across, space.viewport.width) ?? 0, lengthIn(down, space.viewport.height) ?? 0];
  return { ...space, matrix: [translation(x, y), own, translation(-x, -y)].reduce(multiply, space.matrix) };
}

/** The space inside an `<svg>` or a `<symbol>` that fills `place`. */
export function fitted({ attributes }: SvgElement, place: Rectangle, matrix: Matrix): Space {
  const [left = 0, top = 0, width = 0, height = 0] = numbersIn(attributes.get('viewBox'));
  if (!(width > 0 && height > 0)) return { matrix: multiply(matrix, translation(place.x, place.y)), viewport: place };
  const fit = attributes.get('preserveAspectRatio') ?? '';
  const scales = [place.width / width, place.height / height] as const;
  const even = fit.includes('slice') ? Math.max(...scales) : Math.min(...scales);
  const [a, d] = fit.includes('none') ? scales : [even, even];
  const share = (axis: string) => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5);
  const e = place.x + (place.width - width * a) * share('x') - left * a;
  const f = place.y + (place.height - height * d) * share('Y') - top * d;
  return { matrix: multiply(matrix, { a, b: 0, c: 0, d, e, f }), viewport: { width, height } };
}
