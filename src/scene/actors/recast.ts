import { overlay, withAttributes } from '../../document/index.js';
import { type Element, looseName, textOf } from '../../schema/index.js';
import { PART_KINDS } from './part.js';

const isPart = ({ name }: Element) => Object.hasOwn(PART_KINDS, name);
const keyOf = (part: Element, attribute = 'name') => looseName(textOf(part, attribute) ?? '');

/** A cast's actor laid over the scene's. A part that both declare is changed, and not doubled. */
export function recastActor(base: Element, over: Element): Element {
  const own = flatParts(base.children);
  const unchanged = new Map(own.filter(isPart).map((part) => [keyOf(part), part]));
  const parts = new Map(own.map((part) => [part, part]));
  const added = new Set<string>();
  for (const part of flatParts(over.children)) {
    const known = isPart(part) ? unchanged.get(keyOf(part)) : undefined;
    unchanged.delete(keyOf(part));
    if (!known) added.add(keyOf(part));
    // A part has to come after its parent.
    if (known && added.has(keyOf(part, 'parent'))) parts.delete(known);
    parts.set(known ?? part, known ? overlay(known, part) : part);
  }
  return { ...overlay(base, over), children: [...parts.values()] };
}

/** Nested parts as a list, in which each names its parent. */
function flatParts(elements: readonly Element[], parent?: Element): Element[] {
  return elements.flatMap((element) => {
    if (!isPart(element)) return [element];
    const part = withAttributes(element, {
      parent: element.attributes.get('parent') ?? parent?.attributes.get('name'),
    });
    const [own, nested] = [element.children.filter((child) => !isPart(child)), element.children.filter(isPart)];
    return PART_KINDS[element.name]?.children ? [{ ...part, children: own }, ...flatParts(nested, element)] : [part];
  });
}
