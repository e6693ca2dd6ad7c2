import { newElement, withAttributes } from '../document/index.js';
import { intersection, isEmpty, type Point, padded } from '../geometry/index.js';
import type { Layer, Layers } from '../images/index.js';
import type { Attribute, Element } from '../schema/index.js';
import type { Corrections } from './corrections.js';
import type { Drawing, Figure, Piece } from './figure.js';
import type { Joints } from './joints.js';

export interface Puppet {
  /** The rig's `src`. Messages about the parts point at it. */
  readonly src: Attribute;
  readonly layers: Layers;
  readonly figure: Figure;
  readonly joints: Joints;
  readonly corrections: Corrections;
  /** A name for one more part. */
  freeName(wanted: string): string;
}

/** A part's shapes that lie together between those of other parts. */
interface Run {
  readonly order: number;
  readonly shapes: Layer[];
}

/** Rounds to sixty-fourths of a pixel. They add up exactly, so a layer at rest is on the very pixels that it has in its file. */
const snapped = (value: number) => Math.round(value * 64) / 64;

/** A figure as nested `<part>` elements. */
export function partsOf({ src, layers, figure, joints, corrections, freeName }: Puppet): Element[] {
  const runs = runsOf(figure);
  const pivotOf = (piece: Piece) => ({ x: snapped(joints.pivotOf(piece).x), y: snapped(joints.pivotOf(piece).y) });
  const picture = (shapes: readonly Layer[], pivot: Point) => {
    const { left, top } = layers.cropOf(shapes);
    return {
      image: `${src.value.trim()}#${layers.addressOf(shapes)}`,
      'pivot-x': pivot.x - left,
      'pivot-y': pivot.y - top,
    };
  };

  const partsOn = (parent: Piece | undefined, from: Point): Element[] =>
    figure.pieces
      .filter((piece) => piece.parent === parent)
      .map((piece) => {
        const pivot = pivotOf(piece);
        const [first, ...others] = runs.get(piece) ?? [];
        const palm = piece.kind === 'Hand' ? joints.palmOf(piece) : undefined;
        const swaps = [...piece.swaps].map(([name, swap]) =>
          newElement(src, 'swap', { name, ...picture(swap.shapes, pivotOfSwap(swap, piece, pivot, layers)) }),
        );
        const own = {
          name: piece.name,
          x: pivot.x - from.x,
          y: pivot.y - from.y,
          order: first?.order,
          ...(first?.shapes.length ? picture(first.shapes, pivot) : {}),
          ...(palm && { 'grip-x': snapped(palm.x) - pivot.x, 'grip-y': snapped(palm.y) - pivot.y }),
        };
        const rest = others.map(({ order, shapes }) =>
          newElement(src, 'part', { name: freeName(piece.name), order, ...picture(shapes, pivot) }),
        );
        const part = newElement(src, 'part', own, [...swaps, ...rest, ...partsOn(piece, pivot)]);
        return corrections.of(piece).reduce((base, over) => corrected(base, over, corrections), part);
      });
  return partsOn(undefined, joints.origin);
}

/** The point of a swap that goes on its part's pivot. One that is drawn apart from its part, as on a chart, is centred on it. */
function pivotOfSwap({ shapes, marker }: Drawing, piece: Piece, pivot: Point, layers: Layers): Point {
  if (marker && piece.marker) return { x: snapped(marker.x), y: snapped(marker.y) };
  const [own, part] = [layers.cropOf(shapes), layers.cropOf(piece.shapes)];
  if (isEmpty(part) || !isEmpty(intersection(padded(own, own.right - own.left), part))) return pivot;
  return {
    x: pivot.x + (own.left + own.right - part.left - part.right) / 2,
    y: pivot.y + (own.top + own.bottom - part.top - part.bottom) / 2,
  };
}

function corrected(base: Element, over: Element, corrections: Corrections): Element {
  const used = ['name', 'layer', 'parent', ...(over.attributes.has('image') ? [] : ['pivot-x', 'pivot-y'])];
  const changed = withAttributes(
    base,
    Object.fromEntries([...over.attributes].filter(([name]) => !used.includes(name))),
  );
  return { ...changed, children: [...base.children, ...over.children.filter((child) => !corrections.corrects(child))] };
}

/** Numbers the parts in the order of the file. A part with another painted amid its shapes is cut there. */
function runsOf({ pieces }: Figure): Map<Piece, Run[]> {
  const entries = pieces.flatMap((piece): { piece: Piece; shape?: Layer; index: number }[] => {
    if (piece.shapes.length > 0) return piece.shapes.map((shape) => ({ piece, shape, index: shape.index }));
    return [...piece.swaps.values()].slice(0, 1).map(({ shapes }) => ({ piece, index: shapes[0]?.index ?? 0 }));
  });
  const runs = new Map<Piece, Run[]>(pieces.map((piece) => [piece, []]));
  let [order, painted]: [number, Piece | undefined] = [0, undefined];
  for (const { piece, shape } of entries.sort((one, other) => one.index - other.index)) {
    const own = runs.get(piece) ?? [];
    // A swap replaces one image, so a part that has swaps stays whole.
    const isWhole = piece.swaps.size > 0 && /Eye|Mouth|Hand/.test(piece.kind ?? '');
    if (own.length === 0 || (painted !== piece && !isWhole)) own.push({ order: ++order, shapes: [] });
    if (shape) own.at(-1)?.shapes.push(shape);
    if (shape) painted = piece;
  }
  return runs;
}
