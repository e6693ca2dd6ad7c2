import type { Painter, Sprite } from '../../drawing/index.js';
import { compose, matrixOf, type Pose, type Size, toInner, transformBox } from '../../geometry/index.js';
import { flagValue } from '../../schema/index.js';
import type { Track } from '../timeline/track.js';
import { defineThing, inTheMiddle, placeIn } from './kind.js';
import type { Motion } from './motion.js';
import { framingOf, PICTURED, readSprites } from './picture.js';
import type { Thing } from './thing.js';

const IMAGE = { ...PICTURED.image, required: true } as const;

export const PROP = defineThing(
  {
    doc: 'One image: scenery, or something to carry. Its pivot is its centre, or the grip of a bundled hand prop.',
    attributes: {
      ...PICTURED,
      image: IMAGE,
      upright: {
        type: flagValue,
        default: 'false',
        doc: 'It hangs straight when carried, and does not turn with the hand.',
      },
    },
  },
  (values, context) => {
    const { name, element, channels, library, settings } = context;
    const sprites = readSprites(element, values.image, channels, framingOf(element, values, library, 0.5));
    return showing(name, sprites, placeIn(values, context, inTheMiddle(settings)), values.upright);
  },
);

export const BACKDROP = defineThing(
  {
    doc: 'An image that is centred on the stage and scaled to cover it. `--transparent` leaves it out.',
    attributes: { image: IMAGE },
    isScenery: true,
    depth: 'scenery',
  },
  (values, context) => {
    const { name, element, channels, library, settings } = context;
    const sprites = readSprites(element, values.image, channels, (reference) => {
      const picture = reference.name === '' ? undefined : library.images.load(reference);
      if (!picture) return undefined;
      const scale = Math.max(settings.width / picture.width, settings.height / picture.height);
      const [width, height] = [picture.width * scale, picture.height * scale];
      return { image: picture.asset, width, height, pivotX: width / 2, pivotY: height / 2 };
    });
    const motion = placeIn(values, context, inTheMiddle(settings));
    return {
      ...showing(name, sprites, motion),
      coverAt(frame) {
        const sprite = sprites.at(frame);
        if (!sprite) return [];
        const { pivotX, pivotY } = sprite;
        const own = { left: -pivotX, top: -pivotY, right: pivotX, bottom: pivotY };
        return [{ parallax: values.parallax ?? 1, box: transformBox(matrixOf(motion.pose(frame)), own) }];
      },
      draw({ member, frame, pose, look }, sketch, world) {
        const sprite = sprites.at(frame);
        if (!sprite) return;
        const isExtended = look.blur > 0 && fillsPicture(sprite, compose(world.view(member.parallax), pose), settings);
        sketch(name, pose, (painter) => {
          if (isExtended) drawReflections(painter, sprite);
          painter.image(sprite, 0, 0);
        });
      },
    };
  },
);

function showing(name: string, sprites: Track<Sprite | undefined>, motion: Motion, upright = false): Thing {
  return {
    motion,
    upright,
    draw({ frame, pose }, sketch) {
      const sprite = sprites.at(frame);
      if (sprite) sketch(name, pose, (painter) => painter.image(sprite, 0, 0));
    },
    report: ({ frame }) => ({ details: { image: sprites.at(frame)?.image ?? '' } }),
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
