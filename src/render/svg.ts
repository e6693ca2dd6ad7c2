import type { Artwork } from '../assets/index.js';
import {
  assetsOf,
  type DisplayList,
  escapeXml,
  type MarkVisitor,
  type Matrix,
  type Pen,
  TEXT_OUTLINE_WIDTH,
  type View,
  visitMarks,
} from '../kit/index.js';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** One frame as a self-contained SVG. Each image is embedded once, and text is outlined, so it needs no font. */
export async function toSvg(list: DisplayList, view: View, artwork: Artwork): Promise<string> {
  await artwork.prepare(assetsOf(list));
  const urls = new Map<string, string>();
  for (const asset of assetsOf(list)) {
    if (artwork.isFont(asset)) continue;
    const { mediaType, bytes } = await artwork.standalone(asset);
    urls.set(asset, `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`);
  }
  const [right, bottom] = [view.width / view.scale, view.height / view.scale];
  const marks = new SvgMarks(artwork, urls);
  for (const { name, opacity, groups } of list.layers) {
    marks.lines.push(tag('g', { 'data-name': name, opacity: partial(opacity) }, '>'));
    for (const group of groups) visitMarks(group, { left: 0, top: 0, right, bottom }, marks);
    marks.lines.push('</g>');
  }
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: view.width,
    height: view.height,
    viewBox: `0 0 ${short(right)} ${short(bottom)}`,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const background = tag('rect', { width: right, height: bottom, ...paint('fill', list.background) });
  const lines = [tag('svg', root, '>'), '<defs>', ...marks.definitions, '</defs>', background, ...marks.lines];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n</svg>\n`;
}

class SvgMarks implements MarkVisitor {
  readonly lines: string[] = [];
  readonly definitions: string[] = [];
  readonly #ids = new Map<string, string>();
  readonly #artwork: Artwork;
  readonly #urls: ReadonlyMap<string, string>;

  /** `urls` holds each image as a data URL. */
  constructor(artwork: Artwork, urls: ReadonlyMap<string, string>) {
    this.#artwork = artwork;
    this.#urls = urls;
  }

  shape(trace: (pen: Pen) => void, opacity: number, fill?: string, stroke?: string, width?: number): void {
    const outline = stroke === undefined ? {} : { ...paint('stroke', stroke, opacity), 'stroke-width': width };
    this.lines.push(tag('path', { d: pathOf(trace), ...paint('fill', fill, opacity), ...outline }));
  }

  image({ a, b, c, d, e, f }: Matrix, opacity: number, asset: string, tint?: string): void {
    const { width, height } = this.#artwork.image(asset);
    const image = this.#define(`image ${asset}`, (id) =>
      tag('image', { id, width, height, preserveAspectRatio: 'none', 'xlink:href': this.#urls.get(asset) }),
    );
    const transform = transformOf({ a: a / width, b: b / width, c: c / height, d: d / height, e, f });
    const filter = tint === undefined ? undefined : `url(#${this.#define(`tint ${tint}`, (id) => washOf(id, tint))})`;
    this.lines.push(tag('use', { 'xlink:href': `#${image}`, transform, opacity: partial(opacity), filter }));
  }

  text(matrix: Matrix, opacity: number, font: string, text: string, color: string, outline?: string): void {
    const { trace } = this.#artwork.typeface(font).run(text);
    const rim = { ...paint('stroke', outline, opacity), 'stroke-width': TEXT_OUTLINE_WIDTH, 'paint-order': 'stroke' };
    const label = { role: 'img', 'aria-label': text };
    const look = { ...paint('fill', color, opacity), ...(outline === undefined ? {} : rim) };
    this.lines.push(tag('path', { ...label, transform: transformOf(matrix), ...look, d: pathOf(trace) }));
  }

  #define(key: string, write: (id: string) => string): string {
    const id = this.#ids.get(key) ?? `d${this.#ids.size}`;
    if (!this.#ids.has(key)) this.definitions.push(write(id));
    this.#ids.set(key, id);
    return id;
  }
}

function washOf(id: string, tint: string): string {
  const flood = tag('feFlood', { 'flood-color': tint.slice(0, 7), 'flood-opacity': alphaOf(tint) });
  const atop = tag('feComposite', { operator: 'atop', in2: 'SourceGraphic' });
  return `${tag('filter', { id, 'color-interpolation-filters': 'sRGB' }, '>')}${flood}${atop}</filter>`;
}

function pathOf(trace: (pen: Pen) => void): string {
  let path = '';
  const command =
    (letter: string) =>
    (...numbers: number[]) => {
      path += letter + numbers.map(short).join(' ');
    };
  const [moveTo, lineTo, closePath] = [command('M'), command('L'), command('Z')];
  trace({ moveTo, lineTo, quadraticCurveTo: command('Q'), bezierCurveTo: command('C'), closePath });
  return path;
}

/** SVG 1.1 readers do not know `#rrggbbaa`, so a colour's alpha goes in an attribute of its own. */
function paint(kind: 'fill' | 'stroke', color: string | undefined, opacity = 1): Attributes {
  if (color === undefined) return { [kind]: 'none' };
  const solid = color.startsWith('#') ? color.slice(0, 7) : color;
  return { [kind]: solid, [`${kind}-opacity`]: partial(opacity * alphaOf(color)) };
}

const alphaOf = (color: string) => (/^#[\da-f]{8}$/i.test(color) ? Number.parseInt(color.slice(7), 16) / 255 : 1);
const partial = (opacity: number) => (opacity < 1 ? opacity : undefined);
const short = (value: number) => String(Number(value.toPrecision(6)));
const transformOf = ({ a, b, c, d, e, f }: Matrix) => `matrix(${[a, b, c, d, e, f].map(short).join(' ')})`;

function tag(name: string, attributes: Attributes, end = '/>'): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? short(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${end}`;
}
