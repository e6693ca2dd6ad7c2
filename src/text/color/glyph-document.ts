/**
 * An SVG document of a font, from which single glyphs are cut. Noto's is 14 MB, too much to hand to a rasterizer for
 * each glyph, or to build a tree of, so it is only indexed by its ids.
 */
export class GlyphDocument {
  readonly #text: string;
  /** The offset of each element that has an id. */
  readonly #starts = new Map<string, number>();
  readonly #rootStart: number;
  readonly #styles: string;

  constructor(text: string) {
    this.#text = text.replace(/<!--.*?-->/gs, '');
    this.#rootStart = this.#text.indexOf('<svg');
    this.#styles = this.#text.match(/<style\b[^>]*(?<!\/)>.*?<\/style>/gs)?.join('') ?? '';
    for (const { 1: id = '', index } of this.#text.matchAll(/\sid\s*=\s*["']([^"']*)/g)) {
      this.#starts.set(id, this.#text.lastIndexOf('<', index));
    }
  }

  /** An `<svg>` element that draws the element with an id. `side` is that of the square which a viewBox maps to. */
  extract(id: string, side: number): string | undefined {
    const start = this.#starts.get(id);
    if (start === undefined) return undefined;
    const rootTag = this.#text.slice(this.#rootStart, this.#text.indexOf('>', this.#rootStart));
    const unsized = rootTag.replace(/\s(width|height|overflow)\s*=\s*("[^"]*"|'[^']*')/g, '');
    const opening = `${unsized} width="${side}" height="${side}" overflow="visible">`;
    const element = this.#elementAt(start);
    if (start === this.#rootStart) return opening + element.slice(rootTag.length + 1);
    return `${opening}${this.#styles}<defs>${this.#definitionsFor(element)}</defs>${element}</svg>`;
  }

  /** The elements that one refers to, directly or through others, and does not hold. */
  #definitionsFor(element: string): string {
    const markups = new Set([this.#styles, element]);
    const definitions: string[] = [];
    for (const markup of markups) {
      for (const { 1: id = '' } of markup.matchAll(/(?:href\s*=\s*["']|url\(\s*["']?)#([^"')\s]+)/g)) {
        const start = this.#starts.get(id);
        const found = start === undefined ? '' : this.#elementAt(start);
        if (markups.has(found) || element.includes(found)) continue;
        markups.add(found);
        definitions.push(found);
      }
    }
    return definitions.join('');
  }

  #elementAt(start: number): string {
    const tags = /<(\/?)[A-Za-z][^>]*>/g;
    tags.lastIndex = start;
    let depth = 0;
    for (let tag = tags.exec(this.#text); tag; tag = tags.exec(this.#text)) {
      if (tag[1]) depth--;
      else if (!tag[0].endsWith('/>')) depth++;
      if (depth === 0) return this.#text.slice(start, tags.lastIndex);
    }
    throw new RangeError('an element is not closed');
  }
}
