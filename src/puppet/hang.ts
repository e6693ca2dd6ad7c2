import { isEmpty, type Point } from '../geometry/index.js';
import { type Layer, type Layers, shownIn, wordsOf } from '../images/index.js';
import { inksIn, type Piece, wholeOf } from './figure.js';
import { best, centreOf, distance, nearest } from './landmarks.js';
import { type Grid, overlapOf, type Silhouette } from './silhouette.js';
import type { SortedLayers } from './sort-layers.js';
import { ACCESSORIES, BOTH_SIDES } from './vocabulary.js';

const FEATURES = ['Mouth', 'Eye', 'Brow'];
const LIMBS = [
  ['Arm', 'Elbow', 'Hand'],
  ['Leg', 'Knee', 'Foot'],
] as const;

/** One cell in this many is enough to tell which part is nearest. */
const SAMPLING = 23;

interface Host {
  readonly piece: Piece;
  readonly cells: Silhouette;
  readonly samples: readonly Point[];
}

const isPiece = (item: Piece | Layer): item is Piece => 'swaps' in item;
const homeOf = ({ name }: Piece | Layer) =>
  wordsOf(name)
    .map((word) => ACCESSORIES.get(word))
    .findLast(Boolean);

/** Completes the skeleton, gives every part its parent, and finds a part for each loose shape. */
export function hangParts({ figure, loose }: SortedLayers, layers: Layers, grid: Grid): void {
  const shapesOf = (item: Piece | Layer): Layer[] =>
    (isPiece(item) ? item.layers : [item]).flatMap(shownIn).filter((shape) => !isEmpty(layers.cropOf([shape])));
  const items = loose.map((item) => ({ item, cells: grid.silhouetteOf(inksIn(shapesOf(item))) }));
  const [hips, body] = [figure.standard('Hips'), figure.standard('Body')];
  // With no layer named for it, the body is the largest thing that has no other place.
  const trunk =
    body.shapes.length > 0
      ? undefined
      : best(
          items.filter(({ item }) => !homeOf(item)),
          ({ cells }) => cells.size,
        );
  for (const [upper, lower, end] of LIMBS) {
    for (const side of BOTH_SIDES) if (figure.find(upper, side) ?? figure.find(lower, side)) figure.standard(end, side);
  }
  for (const piece of figure.pieces) if (piece.kind) piece.parent = figure.above(piece.kind, piece.side);

  const hosts = figure.pieces
    .filter(({ kind }) => kind && !FEATURES.includes(kind))
    .map((piece) => ({
      piece,
      cells: piece === body && trunk ? trunk.cells : grid.silhouetteOf(inksIn(wholeOf(piece, figure))),
    }))
    .filter(({ cells }) => cells.size > 0)
    .map((host) => ({ ...host, samples: grid.pointsOf([...host.cells].filter((_, index) => index % SAMPLING === 0)) }));
  for (const entry of items) {
    const { item, cells } = entry;
    const home = homeOf(item);
    const known = entry === trunk ? body : home === 'Hips' ? hips : home === 'Head' ? figure.find('Head') : undefined;
    const host = known ?? hostOf(cells, hosts, grid) ?? body;
    if (isPiece(item))
      item.parent = home === 'ground' && !hosts.some((one) => isMostlyOn(cells, one.cells)) ? undefined : host;
    else host.shapes.push(...shapesOf(item));
  }
}

const isMostlyOn = (cells: Silhouette, host: Silhouette) => overlapOf(cells, host).length > 0.8 * cells.size;

/** The part that something overlaps most, or else is nearest to. What lies across both legs or both arms goes with neither. */
function hostOf(cells: Silhouette, hosts: readonly Host[], grid: Grid): Piece | undefined {
  const shares = hosts.map((host) => ({ ...host, shared: overlapOf(cells, host.cells).length }));
  const isAcross = ({ piece, shared }: (typeof shares)[number]) =>
    shares.some((other) => other.piece !== piece && other.piece.kind === piece.kind && other.shared > shared / 3);
  const fit = shares.filter((host) => !isAcross(host));
  const most = best(fit, ({ shared }) => shared);
  if (most?.shared || cells.size === 0) return most?.piece;
  const centre = centreOf(grid.pointsOf(cells));
  return best(fit, (host) => -distance(centre, nearest(host.samples, centre)))?.piece;
}
