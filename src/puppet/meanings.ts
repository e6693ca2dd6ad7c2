import { isEmpty, type Point } from '../geometry/index.js';
import { type Layer, type Layers, shownIn } from '../images/index.js';
import { centreOf, distance } from './landmarks.js';
import { type Meaning, readLayerName } from './layer-name.js';
import { isPaired, KINDS, LOWER_HALVES, PARENTS, type Side } from './vocabulary.js';

const isInside = (layer: Layer | undefined, group: Layer): boolean =>
  layer !== undefined && (layer === group || isInside(layer.parent, group));

export const isShown = (layer: Layer | undefined): boolean => !layer || (!layer.isHidden && isShown(layer.parent));

/** What each layer's name means, with the sides that the names leave out. `given` has the meanings that are not guessed. */
export function meaningsOf(layers: Layers, given: ReadonlyMap<Layer, Meaning | undefined>): Map<Layer, Meaning> {
  const meanings = new Map<Layer, Meaning>();
  const read = (layer: Layer, around: Meaning | undefined) => {
    const meaning = given.has(layer)
      ? given.get(layer)
      : layer.isMarker
        ? undefined
        : readLayerName(layer.name, around);
    if (meaning) meanings.set(layer, meaning);
    if (!layer.isMarker) for (const child of layer.children) read(child, meaning ?? around);
  };
  read(layers.root, undefined);
  findSides(meanings, layers);
  // Beside a thigh, a leg is the shin.
  for (const [layer, meaning] of meanings) {
    const lower = LOWER_HALVES[meaning.kind];
    if (!lower || meaning.isUpper || given.has(layer)) continue;
    const limb = [...meanings].filter(([, { side }]) => side === meaning.side);
    const uppers = limb.filter(([, { kind, isUpper }]) => kind === meaning.kind && isUpper);
    const isApart = uppers.length > 0 && uppers.every(([upper]) => !isInside(upper, layer) && !isInside(layer, upper));
    if (isApart && !limb.some(([, { kind }]) => kind === lower)) meanings.set(layer, { ...meaning, kind: lower });
  }
  return meanings;
}

/** A figure's right is on the left of the page. A limb's lower parts go with the nearest upper one. */
function findSides(meanings: Map<Layer, Meaning>, layers: Layers): void {
  const middleOf = (layer: Layer): Point => {
    const crop = layers.cropOf(shownIn(layer));
    const { left, top, right, bottom } = isEmpty(crop) ? layers.page : crop;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  };
  const sideAround = (layer: Layer | undefined): Side | undefined =>
    layer && (meanings.get(layer)?.side ?? sideAround(layer.parent));
  const single = (wanted: string | undefined) =>
    [...meanings].filter(([, { kind, isBoth }]) => kind === wanted && !isBoth);
  for (const kind of KINDS.filter(isPaired)) {
    const all = single(kind);
    const shown = all.filter(
      ([layer]) => isShown(layer) && !all.some(([other]) => other !== layer && isInside(layer, other)),
    );
    const middle = centreOf((shown.length > 1 ? shown.map(([layer]) => layer) : [layers.root]).map(middleOf));
    for (const [layer, meaning] of all.filter(([, { side }]) => !side)) {
      const here = middleOf(layer);
      const isSecond = shown.length === 2 && shown.some(([one]) => one === layer);
      const taken = isSecond ? shown.map(([one]) => meanings.get(one)?.side).find(Boolean) : undefined;
      const guides = [...(isShown(layer) ? [] : single(kind)), ...single(PARENTS[kind])].filter(([, { side }]) => side);
      const [guide] = guides.sort(([one], [other]) => distance(middleOf(one), here) - distance(middleOf(other), here));
      const side =
        sideAround(layer) ??
        (taken && (taken === 'Left' ? 'Right' : 'Left')) ??
        guide?.[1].side ??
        (here.x <= middle.x ? 'Right' : 'Left');
      // A lone eye, as of a face in profile, does for both.
      const isLone = kind === 'Eye' && shown.length < 2 && !all.some(([, one]) => one.side);
      meanings.set(layer, isLone ? { ...meaning, isBoth: true } : { ...meaning, side });
    }
  }
}
