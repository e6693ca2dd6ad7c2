import { type ExpandedRig, expandPuppet } from '../../puppet/index.js';
import type { Element, Problems } from '../../schema/index.js';
import type { Library } from '../library/library.js';
import { RESERVED_PART_NAMES } from '../timeline/properties.js';

/** Every shot reads the rigs that are outside the shots. */
const EXPANDED = new WeakMap<Element, ExpandedRig>();

/** A rig with the layers of its `src` as parts. One with no `src` is as it was. */
export function withLayersAsParts(
  rig: Element,
  library: Library,
  problems: Problems,
): ExpandedRig | { element: Element } {
  const src = rig.attributes.get('src');
  const name = src?.value.trim();
  if (!src || !name) return { element: rig };
  const expanded =
    EXPANDED.get(rig) ??
    library.images.withLayers({ name, place: src }, (layers) =>
      expandPuppet(rig, src, layers, RESERVED_PART_NAMES, problems),
    );
  if (expanded) EXPANDED.set(rig, expanded);
  return expanded ?? { element: { ...rig, children: rig.children.filter((child) => child.name === 'clip') } };
}
