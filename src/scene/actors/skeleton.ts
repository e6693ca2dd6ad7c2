import {
  didYouMean,
  type Element,
  LIMITS,
  looseName,
  Names,
  type Problems,
  placeOf,
  quote,
  textOf,
} from '../../kit/index.js';
import { PROPERTY_WORDS } from '../timeline/channel-kinds.js';
import { overlay } from '../xml/build.js';
import { PART_KINDS } from './part.js';

/** A part's declaration, with the index of its parent, which comes before it. -1 is the actor itself. */
export interface Bone {
  readonly name: string;
  readonly element: Element;
  readonly parent: number;
  readonly depth: number;
}

/** Flattens the parts of a rig and then of an actor. A part that is named again is changed, and not doubled. */
export function skeletonOf(owners: readonly Element[], problems: Problems): Bone[] {
  const bones: Bone[] = [];
  const indexes = new Names<number>();

  const parentOf = (element: Element, nestedIn: number, limit: number) => {
    const name = textOf(element, 'parent');
    const index = name ? indexes.get(name) : nestedIn;
    if (index !== undefined && index < limit) return index;
    const message = `no part before this one is named ${quote(name ?? '')}${didYouMean(name ?? '', indexes.keys())}`;
    problems.error(placeOf(element, 'parent'), 'unknown-name', message);
    return -1;
  };

  const add = (element: Element, nestedIn: number) => {
    if (!Object.hasOwn(PART_KINDS, element.name)) return;
    const name = textOf(element, 'name') ?? '';
    if (PROPERTY_WORDS.includes(looseName(name))) {
      problems.error(
        placeOf(element, 'name'),
        'bad-name',
        `${quote(name)} names a property in channels, so it cannot name a part`,
      );
    }
    const index = indexes.get(name) ?? bones.length;
    const earlier = bones[index];
    const parent = parentOf(element, earlier?.parent ?? nestedIn, index);
    const depth = (bones[parent]?.depth ?? 0) + 1;
    if (depth === LIMITS.nesting + 1)
      problems.error(element, 'limit', `parts are nested deeper than the limit of ${LIMITS.nesting}`);
    bones[index] = {
      name: earlier?.name ?? name,
      element: earlier ? overlay(earlier.element, element) : element,
      parent,
      depth,
    };
    indexes.set(earlier?.name ?? name, index);
    for (const child of element.name === 'part' ? element.children : []) add(child, index);
  };

  for (const owner of owners) for (const child of owner.children) add(child, -1);
  return bones;
}
