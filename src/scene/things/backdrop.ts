import type { Painter, Sprite } from '../../drawing/index.js';
import {
  type Box,
  compose,
  matrixOf,
  type Pose,
  relativeTo,
  type Size,
  sizeOfBox,
  toInner,
  transformBox,
  withOpacity,
} from '../../geometry/index.js';
import { nearestName, placeOf, quote, type Reference } from '../../schema/index.js';
import { isBareName } from '../library/asset-files.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import { Track } from '../timeline/track.js';
import { defineThing, inTheMiddle, placeIn, type ThingContext } from './kind.js';
import { PICTURED } from './picture.js';
import { SEASONAL, SET_BOX, SET_STAGE, SETS, type SetLayer, turnOf } from './sets.js';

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

/** The last share of a change of season, in which what only the old picture has, such as a tree's leaves, fades away. */
const LAST_OF_FADE = 0.2;

export const BACKDROP = defineThing(
  {
    doc: 'An image that is centred on the stage and scaled to cover it, or a set of layers that is wide enough to pan across. `--transparent` leaves it out.',
    attributes: {
      image: {
        ...PICTURED.image,
        required: true,
        doc: `What it shows. Its \`image\` channel changes that. The sets are ${['orchard-wide', ...SETS.keys()].map((name) => `\`${name}\``).join(', ')}.`,
      },
    },
    isScenery: true,
    depth: 'scenery',
  },
  (values, context) => {
    const { name, element, channels, settings } = context;
    const keyframes = channels
      .keyframes('image', THING_PROPERTIES.image)
      .map(({ frame, value, ease }) => ({ frame, value: sceneryOf(value, context), ease }));
    const scenery = new Track(keyframes, sceneryOf({ name: values.image, place: placeOf(element, 'image') }, context));
    const motion = placeIn(values, context, inTheMiddle(settings));
    return {
      motion,
      feelsSeason: [scenery.declared, ...keyframes.map(({ value }) => value)].some(
        (one) => one && one.paintings.length > 1,
      ),
      coverAt(frame) {
        const [painting] = scenery.at(frame)?.paintings ?? [];
        if (!painting) return [];
        const box = transformBox(matrixOf(motion.pose(frame)), painting.box);
        return painting.layers.map(({ parallax }) => ({ parallax: parallax * (values.parallax ?? 1), box }));
      },
      draw({ member, frame, pose, look }, sketch, world) {
        const paintings = scenery.at(frame)?.paintings ?? [];
        const { from, share } = paintings.length > 1 ? turnOf(world.season) : { from: 0, share: 0 };
        const [old, next] = [paintings[from], paintings[(from + 1) % paintings.length]];
        const view = world.view(member.parallax);
        for (const [index, { sprite, parallax }] of old?.layers.entries() ?? []) {
          const placed =
            parallax === 1 ? pose : relativeTo(view, compose(world.view(member.parallax * parallax), pose));
          const isExtended =
            look.blur > 0 && old?.layers.length === 1 && fillsPicture(sprite, compose(view, pose), settings);
          const show = (shown: Sprite | undefined, opacity: number) => {
            if (!shown || opacity <= 0) return;
            sketch(name, withOpacity(placed, opacity), (painter) => {
              if (isExtended) drawReflections(painter, shown);
              painter.image(shown, 0, 0);
            });
          };
          show(sprite, index === 0 && share < 1 ? 1 : Math.min(1, (1 - share) / LAST_OF_FADE));
          show(next?.layers[index]?.sprite, share);
        }
      },
      report: ({ frame }) => ({ details: { image: scenery.at(frame)?.name ?? '' } }),
    };
  },
);

function sceneryOf(reference: Reference, { library, settings, problems }: ThingContext): Scenery | undefined {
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

function fillsPicture(sprite: Sprite, onScreen: Pose, { width, height }: Size): boolean {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => toInner(onScreen, { x, y })));
  return corners.every(({ x, y }) => Math.abs(x) < sprite.pivotX + 1 && Math.abs(y) < sprite.pivotY + 1);
}

/** A blur would fade a backdrop at the picture's edges, so it gets mirror images around it to draw from. */
function drawReflections(painter: Painter, sprite: Sprite): void {
  // They lie a pixel under it, so that no seam shows.
  const [across, down] = [sprite.width - 2, sprite.height - 2];
  for (const column of [-1, 0, 1]) {
    for (const row of [-1, 0, 1]) {
      if (column || row) painter.image(sprite, column * across, row * down, 0, column ? -1 : 1, row ? -1 : 1);
    }
  }
}
