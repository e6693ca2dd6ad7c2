import type { Sprite } from '../../drawing/index.js';
import {
  childrenNamed,
  defineElement,
  type Element,
  placeOf,
  readElement,
  someText,
  type Values,
} from '../../schema/index.js';
import { MOUTHS } from '../../speech/index.js';
import type { BuildContext } from '../context.js';
import { type Framing, framing, PICTURED } from '../things/picture.js';
import { nameValue } from '../values/names.js';

export const LAYER = {
  type: someText("a layer's name"),
  doc: "In a `<rig>` with a `src`, the layer that it is made of. A part's pivot is then a point of the whole drawing.",
} as const;

/** A rig's own `layer` attributes are gone by the time that its parts are read. */
export function warnOfLayer(element: Element, { problems }: BuildContext): void {
  const layer = element.attributes.get('layer');
  if (layer)
    problems.warn(
      layer,
      'no-effect',
      '"layer" works only inside a <rig> with a "src"; here, write image="FILE.svg#Layer"',
    );
}

export const SWAP = defineElement({
  doc: "Another image for its part, which a script shows when it is needed. Its size and pivot are the part's unless it gives its own.",
  attributes: {
    name: {
      type: nameValue,
      required: true,
      doc: 'On a mouth, `A` to `H`, `X` or a mood. On an eye, `shut`. On a hand, `open`, `grip` or `point`.',
    },
    ...PICTURED,
    image: { ...PICTURED.image, doc: 'What the part then shows. It needs this or `layer`.' },
    layer: LAYER,
  },
});

/** A part's swaps. The nine mouths are named in capitals, and all others in lower case. Of two of one name, the later counts. */
export function readSwaps(
  part: Element,
  own: Values<typeof PICTURED>,
  ownFrame: Framing,
  context: BuildContext,
): ReadonlyMap<string, Sprite> {
  const swaps = new Map<string, Sprite>();
  for (const element of childrenNamed(part, 'swap')) {
    const values = readElement(element, SWAP, context);
    warnOfLayer(element, context);
    if (!element.attributes.has('image')) context.problems.error(element, 'missing-attribute', '<swap> needs "image"');
    if (!values?.image) continue;
    const { width, height } = values.width === undefined && values.height === undefined ? own : values;
    const pivot = { 'pivot-x': values['pivot-x'] ?? own['pivot-x'], 'pivot-y': values['pivot-y'] ?? own['pivot-y'] };
    const isFramed = [values.width, values.height, values['pivot-x'], values['pivot-y']].some(
      (one) => one !== undefined,
    );
    const frame = isFramed ? framing({ ...values, width, height, ...pivot }, context.library, 0) : ownFrame;
    const sprite = frame({ name: values.image, place: placeOf(element, 'image') });
    const capital = values.name.toUpperCase();
    if (sprite) swaps.set(MOUTHS.some((mouth) => mouth === capital) ? capital : values.name.toLowerCase(), sprite);
  }
  return swaps;
}
