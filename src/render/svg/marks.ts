import type { Artwork } from '../../assets/index.js';
import { type MarkVisitor, TEXT_OUTLINE_WIDTH } from '../../drawing/index.js';
import type { Matrix, Pen } from '../../geometry/index.js';
import { filterElement } from './filter.js';
import { type Definitions, paintAttributes, partial, pathData, tag, transformOf } from './markup.js';

/** Writes marks as elements. Each image is embedded once, and text is outlined. */
export class SvgMarks implements MarkVisitor {
  readonly lines: string[] = [];
  readonly #artwork: Artwork;
  readonly #urls: ReadonlyMap<string, string>;
  readonly #definitions: Definitions;

  /** `urls` holds each image as a data URL. */
  constructor(artwork: Artwork, urls: ReadonlyMap<string, string>, definitions: Definitions) {
    this.#artwork = artwork;
    this.#urls = urls;
    this.#definitions = definitions;
  }

  shape(trace: (pen: Pen) => void, opacity: number, fill?: string, stroke?: string, width?: number): void {
    const outline =
      stroke === undefined ? {} : { ...paintAttributes('stroke', stroke, opacity), 'stroke-width': width };
    this.lines.push(tag('path', { d: pathData(trace), ...paintAttributes('fill', fill, opacity), ...outline }));
  }

  image({ a, b, c, d, e, f }: Matrix, opacity: number, asset: string, tint?: string): void {
    const { width, height } = this.#artwork.image(asset);
    const embed = (id: string) =>
      tag('image', { id, width, height, preserveAspectRatio: 'none', 'xlink:href': this.#urls.get(asset) });
    const image = this.#definitions.add(embed, `image ${asset}`);
    const transform = transformOf({ a: a / width, b: b / width, c: c / height, d: d / height, e, f });
    const wash = (id: string) => filterElement(id, { tint, blur: 0, shadow: undefined });
    const filter = tint === undefined ? undefined : `url(#${this.#definitions.add(wash, `tint ${tint}`)})`;
    this.lines.push(tag('use', { 'xlink:href': `#${image}`, transform, opacity: partial(opacity), filter }));
  }

  text(matrix: Matrix, opacity: number, font: string, text: string, color: string, outline?: string): void {
    const { trace } = this.#artwork.typeface(font).run(text);
    const rim = {
      ...paintAttributes('stroke', outline, opacity),
      'stroke-width': TEXT_OUTLINE_WIDTH,
      'paint-order': 'stroke',
    };
    const label = { role: 'img', 'aria-label': text };
    const look = { ...paintAttributes('fill', color, opacity), ...(outline === undefined ? {} : rim) };
    this.lines.push(tag('path', { ...label, transform: transformOf(matrix), ...look, d: pathData(trace) }));
  }
}
