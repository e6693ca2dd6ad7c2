import type { Markup } from '../../../document/index.js';
import { type Element, escapeXml, textOf } from '../../../schema/index.js';

/** An element, to be written into a scene. Its text is laid out afresh, line by line. */
export function markupOf({ name, attributes, children, text }: Element): Exclude<Markup, string> {
  const lines = text?.value.trim().split(/\s*\n\s*/) ?? [];
  return {
    name,
    attributes: Object.fromEntries([...attributes].map(([attribute, { value }]) => [attribute, value])),
    children: [...lines.map(escapeXml), ...children.map(markupOf)],
  };
}

/** The words of a line or a title, with `{name}` where a param fills them in. */
export function writtenWords(element: Element): string {
  const { text } = element.text?.params ? (element.origin ?? element) : element;
  return writtenValue(element, 'text') ?? text?.value.trim().replace(/\s+/g, ' ') ?? '';
}

/** An attribute's value, with `{name}` where a param fills it in, so that changing it does not lose the param. */
export const writtenValue = (element: Element, name: string): string | undefined =>
  (element.attributes.get(name)?.params && textOf(element.origin ?? element, name)) || textOf(element, name);
