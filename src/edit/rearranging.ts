import { cutElement, leadOf, type ParsedElement, type Patch } from '../document/index.js';
import { type Element, InputError, problemAt } from '../schema/index.js';
import type { Draft } from './draft.js';

/** Where an element that has no name to go by is written. Throws if that is another file. */
export function writtenAs(draft: Draft, element: Element): ParsedElement {
  const original = draft.original(element);
  if (original) return original;
  throw new InputError([
    problemAt(element, 'other-file', `the <${element.name}> is in this other file; edit it there`),
  ]);
}

/** Moves one of some elements to another's turn, with its comments. Each takes a place that one had, so the layout stays. */
export function reorder(elements: readonly ParsedElement[], from: number, to: number): Patch[] {
  const places = elements.map((element) => cutElement(element));
  const order = places.toSpliced(from, 1).toSpliced(to, 0, ...places.slice(from, from + 1));
  return places.map(({ cut: { end }, markup }, index) => ({
    start: end - markup.length,
    end,
    text: order[index]?.markup ?? markup,
  }));
}

/** How much further in a child's line starts than its parent's. Nothing, in a file on one line. */
export function indentWithin(parent: ParsedElement, child: ParsedElement): string {
  const indentOf = (element: ParsedElement) => leadOf(element).replace(/[\r\n]/g, '');
  return indentOf(child).slice(indentOf(parent).length);
}

/** Markup with its later lines moved in by `more` and out by `less`. Lines of text stay, as their spaces may count. */
export const reindented = (markup: string, more: string, less = ''): string =>
  markup.replace(/(?<=[\r\n])[ \t]*(?=<)/g, (indent) => more + indent.slice(less.length));
