import type { Layer } from '../images/index.js';
import type { Puppet } from './parts.js';

/** What a layer of a rig's drawing was taken for. One with no `part` is not used. */
export interface InspectedLayer {
  readonly layer: string;
  readonly part?: string;
  /** The swap of that part that it is. */
  readonly swap?: string;
  /** What the part hangs from. */
  readonly parent?: string;
  /** Where the part turns, in the drawing's pixels, and whether that was marked or typed, and not guessed. */
  readonly pivot?: { readonly x: number; readonly y: number; readonly marked: boolean };
}

const rounded = (value: number) => Math.round(value * 10) / 10;

/** What each layer was taken for, in the order of the file. */
export function reportLayers({ layers, figure, joints }: Puppet, unused: readonly Layer[]): InspectedLayer[] {
  const rows: (readonly [Layer, Omit<InspectedLayer, 'layer'>])[] = unused.map((layer) => [layer, {}]);
  for (const piece of figure.pieces) {
    const { x, y } = joints.pivotOf(piece);
    const pivot = { x: rounded(x), y: rounded(y), marked: piece.marker !== undefined };
    const whole = { part: piece.name, ...(piece.parent && { parent: piece.parent.name }), pivot };
    const swapped = new Set<Layer>();
    for (const [swap, drawing] of piece.swaps) {
      for (const layer of drawing.layers) {
        rows.push([layer, { part: piece.name, ...(piece.layers.includes(layer) && whole), swap }]);
        swapped.add(layer);
      }
    }
    for (const layer of piece.layers) if (!swapped.has(layer)) rows.push([layer, whole]);
  }
  return rows
    .sort(([one], [other]) => one.index - other.index)
    .map(([layer, row]) => ({ layer: layers.keyOf(layer) || (layer.element.attributes.get('id') ?? ''), ...row }));
}
