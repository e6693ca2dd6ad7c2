import { colorValue } from '../../schema/index.js';

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The CSS properties that are also attributes of any element. */
export const PRESENTATION = words(`
  alignment-baseline baseline-shift clip-path clip-rule color color-interpolation color-interpolation-filters direction
  display dominant-baseline fill fill-opacity fill-rule filter flood-color flood-opacity font-family font-size
  font-stretch font-style font-variant font-weight image-rendering letter-spacing lighting-color marker-end marker-mid
  marker-start mask mask-type opacity overflow paint-order shape-rendering stop-color stop-opacity stroke
  stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width
  text-anchor text-decoration text-rendering transform transform-origin vector-effect visibility word-spacing
  writing-mode`);

/** The properties that only CSS can set, and that matter to the picture. */
export const STYLE_ONLY = words(`
  mix-blend-mode isolation font-kerning transform-box white-space animation animation-name background background-color`);

/** The attributes that CSS can set on each element. */
export const GEOMETRY: Readonly<Record<string, ReadonlySet<string>>> = {
  circle: words('cx cy r'),
  ellipse: words('cx cy rx ry'),
  rect: words('x y width height rx ry'),
  image: words('x y width height'),
  svg: words('width height'),
  path: words('d'),
};

const COLORS = words('color fill stroke stop-color flood-color lighting-color background background-color');
const COLOR_WORDS = /^(none|inherit|context-fill|context-stroke)$/;
const FONT_SHORTHAND = /^(.*?)(?:^|\s)([\d.]+(?:px|pt|em|rem|%|mm|cm|in|pc))(?:\s*\/\s*\S+)?\s*(\S.*)$/;
/** The root element's font size, in pixels. */
export const REM = 16;

/** The longhands that a declaration sets. */
export function expandShorthand(property: string, value: string): (readonly [string, string])[] {
  if (property === 'marker') return ['start', 'mid', 'end'].map((end) => [`marker-${end}`, value]);
  if (property !== 'font') return [[property, value]];
  const [, before = '', size, family = ''] = FONT_SHORTHAND.exec(value) ?? [];
  if (size === undefined) return [];
  return [
    ['font-style', /italic|oblique/.exec(before)?.[0] ?? 'normal'],
    ['font-weight', /bolder|lighter|bold|\d+/.exec(before)?.[0] ?? 'normal'],
    ['font-size', size],
    ['font-family', family],
  ];
}

/** A value in the plain SVG 1.1 syntax that resvg reads, or `undefined` if it has no such form. */
export function plainValue(property: string, written: string): string | undefined {
  if (property === 'font-family') return written;
  const value = written
    .replace(/url\(\s*(["'])(.*?)\1\s*\)/g, 'url($2)')
    .replace(/^([\d.]+)rem$/, (_, count) => String(count * REM));
  if (COLORS.has(property)) return plainPaint(value);
  if (property === 'transform') return plainTransform(value);
  if (property === 'd') return /^path\(\s*(["'])(.*)\1\s*\)$/.exec(value)?.[2];
  if (property.endsWith('opacity') && value.endsWith('%')) return String(Number.parseFloat(value) / 100);
  return /\b(calc|min|max|clamp)\(/.test(value) ? undefined : value;
}

function plainPaint(value: string): string | undefined {
  const [, server, fallback = ''] = /^(url\(.*?\))\s*(.*)$/.exec(value) ?? [];
  if (server) return `${server} ${plainPaint(fallback) ?? ''}`.trim();
  const light = /^light-dark\(\s*((?:[^,(]|\([^)]*\))+),/.exec(value)?.[1] ?? value;
  const color = light.replace(/\s*icc-color\(.*/, '').trim();
  if (/^currentcolor$/i.test(color)) return 'currentColor';
  return COLOR_WORDS.test(color) ? color : colorValue.parse(color, 1);
}

const DEGREES: Readonly<Record<string, number>> = { deg: 1, rad: 180 / Math.PI, grad: 0.9, turn: 360 };

function plainTransform(value: string): string | undefined {
  if (value === 'none') return 'scale(1)';
  const plain = value
    .replace(/([\d.]+)(deg|g?rad|turn)/g, (_, count, unit) => String(count * (DEGREES[unit] ?? 1)))
    .replace(/(?<=[\d.])px/g, '')
    .replace(/translateX\(([^)]*)\)/g, 'translate($1 0)')
    .replace(/translateY\(([^)]*)\)/g, 'translate(0 $1)')
    .replace(/translate3d\(([^,]*,[^,]*),[^)]*\)/g, 'translate($1)')
    .replace(/scaleX\(([^)]*)\)/g, 'scale($1 1)')
    .replace(/scaleY\(([^)]*)\)/g, 'scale(1 $1)');
  return /^(?:[\s,]|(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d.eE\s,]*\))*$/.test(plain)
    ? plain
    : undefined;
}
