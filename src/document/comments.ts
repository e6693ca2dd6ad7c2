import { nameOf, textOf } from '../schema/index.js';
import { endOfLineComments, leadOf, removeElement } from './layout.js';
import { applyPatches, type Patch } from './patches.js';
import type { ParsedElement } from './xml/parse.js';

/** A comment, or a CDATA section, in which nothing is a comment. */
const COMMENT_OR_CDATA = /<!--.*?-->|<!\[CDATA\[.*?\]\]>/gs;

/** An element with the comments that belong to it: those on the lines directly above it, and those that end its line. */
function withComments(element: ParsedElement): ParsedElement {
  const { source, span } = element;
  const from = (start: number) => ({ ...element, span: { ...span, start } });
  let first = element;
  for (;;) {
    const lead = leadOf(first);
    const above = first.span.start - lead.length;
    if (lead === '' || !source.text.endsWith('-->', above)) break;
    const comment = from(source.text.lastIndexOf('<!--', above));
    if (leadOf(comment) === '') break;
    first = comment;
  }
  return { ...first, span: { ...first.span, end: endOfLineComments(source.text, span.end) } };
}

/** For moving an element: the patch that takes it away with its comments, and their text after `patches`. */
export function cutElement(element: ParsedElement, patches: readonly Patch[] = []): { cut: Patch; markup: string } {
  const whole = withComments(element);
  const { start, end } = whole.span;
  const shifted = patches.map((patch) => ({ ...patch, start: patch.start - start, end: patch.end - start }));
  return { cut: removeElement(whole), markup: applyPatches(element.source.text.slice(start, end), shifted) };
}

export const commentsIn = ({ source, span }: ParsedElement): string[] =>
  (source.text.slice(span.start, span.end).match(COMMENT_OR_CDATA) ?? []).filter((found) => found.startsWith('<!--'));

/** Removes an element for good. Comments inside it or at the end of its line stay, after one that says what was there. */
export function deleteElement(element: ParsedElement): Patch {
  const { start, end } = element.span;
  const inner = commentsIn(element);
  if (inner.length === 0 && endOfLineComments(element.source.text, end) === end) return removeElement(element);
  const label = `${element.name} ${nameOf(element) || (textOf(element, 'frame') ?? '')}`.replace(/-+/g, '-').trim();
  return { start, end, text: [`<!-- Removed: ${label} -->`, ...inner].join(leadOf(element)) };
}
