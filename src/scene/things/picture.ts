import { type Sprite, splitVariant } from '../../drawing/index.js';
import type { Reference } from '../../schema/index.js';
import { anyNumber, type Element, LIMITS, numberIn, placeOf, type Values } from '../../schema/index.js';
import type { Library } from '../library/library.js';
import type { Channels } from '../timeline/channels.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import type { Property } from '../timeline/property.js';
import { imageValue } from '../values/names.js';
import { GRIPS } from './grips.js';

const length = numberIn(0.01, LIMITS.side * 100);

/** The attributes of anything that shows an image. */
export const PICTURED = {
  image: { type: imageValue, doc: 'What it shows. Its `image` channel changes that.' },
  width: { type: length, doc: "By default the image's own, or in proportion to `height`." },
  height: { type: length, doc: "By default the image's own, or in proportion to `width`." },
  'pivot-x': { type: anyNumber, doc: 'The point that stands at `x` and that it turns about, from its left edge.' },
  'pivot-y': { type: anyNumber, doc: 'The same, from its top edge.' },
} as const;

/** Makes the sprite for an image, in one thing's or part's size and with its pivot. Empty names give none. */
export type Framing = (reference: Reference) => Sprite | undefined;

/** `anchor` is the default pivot as a share of the size: 0 for the top left corner, 0.5 for the centre. */
export function framing(values: Values<typeof PICTURED>, library: Library, anchor: number): Framing {
  return (reference) => {
    const picture = reference.name === '' ? undefined : library.images.load(reference);
    if (!picture) return undefined;
    const width = values.width ?? picture.width * ((values.height ?? picture.height) / picture.height);
    const height = values.height ?? picture.height * (width / picture.width);
    const grip = GRIPS.get(picture.asset);
    return {
      image: picture.asset,
      width,
      height,
      pivotX: values['pivot-x'] ?? (grip ? grip.x * (width / picture.width) : width * anchor),
      pivotY: values['pivot-y'] ?? (grip ? grip.y * (height / picture.height) : height * anchor),
    };
  };
}

/** As `framing`, but other layers of the file that the element's own image is a layer of keep their places in the drawing. */
export function framingOf(
  element: Element,
  values: Values<typeof PICTURED>,
  library: Library,
  anchor: number,
): Framing {
  const frame = framing(values, library, anchor);
  if (!values.image?.includes('#')) return frame;
  const declared = { name: values.image, place: placeOf(element, 'image') };
  const [own, base] = [library.images.load(declared), frame(declared)];
  return (reference) => {
    const picture = reference.name === '' ? undefined : library.images.load(reference);
    if (!base || !own?.crop || !picture?.crop || splitVariant(picture.asset).asset !== splitVariant(own.asset).asset)
      return frame(reference);
    const [across, down] = [base.width / own.width, base.height / own.height];
    return {
      image: picture.asset,
      width: picture.width * across,
      height: picture.height * down,
      pivotX: base.pivotX + (own.crop.left - picture.crop.left) * across,
      pivotY: base.pivotY + (own.crop.top - picture.crop.top) * down,
    };
  };
}

/** An element's `image` attribute and channel, as sprites. */
export function readSprites(element: Element, name: string | undefined, channels: Channels, frame: Framing) {
  const { image } = THING_PROPERTIES;
  const property: Property<Sprite | undefined> = {
    doc: image.doc,
    keyframe: image.keyframe,
    read(keyframe, context) {
      const read = image.read(keyframe, context);
      return read && { frame: read.frame, value: frame(read.value), ease: read.ease };
    },
  };
  const declared = frame({ name: name ?? '', place: placeOf(element, 'image') });
  return channels.track('image', property, declared);
}
