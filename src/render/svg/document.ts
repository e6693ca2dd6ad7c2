import type { Artwork } from '../../assets/index.js';
import {
  assetsOf,
  type DisplayNode,
  type DisplayTree,
  filterReach,
  type Group,
  type Marks,
  type View,
  visitMarks,
} from '../../drawing/index.js';
import {
  type Box,
  EVERYWHERE,
  IDENTITY,
  isIdentity,
  type Matrix,
  multiply,
  padded,
  sizeOfBox,
} from '../../geometry/index.js';
import { filterElement } from './filter.js';
import { SvgMarks } from './marks.js';
import { Definitions, paintAttributes, partial, short, tag, transformOf } from './markup.js';
import { shapeElement } from './shape.js';

/** One frame as an SVG that needs no other file and no font. */
export async function toSvg(tree: DisplayTree, view: View, artwork: Artwork): Promise<string> {
  const [right, bottom] = [view.width / view.scale, view.height / view.scale];
  const writer = new NodeWriter(artwork, await imageUrls(assetsOf(tree), artwork));
  const content = writer.write(tree.children, IDENTITY, { left: 0, top: 0, right, bottom });
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width: view.width,
    height: view.height,
    viewBox: `0 0 ${short(right)} ${short(bottom)}`,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const background = tag('rect', { width: right, height: bottom, ...paintAttributes('fill', tree.background) });
  const lines = [tag('svg', root, '>'), '<defs>', ...writer.definitions.lines, '</defs>', background, ...content];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n</svg>\n`;
}

async function imageUrls(assets: ReadonlySet<string>, artwork: Artwork): Promise<Map<string, string>> {
  await artwork.prepare(assets);
  const urls = new Map<string, string>();
  for (const asset of assets) {
    if (artwork.isFont(asset)) continue;
    const { mediaType, bytes } = await artwork.standalone(asset);
    urls.set(asset, `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`);
  }
  return urls;
}

/** A filter's lengths are the stage's, so every `<g>` with an effect stays in its coordinates, and matrices go on the leaves. */
class NodeWriter {
  readonly definitions = new Definitions();
  readonly #artwork: Artwork;
  readonly #urls: ReadonlyMap<string, string>;

  constructor(artwork: Artwork, urls: ReadonlyMap<string, string>) {
    this.#artwork = artwork;
    this.#urls = urls;
  }

  /** Lines of markup. Marks that lie outside `shown`, a box on the stage, may be left out. */
  write(nodes: readonly DisplayNode[], matrix: Matrix, shown: Box): string[] {
    return nodes.flatMap((node) => {
      if (node.kind === 'group') return this.#group(node, matrix, shown);
      const isMoved = !isIdentity(matrix);
      const lines =
        node.kind === 'shape'
          ? [shapeElement(node, this.definitions)]
          : this.#marks(node, isMoved ? EVERYWHERE : shown);
      return isMoved ? [tag('g', { transform: transformOf(matrix) }, '>'), ...lines, '</g>'] : lines;
    });
  }

  #marks(marks: Marks, shown: Box): string[] {
    const visitor = new SvgMarks(this.#artwork, this.#urls, this.definitions);
    visitMarks(marks, shown, visitor);
    return visitor.lines;
  }

  #group(group: Group, outer: Matrix, shown: Box): string[] {
    const { name, opacity, blend, mask, filter, children } = group;
    const matrix = multiply(outer, group.matrix);
    const seen = filter ? padded(shown, filterReach(filter)) : shown;
    const define = (write: (id: string) => string) => `url(#${this.definitions.add(write)})`;
    const area = {
      maskUnits: 'userSpaceOnUse',
      x: shown.left,
      y: shown.top,
      ...sizeOfBox(shown),
      'mask-type': 'alpha',
    };
    const stencil = mask && this.write([mask], matrix, shown).join('\n');
    const attributes = {
      'data-name': name,
      opacity: partial(opacity),
      style: blend === 'normal' ? undefined : `mix-blend-mode:${blend}`,
      filter: filter && define((id) => filterElement(id, filter, seen)),
      mask: mask && define((id) => `${tag('mask', { id, ...area }, '>')}${stencil}</mask>`),
    };
    return [tag('g', attributes, '>'), ...this.write(children, matrix, seen), '</g>'];
  }
}
