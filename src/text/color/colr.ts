// Writes a COLR glyph's tree of paints as SVG.
import { type Box, IDENTITY, isEmpty, type Matrix, multiply, NOWHERE, union } from '../../geometry/index.js';
import { FontError } from '../font-error.js';
import type { OpenFont } from '../font-file.js';
import { type Color, type Fill, type Gradient, type Paint, paintOf } from './colr-paints.js';
import { type ColorGlyph, drawnGlyph } from './glyph-image.js';

const Y_DOWN: Matrix = { a: 1, b: 0, c: 0, d: -1, e: 0, f: 0 };
/** The palette index that stands for the colour of the text. */
const TEXT_COLOR = 0xffff;
const SPREAD_METHODS = ['pad', 'repeat', 'reflect'];
/** Covers every coordinate that a font can hold. */
const PLANE = 'x="-32768" y="-32768" width="65536" height="65536"';

/** COLR's composite modes, by number. Those from `screen` on are CSS blend modes. */
const MODES = (
  'clear src dest src-over dest-over src-in dest-in src-out dest-out src-atop dest-atop xor plus screen overlay darken ' +
  'lighten color-dodge color-burn hard-light soft-light difference exclusion multiply hue saturation color luminosity'
).split(' ');

export function colrGlyph(table: DataView, id: number, font: OpenFont): ColorGlyph | undefined {
  const paint = paintOf(table, id);
  if (!paint) return undefined;
  const writer = new SvgWriter(font);
  const bounds = writer.boundsOf(paint, Y_DOWN);
  if (isEmpty(bounds)) return undefined;
  const drawing = writer.write({ kind: 'transform', matrix: Y_DOWN, paint });
  return drawnGlyph(`<defs>${writer.definitions.join('')}</defs>${drawing}`, bounds, font.shaper.unitsPerEm);
}

class SvgWriter {
  readonly definitions: string[] = [];
  readonly #font: OpenFont['shaper'];

  constructor({ shaper }: OpenFont) {
    this.#font = shaper;
  }

  /** The box around every outline of a paint. */
  boundsOf(paint: Paint, matrix: Matrix): Box {
    const around = (paints: readonly Paint[]) =>
      paints.reduce((box, each) => union(box, this.boundsOf(each, matrix)), NOWHERE);
    if (paint.kind === 'layers') return around(paint.layers);
    if (paint.kind === 'composite') return around([paint.source, paint.backdrop]);
    if (paint.kind === 'transform') return this.boundsOf(paint.paint, multiply(matrix, paint.matrix));
    if (paint.kind !== 'glyph') return NOWHERE;
    const { a, b, c, d, e, f } = matrix;
    const { path } = this.#font.getGlyph(paint.id);
    if (path.commands.length === 0) return NOWHERE;
    const { minX, minY, maxX, maxY } = path.transform(a, b, c, d, e, f).bbox;
    return { left: minX, top: minY, right: maxX, bottom: maxY };
  }

  write(paint: Paint): string {
    switch (paint.kind) {
      case 'layers':
        return paint.layers.map((layer) => this.write(layer)).join('');
      case 'transform':
        return `<g transform="${transformOf(paint.matrix)}">${this.write(paint.paint)}</g>`;
      case 'glyph':
        return this.#outline(this.#font.getGlyph(paint.id).path.toSVG(), paint.paint, IDENTITY);
      case 'composite':
        return this.#composite(MODES[paint.mode] ?? 'clear', this.write(paint.source), this.write(paint.backdrop));
      default:
        return `<rect ${PLANE} ${this.#fill(paint, IDENTITY)}/>`;
    }
  }

  /** An outline clips its paint. Nearly always that is one fill, which needs no clip. */
  #outline(path: string, paint: Paint, matrix: Matrix): string {
    if (paint.kind === 'transform') return this.#outline(path, paint.paint, multiply(matrix, paint.matrix));
    if (paint.kind === 'solid' || 'stops' in paint) return `<path d="${path}" ${this.#fill(paint, matrix)}/>`;
    const clip = this.#define('clipPath', '', `<path d="${path}"/>`);
    return `<g clip-path="${clip}">${this.write({ kind: 'transform', matrix, paint })}</g>`;
  }

  #composite(mode: string, source: string, backdrop: string): string {
    const masked = (content: string, by: string) => {
      const mask = this.#define('mask', `maskUnits="userSpaceOnUse" ${PLANE} style="mask-type:alpha"`, by);
      return `<g mask="${mask}">${content}</g>`;
    };
    if (mode === 'clear') return '';
    if (mode === 'src') return source;
    if (mode === 'dest') return backdrop;
    if (mode === 'src-over') return backdrop + source;
    if (mode === 'dest-over') return source + backdrop;
    if (mode === 'src-in') return masked(source, backdrop);
    if (mode === 'dest-in') return masked(backdrop, source);
    if (mode === 'src-atop') return backdrop + masked(source, backdrop);
    if (mode === 'dest-atop') return source + masked(backdrop, source);
    if (MODES.indexOf(mode) < MODES.indexOf('screen')) {
      throw new FontError(`a colour glyph has the composite mode ${mode}, which is not drawn`);
    }
    return `<g style="isolation:isolate">${backdrop}<g style="mix-blend-mode:${mode}">${source}</g></g>`;
  }

  #fill(fill: Fill, matrix: Matrix): string {
    if (fill.kind === 'solid') return this.#color(fill.color, 'fill', 'fill-opacity');
    // SVG's stops lie from 0 to 1 and COLR's anywhere, so the gradient's ends move to its first and last stops.
    const first = fill.stops[0]?.offset ?? 0;
    const range = (fill.stops.at(-1)?.offset ?? 1) - first || 1;
    const stops = fill.stops.map(
      (stop) => `<stop offset="${(stop.offset - first) / range}" ${this.#color(stop, 'stop-color', 'stop-opacity')}/>`,
    );
    const attributes =
      `gradientUnits="userSpaceOnUse" gradientTransform="${transformOf(matrix)}" ` +
      `spreadMethod="${SPREAD_METHODS[fill.extend] ?? 'pad'}" ${endsOf(fill, first, first + range)}`;
    return `fill="${this.#define(`${fill.kind}Gradient`, attributes, stops.join(''))}"`;
  }

  #color({ index, alpha }: Color, colorName: string, opacityName: string): string {
    if (index === TEXT_COLOR) return `${colorName}="currentColor" ${opacityName}="${alpha}"`;
    const palettes = this.#font.CPAL;
    const entry = palettes?.colorRecords[(palettes.colorRecordIndices[0] ?? 0) + index];
    if (!entry) throw new FontError('a colour glyph has a colour that is not in its palette');
    const opacity = (alpha * entry.alpha) / 255;
    return `${colorName}="rgb(${entry.red},${entry.green},${entry.blue})" ${opacityName}="${opacity}"`;
  }

  /** Returns a `url()` that refers to the new element. */
  #define(element: string, attributes: string, content: string): string {
    const id = `d${this.definitions.length}`;
    this.definitions.push(`<${element} id="${id}" ${attributes}>${content}</${element}>`);
    return `url(#${id})`;
  }
}

/** The attributes that put a gradient's ends at two offsets along it. */
function endsOf({ kind, geometry }: Gradient, from: number, to: number): string {
  if (kind === 'radial') {
    const along = (nth: number, offset: number) =>
      (geometry[nth] ?? 0) * (1 - offset) + (geometry[nth + 3] ?? 0) * offset;
    const focus = `fx="${along(0, from)}" fy="${along(1, from)}" fr="${Math.max(0, along(2, from))}"`;
    return `${focus} cx="${along(0, to)}" cy="${along(1, to)}" r="${Math.max(0, along(2, to))}"`;
  }
  // Colours are constant along the line from point 0 to point 2, so point 1 is projected onto that line's normal.
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0] = geometry;
  const [normalX, normalY] = [y2 - y0, x0 - x2];
  const reach = ((x1 - x0) * normalX + (y1 - y0) * normalY) / (normalX ** 2 + normalY ** 2 || 1);
  const [dx, dy] = [reach * normalX, reach * normalY];
  return `x1="${x0 + dx * from}" y1="${y0 + dy * from}" x2="${x0 + dx * to}" y2="${y0 + dy * to}"`;
}

const transformOf = ({ a, b, c, d, e, f }: Matrix) => `matrix(${a} ${b} ${c} ${d} ${e} ${f})`;
