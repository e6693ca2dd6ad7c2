import type { Sprite } from '../../drawing/index.js';
import { flagValue } from '../../schema/index.js';
import type { Track } from '../timeline/track.js';
import { POINTING } from './grips.js';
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

function showing(name: string, sprites: Track<Sprite | undefined>, motion: Motion, upright: boolean): Thing {
  return {
    motion,
    upright,
    hasFront: POINTING.has(sprites.at(0)?.image ?? ''),
    draw({ frame, pose }, sketch) {
      const sprite = sprites.at(frame);
      if (sprite) sketch(name, pose, (painter) => painter.image(sprite, 0, 0));
    },
    report: ({ frame }) => ({ details: { image: sprites.at(frame)?.image ?? '' } }),
  };
}
