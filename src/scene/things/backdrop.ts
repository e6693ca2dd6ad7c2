import type { Painter, Sprite } from '../../drawing/index.js';
import {
  compose,
  matrixOf,
  type Pose,
  relativeTo,
  type Size,
  toInner,
  transformBox,
  withOpacity,
} from '../../geometry/index.js';
import { placeOf } from '../../schema/index.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import { Track } from '../timeline/track.js';
import { defineThing, inTheMiddle, placeIn } from './kind.js';
import { PICTURED } from './picture.js';
import { sceneryOf } from './scenery.js';
import { SETS, turnOf } from './sets.js';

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
