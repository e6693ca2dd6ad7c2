import { type Attribute, type Element, escapeXml, type Place } from '../schema/index.js';

/** Attributes for an element that no file spells out. An `Attribute` keeps its own place in messages. */
export type NewAttributes = Readonly<Record<string, string | number | Attribute | undefined>>;

export function withAttributes(element: Element, changes: NewAttributes): Element {
  const { source, offset } = element;
  const attributes = new Map(element.attributes);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) attributes.delete(name);
    else attributes.set(name, typeof value === 'object' ? value : { source, offset, value: String(value) });
  }
  return { ...element, attributes };
}

/** An element that messages blame on `place`. */
export function newElement(place: Place, name: string, attributes: NewAttributes, children: readonly Element[] = []) {
  const { source, offset } = place;
  return withAttributes({ source, offset, name, attributes: new Map(), children }, attributes);
}

/** `base`, with the attributes and text of `over` laid on it, and the children of both. */
export function overlay(base: Element, over: Element): Element {
  const attributes = new Map([...base.attributes, ...over.attributes]);
  const name = base.attributes.get('name');
  if (name) attributes.set('name', name);
  return { ...over, attributes, children: [...base.children, ...over.children], text: over.text ?? base.text };
}

/** An element as indented XML, without a final line end. */
export function writeElement(element: Element, indent = ''): string {
  const attributes = [...element.attributes].map(([name, { value }]) => ` ${name}="${escapeXml(value)}"`).join('');
  const text = element.text?.value.split('\n').map(escapeXml).join('\n') ?? '';
  const children = element.children.map((child) => `\n${writeElement(child, `${indent}  `)}`).join('');
  const content = children === '' ? text : `${text.trimEnd()}${children}\n${indent}`;
  return `${indent}<${element.name}${attributes}${content === '' ? '/>' : `>${content}</${element.name}>`}`;
}
