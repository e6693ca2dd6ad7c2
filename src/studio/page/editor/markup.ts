import type { Markup } from '../../../document/index.js';
import { type Element, escapeXml } from '../../../schema/index.js';

/** An element, to be written into a scene. Its text is laid out afresh, line by line. */
export function markupOf({ name, attributes, children, text }: Element): Exclude<Markup, string> {
  const lines = text?.value.trim().split(/\s*\n\s*/) ?? [];
  return {
    name,
    attributes: Object.fromEntries([...attributes].map(([attribute, { value }]) => [attribute, value])),
    children: [...lines.map(escapeXml), ...children.map(markupOf)],
  };
}
