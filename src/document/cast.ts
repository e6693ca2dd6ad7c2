import { type Element, looseName, Names, nameOf } from '../schema/index.js';
import { overlay, withAttributes } from './elements.js';

/** What these passes need to know of each kind of thing, by its element's name. */
export type ThingTraits = ReadonlyMap<
  string,
  { readonly isScenery?: boolean; readonly holdsThings?: boolean; overlay?(base: Element, over: Element): Element }
>;

/** Gives each thing that has no name its kind's, numbered from the second on, and skipping names that are taken. */
export function nameThings(elements: readonly Element[], kinds: ThingTraits): Element[] {
  const thingsIn = (siblings: readonly Element[]): Element[] =>
    siblings.flatMap((element) =>
      kinds.has(element.name)
        ? [element, ...(kinds.get(element.name)?.holdsThings ? thingsIn(element.children) : [])]
        : [],
    );
  const taken = new Set(thingsIn(elements).map((element) => looseName(nameOf(element))));
  const counts = new Map<string, number>();
  const freeName = ({ name }: Element) => {
    const kind = name.charAt(0).toUpperCase() + name.slice(1);
    const numbered = (count: number) => (count === 1 ? kind : `${kind} ${count}`);
    let count = (counts.get(kind) ?? 0) + 1;
    while (taken.has(looseName(numbered(count)))) count++;
    counts.set(kind, count);
    return numbered(count);
  };
  const named = (element: Element): Element => {
    const kind = kinds.get(element.name);
    const own =
      !kind || element.attributes.has('name') ? element : withAttributes(element, { name: freeName(element) });
    return kind?.holdsThings ? { ...own, children: own.children.map(named) } : own;
  };
  return elements.map(named);
}

/**
 * Lays a cast over a scene. A thing of the same name and kind takes the cast's attributes and parts, one of another
 * kind is replaced, and so is a channel. New scenery goes to the back, and everything else that is new to the front.
 */
export function applyCast(scene: readonly Element[], cast: readonly Element[], kinds: ThingTraits): Element[] {
  const isThing = (element: Element) => kinds.has(element.name);
  const isScenery = (element: Element) => kinds.get(element.name)?.isScenery;
  const channels = new Set(cast.filter(({ name }) => name === 'channel').map((channel) => looseName(nameOf(channel))));
  const merged = scene.filter((element) => element.name !== 'channel' || !channels.has(looseName(nameOf(element))));
  const indexes = new Names(
    merged.flatMap((element, index) => (isThing(element) ? [[nameOf(element), index] as const] : [])),
  );
  const scenery: Element[] = [];
  for (const element of cast) {
    const index = isThing(element) && nameOf(element) !== '' ? (indexes.get(nameOf(element)) ?? -1) : -1;
    const known = merged[index];
    const combine = kinds.get(element.name)?.overlay ?? overlay;
    if (known) merged[index] = known.name === element.name ? combine(known, element) : element;
    else (isScenery(element) ? scenery : merged).push(element);
  }
  const front = merged.findLastIndex(isScenery) + 1;
  return [...merged.slice(0, front), ...scenery, ...merged.slice(front)];
}
