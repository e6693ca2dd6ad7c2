import type { Sprite } from '../../drawing/index.js';
import { childrenNamed, defineElement, type Element, placeOf, readElement, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { nameValue } from '../things/motion.js';
import { framing, PICTURED } from '../things/picture.js';

const MOUTHS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'X'];

export const SWAP = defineElement({
  doc: "Another image for its part, which a script shows when it is needed. Its size and pivot are the part's unless it gives its own.",
  attributes: {
    name: {
      type: nameValue,
      required: true,
      doc: 'On a mouth, `A` to `H`, `X` or a mood. On an eye, `shut`. On a hand, `open`, `grip` or `point`.',
    },
    ...PICTURED,
    image: { ...PICTURED.image, required: true, doc: 'What the part then shows.' },
  },
});

/** A part's swaps. The nine mouths are named in capitals, and all others in lower case. Of two of one name, the later counts. */
export function readSwaps(
  part: Element,
  own: Values<typeof PICTURED>,
  context: BuildContext,
): ReadonlyMap<string, Sprite> {
  const swaps = new Map<string, Sprite>();
  for (const element of childrenNamed(part, 'swap')) {
    const values = readElement(element, SWAP, context);
    if (!values) continue;
    const { width, height } = values.width === undefined && values.height === undefined ? own : values;
    const pivot = { 'pivot-x': values['pivot-x'] ?? own['pivot-x'], 'pivot-y': values['pivot-y'] ?? own['pivot-y'] };
    const frame = framing({ ...values, width, height, ...pivot }, context.library, 0);
    const sprite = frame({ name: values.image, place: placeOf(element, 'image') });
    const capital = values.name.toUpperCase();
    if (sprite) swaps.set(MOUTHS.includes(capital) ? capital : values.name.toLowerCase(), sprite);
  }
  return swaps;
}
