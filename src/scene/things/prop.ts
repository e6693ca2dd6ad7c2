import type { Sprite } from '../../drawing/index.js';
import { flagValue } from '../../schema/index.js';
import type { Track } from '../timeline/track.js';
import { defineThing, inTheMiddle } from './kind.js';
import type { Motion } from './motion.js';
import { readMotion } from './motion.js';
import { framing, PICTURED, readSprites } from './picture.js';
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
  (values, { name, element, channels, library, settings }) => {
    const sprites = readSprites(element, values.image, channels, framing(values, library, 0.5));
    return showing(name, sprites, readMotion(values, channels, inTheMiddle(settings)), values.upright);
  },
);

export const BACKDROP = defineThing(
  {
    doc: 'An image that is centred on the stage and scaled to cover it. `--transparent` leaves it out.',
    attributes: { image: IMAGE },
    isScenery: true,
    depth: 'scenery',
  },
  (values, { name, element, channels, library, settings }) => {
    const sprites = readSprites(element, values.image, channels, (reference) => {
      const picture = reference.name === '' ? undefined : library.images.load(reference);
      if (!picture) return undefined;
      const scale = Math.max(settings.width / picture.width, settings.height / picture.height);
      const [width, height] = [picture.width * scale, picture.height * scale];
      return { image: picture.asset, width, height, pivotX: width / 2, pivotY: height / 2 };
    });
    return showing(name, sprites, readMotion(values, channels, inTheMiddle(settings)));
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
