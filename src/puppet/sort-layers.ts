import { isEmpty } from '../geometry/index.js';
import { type Layer, type Layers, shownIn } from '../images/index.js';
import { looseName } from '../schema/index.js';
import { type Drawing, Figure, markedPoint, type Piece } from './figure.js';
import { areLettered, type Meaning, poseOf, readLayerName } from './layer-name.js';
import { isShown, meaningsOf } from './meanings.js';
import { addSwaps, type SwapLayer } from './swaps.js';
import { POSES } from './vocabulary.js';

/** What a rig says that a layer is, in place of a guess. */
export interface Choice {
  readonly part: string;
  readonly swap?: string | undefined;
}

export interface SortedLayers {
  readonly figure: Figure;
  /** What is in no part's layer, and has yet to be hung on one: parts, and shapes without a name. */
  readonly loose: readonly (Piece | Layer)[];
  /** Hidden layers that are no part's swap. */
  readonly unused: readonly Layer[];
}

export const isStandardName = (name: string): boolean =>
  /^(hips|body|head|mouth|eyes|(left|right)(arm|elbow|hand|leg|knee|foot|eye|brow))$/.test(looseName(name));

const standardMeaning = (name: string) => (isStandardName(name) ? readLayerName(looseName(name)) : undefined);

/** Sorts a drawing's shapes into parts and their swaps. `freeName` gives a name for a part that is not a standard one. */
export function sortLayers(
  layers: Layers,
  choices: ReadonlyMap<Layer, Choice>,
  freeName: (wanted: string) => string,
): SortedLayers {
  const meanings = meaningsOf(layers, new Map([...choices].map(([layer, { part }]) => [layer, standardMeaning(part)])));
  const isLettered = areLettered([...meanings.values()].filter(({ kind }) => kind === 'Mouth'));
  const holdsParts = new Set<Layer | undefined>();
  for (const layer of [...meanings.keys(), ...choices.keys()])
    for (let at = layer.parent; at; at = at.parent) holdsParts.add(at);
  const figure = new Figure();
  const [loose, unused, swapLayers, markers]: [(Piece | Layer)[], Layer[], SwapLayer[], Layer[]] = [[], [], [], []];
  const paints = (shape: Layer) => !isEmpty(layers.cropOf([shape]));
  const drawingOf = (layer: Layer): Drawing => ({
    layers: [layer],
    shapes: shownIn(layer).filter(paints),
    marker: markedPoint(layer),
  });
  const chosen = ({ part }: Choice, meaning: Meaning | undefined) =>
    meaning ? figure.standard(meaning.kind, meaning.side) : figure.add(part);

  /** `owner` is the part whose layer this is in. */
  function visit(layer: Layer, owner: Piece | undefined, isHiddenAround: boolean): void {
    const [choice, meaning] = [choices.get(layer), meanings.get(layer)];
    const isHidden = !choice && (isHiddenAround || layer.isHidden);
    if (layer.isMarker && !choice) {
      if (owner && !readLayerName(layer.name)) owner.marker ??= markedPoint(layer);
      else markers.push(layer);
      return;
    }
    if (shownIn(layer).length === 0 && layer.children.length === 0) return;
    if (choice?.swap)
      return void swapLayers.push({
        ...drawingOf(layer),
        owner: chosen(choice, meaning),
        pose: choice.swap,
        isShown: false,
        isChosen: true,
      });
    // Beside a mouth's own shapes, a visible `smile` is one more of them.
    const isShape =
      !isHidden && !readLayerName(layer.name) && layer.parent?.children.some((one) => !one.name && !one.isHidden);
    const pose = meaning && !choice && !isShape ? poseOf(meaning, isLettered) : undefined;
    const holdsPoses =
      !pose &&
      layer.children.some((child) => meanings.has(child) && poseOf(meanings.get(child) as Meaning, isLettered));
    if (meaning && !holdsPoses && (pose || (isHidden && (POSES[meaning.kind] || !holdsParts.has(layer))))) {
      return void swapLayers.push({ ...drawingOf(layer), meaning, pose, isShown: !isHidden });
    }
    if (isHidden && !holdsParts.has(layer)) {
      if (owner && layer.name) swapLayers.push({ ...drawingOf(layer), owner, isShown: false });
      else if (layer.name) unused.push(layer);
      return;
    }
    const own = isHidden ? undefined : choice ? chosen(choice, meaning) : pieceFor(layer, meaning, owner);
    if (own && !own.kind && own.layers.length === 0 && own !== owner) {
      own.parent = owner;
      if (!owner) loose.push(own);
    }
    own?.layers.push(layer);
    const piece = own ?? owner;
    if (!piece && !holdsParts.has(layer) && !holdsNames(layer)) {
      if (shownIn(layer).some(paints)) loose.push(layer);
      return;
    }
    if (piece && layer.inks.length > 0) {
      if (paints(layer)) piece.shapes.push(layer);
      piece.marker ??= markedPoint(layer);
    }
    for (const child of layer.children) visit(child, piece, isHidden);
  }

  function pieceFor(layer: Layer, meaning: Meaning | undefined, owner: Piece | undefined): Piece | undefined {
    const isGroupOfPair =
      meaning?.isBoth &&
      holdsParts.has(layer) &&
      [...meanings].some(([other, { kind, side }]) => side && kind === meaning.kind && isShown(other));
    if (meaning && (!meaning.isBoth || (meaning.kind === 'Eye' && !isGroupOfPair)))
      return figure.standard(meaning.kind, meaning.side);
    // What is drawn on an eye, a mouth or a hand must go when that is swapped.
    const isMerged = owner?.kind !== undefined && POSES[owner.kind] !== undefined;
    const isWrapper = holdsParts.has(layer) && (!owner || isGroupOfPair);
    return !layer.name || isMerged || isWrapper || !shownIn(layer).some(paints)
      ? undefined
      : figure.add(freeName(layer.name));
  }

  const holdsNames = ({ children }: Layer): boolean => children.some((child) => child.name !== '' || holdsNames(child));

  visit(layers.root, undefined, false);
  unused.push(...addSwaps(figure, swapLayers));
  // Outside its part's layer, a marker names the part: `Left Arm pivot`.
  const named = (layer: Layer): Layer[] => [layer, ...layer.children.flatMap(named)];
  for (const marker of markers.flatMap(named)) {
    const meaning = readLayerName(marker.name);
    const piece = meaning
      ? figure.find(meaning.kind, meaning.side)
      : figure.named(marker.name.replace(/[\W_]*pivot[\W_]*/i, ''));
    if (piece) piece.marker ??= markedPoint(marker);
  }
  return { figure, loose, unused };
}
