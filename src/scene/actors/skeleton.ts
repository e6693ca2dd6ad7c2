import { overlay } from '../../document/index.js';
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
} from '../../schema/index.js';
import { RESERVED_PART_NAMES } from '../timeline/properties.js';
import { PART_KINDS } from './part.js';

/** A part's declaration, with the index of its parent, which comes before it. -1 is the actor itself. */
export interface Bone {
  readonly name: string;
  readonly element: Element;
  readonly parent: number;
}

/**
 * Flattens the parts of a rig and then of an actor. A part that the actor names again is changed, and not doubled. It
 * may move to a part that was added after it, which is how an elbow gets between a rig's arm and its hand.
 */
export function skeletonOf(owners: readonly Element[], problems: Problems): Bone[] {
  const bones: Bone[] = [];
  const indexes = new Names<number>();
  const ownNames = new Set<string>();

  const parentOf = (element: Element, nestedIn: number) => {
    const name = textOf(element, 'parent');
    const index = name ? indexes.get(name) : nestedIn;
    if (index !== undefined) return index;
    const message = `no part before this one is named ${quote(name ?? '')}${didYouMean(name ?? '', indexes.keys())}`;
    problems.error(placeOf(element, 'parent'), 'unknown-name', message);
    return -1;
  };

  const add = (element: Element, nestedIn: number) => {
    if (!Object.hasOwn(PART_KINDS, element.name)) return;
    const name = textOf(element, 'name') ?? '';
    if (RESERVED_PART_NAMES.includes(looseName(name))) {
      problems.error(
        placeOf(element, 'name'),
        'bad-name',
        `${quote(name)} names a property in channels, so it cannot name a part`,
      );
    }
    if (name !== '' && ownNames.has(looseName(name))) {
      problems.error(
        placeOf(element, 'name'),
        'repeated-name',
        `there is already a part named ${quote(name)}; rename one`,
      );
    }
    ownNames.add(looseName(name));
    const index = indexes.get(name) ?? bones.length;
    const earlier = bones[index];
    const parent = parentOf(element, earlier?.parent ?? nestedIn);
    bones[index] = {
      name: earlier?.name ?? name,
      element: earlier ? overlay(earlier.element, element) : element,
      parent,
    };
    indexes.set(earlier?.name ?? name, index);
    for (const child of PART_KINDS[element.name]?.children ? element.children : []) add(child, index);
  };

  for (const owner of owners) {
    ownNames.clear();
    for (const child of owner.children) add(child, -1);
  }
  return parentsFirst(bones, problems);
}

/** Keeps the order, except that a bone waits for its parent. */
function parentsFirst(bones: readonly Bone[], problems: Problems): Bone[] {
  const sorted: Bone[] = [];
  const placed = new Map([[-1, { index: -1, depth: 0 }]]);
  const waiting = new Map<number, [number, Bone][]>();
  for (const entry of bones.entries()) {
    const queue = [entry];
    for (const [index, bone] of queue) {
      const parent = placed.get(bone.parent);
      if (!parent) {
        const siblings = waiting.get(bone.parent) ?? [];
        siblings.push([index, bone]);
        waiting.set(bone.parent, siblings);
        continue;
      }
      if (parent.depth === LIMITS.nesting) {
        problems.error(bone.element, 'limit', `parts are nested deeper than the limit of ${LIMITS.nesting}`);
      }
      placed.set(index, { index: sorted.length, depth: parent.depth + 1 });
      sorted.push({ ...bone, parent: parent.index });
      for (const child of waiting.get(index) ?? []) queue.push(child);
    }
  }
  for (const [index, bone] of bones.entries()) {
    if (placed.has(index)) continue;
    if (bone.parent >= index) {
      const message = `${quote(bone.name)} cannot hang from itself or from one of its own parts`;
      problems.error(placeOf(bone.element, 'parent'), 'cycle', message);
    }
    sorted.push({ ...bone, parent: -1 });
  }
  return sorted;
}
