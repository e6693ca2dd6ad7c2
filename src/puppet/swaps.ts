import { type Layer, wordsOf } from '../images/index.js';
import { unusedName } from '../schema/index.js';
import type { Drawing, Figure, Piece } from './figure.js';
import type { Meaning } from './layer-name.js';
import { BOTH_SIDES, POSES } from './vocabulary.js';

/** A layer that is one of several drawings of a part. The part is its `owner`, or else what its name means. */
export interface SwapLayer extends Drawing {
  readonly owner?: Piece;
  readonly meaning?: Meaning;
  /** Its standard name as a swap. */
  readonly pose?: string | undefined;
  readonly isShown: boolean;
  /** The rig names it, so it beats any guess. */
  readonly isChosen?: boolean;
}

/** Of several drawings that are all visible, as Figma must export them, the one to show at rest. */
const AT_REST = ['X', 'open', 'A', 'glad'];
/** What a hidden eyelid or finger is for. */
const DETAIL_POSES: Readonly<Record<string, string>> = { Eye: 'shut', Hand: 'point' };

/** Gives parts their swaps, and their picture at rest if a visible swap is that. Returns the layers that no part takes. */
export function addSwaps(figure: Figure, swapLayers: readonly SwapLayer[]): Layer[] {
  const rank = ({ pose = '' }: SwapLayer) => (AT_REST.includes(pose) ? AT_REST.indexOf(pose) : AT_REST.length);
  const isDetail = (shape: Layer | undefined, piece: Piece): boolean =>
    shape !== undefined &&
    (piece.layers.includes(shape)
      ? /teeth|tongue|pupil|iris|lid|lash|finger|thumb/i.test(shape.name)
      : isDetail(shape.parent, piece));
  const resting = new Set<Piece>();
  for (const swapLayer of swapLayers.filter(({ isShown }) => isShown).sort((one, other) => rank(one) - rank(other))) {
    for (const piece of ownersOf(swapLayer, figure).slice(0, 1)) {
      if (resting.has(piece) || piece.shapes.some((shape) => !isDetail(shape, piece))) continue;
      resting.add(piece);
      piece.shapes.push(...swapLayer.shapes);
      piece.layers.push(...swapLayer.layers);
      piece.marker ??= swapLayer.marker;
    }
  }
  const unused = swapLayers
    .toSorted((one, other) => Number(other.isChosen ?? 0) - Number(one.isChosen ?? 0))
    .filter((swapLayer) => {
      const owners = swapLayer.shapes.length > 0 ? ownersOf(swapLayer, figure) : [];
      for (const piece of owners) addSwap(piece, swapLayer);
      return owners.length === 0;
    });
  const mouth = figure.find('Mouth');
  if (mouth && mouth.swaps.size > 0 && mouth.shapes.length > 0 && !mouth.swaps.has('X')) {
    mouth.swaps.set('X', { layers: [], shapes: mouth.shapes });
  }
  return unused.flatMap(({ layers }) => layers);
}

function ownersOf({ owner, meaning, isShown }: SwapLayer, figure: Figure): Piece[] {
  if (!meaning) return owner ? [owner] : [];
  const { kind, side } = meaning;
  const sides = side ? [side, undefined] : [undefined, ...BOTH_SIDES];
  const found = [...new Set(sides.flatMap((one) => figure.find(kind, one) ?? []))];
  const drawn = found.filter(({ shapes }) => shapes.length > 0);
  if (drawn.length > 0) return side ? drawn.slice(0, 1) : drawn;
  // A mouth, an eye or a hand may be drawn on its parent, and have only swaps of its own.
  return (POSES[kind] && (side || kind !== 'Hand')) || isShown ? [figure.standard(kind, side)] : [];
}

function addSwap(piece: Piece, swapLayer: SwapLayer): void {
  const { meaning, layers, marker } = swapLayer;
  const words = meaning?.rest.length ? meaning.rest : wordsOf(layers[0]?.name ?? '');
  const wanted =
    swapLayer.pose ?? (meaning?.isDetail ? DETAIL_POSES[meaning.kind] : undefined) ?? (words.join(' ') || 'other');
  const earlier = piece.swaps.get(wanted);
  // Two shut eyes make one swap for `Eyes`.
  if (earlier && meaning?.side && !piece.side && piece.kind === 'Eye') {
    earlier.shapes.push(...swapLayer.shapes);
    earlier.layers.push(...layers);
    return;
  }
  const name = unusedName(wanted, (one) => piece.swaps.has(one));
  // An eyelid or a finger is drawn over its part, and does not replace it.
  const under = meaning?.isDetail && !swapLayer.isShown ? piece.shapes : [];
  piece.swaps.set(name, { layers: [...layers], shapes: [...under, ...swapLayer.shapes], marker });
}
