import type { Sprite } from '../../drawing/index.js';
import { type Box, type Size, sizeOfBox } from '../../geometry/index.js';
import { nearestName, quote, type Reference } from '../../schema/index.js';
import { isBareName } from '../library/asset-files.js';
import type { ThingContext } from './kind.js';
import { SEASONAL, SET_BOX, SET_STAGE, SETS, type SetLayer } from './sets.js';

/** Images from back to front, with their pivots at the backdrop's origin, and the box that they cover together. */
interface Painting {
  readonly layers: readonly { readonly sprite: Sprite; readonly parallax: number }[];
  readonly box: Box;
}

/** What a backdrop's `image` names: one painting, or one for each season. */
interface Scenery {
  readonly name: string;
  readonly paintings: readonly Painting[];
}

/** Loads what a backdrop's `image` names. It gives undefined for an empty name, and after reporting an error. */
export function sceneryOf(reference: Reference, { library, settings, problems }: ThingContext): Scenery | undefined {
  if (reference.name === '') return undefined;
  const bare = reference.name.toLowerCase();
  const { images } = library.files.bundled;
  // An image of the user's that has a set's name comes before the set.
  if (isBareName(bare) && !images.has(bare)) {
    const sets = (SEASONAL.get(bare) ?? [bare]).flatMap((one) => (SETS.has(one) ? [SETS.get(one) ?? []] : []));
    if (sets.length > 0) return { name: bare, paintings: sets.map((layers) => paintingOfSet(layers, settings)) };
    const near = nearestName(bare, images.keys()) ? undefined : nearestName(bare, [...SETS.keys(), ...SEASONAL.keys()]);
    const message = `there is no bundled image or set ${quote(reference.name)}; did you mean ${quote(near ?? '')}?`;
    if (near) return void problems.error(reference.place, 'bad-image', message);
  }
  const picture = library.images.load(reference);
  if (!picture) return undefined;
  const scale = Math.max(settings.width / picture.width, settings.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const seasons = library.images.isBundled(picture.asset) ? SEASONAL.get(picture.asset) : undefined;
  const paintings = (seasons ?? [picture.asset]).map((image) => ({
    layers: [{ sprite: { image, width, height, pivotX: width / 2, pivotY: height / 2 }, parallax: 1 }],
    box: { left: -width / 2, top: -height / 2, right: width / 2, bottom: height / 2 },
  }));
  return { name: picture.asset, paintings };
}

/** A set is scaled to the stage's height, so its ground is at the same level on any stage that it is wide enough for. */
function paintingOfSet(layers: readonly SetLayer[], stage: Size): Painting {
  const whole = sizeOfBox(SET_BOX);
  const scale = Math.max(stage.height / SET_STAGE.height, stage.width / whole.width);
  const width = whole.width * scale;
  const yOf = (row: number) => stage.height / 2 + (row - SET_STAGE.height) * scale;
  return {
    layers: layers.map(({ image, parallax, top, bottom }) => ({
      sprite: { image, width, height: (bottom - top) * scale, pivotX: width / 2, pivotY: -yOf(top) },
      parallax,
    })),
    box: { left: -width / 2, top: yOf(SET_BOX.top), right: width / 2, bottom: yOf(SET_BOX.bottom) },
  };
}
