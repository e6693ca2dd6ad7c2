import { type Element, LIMITS, looseName, Names, placeOf, type Reading, readElement, textOf } from '../kit/index.js';
import { recastActor } from './actors/recast.js';
import { INCLUDE, THING_KINDS } from './elements.js';
import type { Library } from './library.js';
import { Totals } from './limits.js';
import { overlay, withAttributes } from './xml/build.js';
import { rootOf } from './xml/parse.js';

/** A root's children, with each `<include>` replaced by what it names. */
export function expandIncludes(root: Element, library: Library, reading: Reading): Element[] {
  const seen = new Set<string>();
  const totals = new Totals();
  totals.addFile(root, root);
  const expand = (parent: Element, chain: readonly string[]): Element[] =>
    parent.children.flatMap((child) => {
      if (child.name !== 'include') return [child];
      const name = readElement(child, INCLUDE, reading)?.src;
      const place = placeOf(child, 'src');
      const wanted = (file: string) => {
        if (chain.includes(file)) {
          const loop = [...chain.slice(chain.indexOf(file)), file].join(' includes ');
          reading.problems.error(place, 'cycle', `files include each other in a cycle: ${loop}; remove one <include>`);
        } else if (chain.length > LIMITS.nesting) {
          reading.problems.error(place, 'limit', `includes are nested deeper than the limit of ${LIMITS.nesting}`);
        } else if (!seen.has(file)) {
          seen.add(file);
          return true;
        }
        return false;
      };
      const included = name === undefined ? undefined : library.loadScene({ name, place }, wanted);
      if (!included) return [];
      totals.addFile(included.root, place);
      return expand(rootOf(included, reading.problems), [...chain, included.source.file]);
    });
  return expand(root, [root.source.file]);
}

export const nameOf = (element: Element): string => textOf(element, 'name') ?? '';

/** Gives each thing that has no name its kind's, numbered from the second on, and skipping names that are taken. */
export function nameThings(elements: readonly Element[]): Element[] {
  const taken = new Set(
    elements.filter(({ name }) => THING_KINDS.has(name)).map((element) => looseName(nameOf(element))),
  );
  const counts = new Map<string, number>();
  return elements.map((element) => {
    if (!THING_KINDS.has(element.name) || element.attributes.has('name')) return element;
    const kind = element.name.charAt(0).toUpperCase() + element.name.slice(1);
    const numbered = (count: number) => (count === 1 ? kind : `${kind} ${count}`);
    let count = (counts.get(kind) ?? 0) + 1;
    while (taken.has(looseName(numbered(count)))) count++;
    counts.set(kind, count);
    return withAttributes(element, { name: numbered(count) });
  });
}

/**
 * Lays a cast over a scene. A thing of the same name and kind takes the cast's attributes and parts, one of another
 * kind is replaced, and so is a channel. New backdrops go to the back, and everything else that is new to the front.
 */
export function applyCast(scene: readonly Element[], cast: readonly Element[]): Element[] {
  const isThing = (element: Element) => THING_KINDS.has(element.name);
  const channels = new Set(cast.filter(({ name }) => name === 'channel').map((channel) => looseName(nameOf(channel))));
  const merged = scene.filter((element) => element.name !== 'channel' || !channels.has(looseName(nameOf(element))));
  const indexes = new Names(
    merged.flatMap((element, index) => (isThing(element) ? [[nameOf(element), index] as const] : [])),
  );
  const backdrops: Element[] = [];
  for (const element of cast) {
    const index = isThing(element) && nameOf(element) !== '' ? (indexes.get(nameOf(element)) ?? -1) : -1;
    const known = merged[index];
    const combine = element.name === 'actor' ? recastActor : overlay;
    if (known) merged[index] = known.name === element.name ? combine(known, element) : element;
    else (element.name === 'backdrop' ? backdrops : merged).push(element);
  }
  const front = merged.findLastIndex(({ name }) => name === 'backdrop') + 1;
  return [...merged.slice(0, front), ...backdrops, ...merged.slice(front)];
}
