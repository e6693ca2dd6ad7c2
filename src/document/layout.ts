import { escapeXml } from '../schema/index.js';
import { type Changes, checkedName, type Patch, spaceBefore, writeAttributes } from './patches.js';
import type { ParsedElement } from './xml/parse.js';

/** An element to be written. A string is markup that is moved as it stands. */
export type Markup = string | NewElement;

export interface NewElement {
  readonly name: string;
  readonly attributes: Changes;
  readonly children?: readonly Markup[];
  /** In place of children. */
  readonly text?: string;
}

const DEFAULT_INDENT = '  ';
/** Comments that end the line of the element before them, and so belong to it. */
const TRAILING_COMMENTS = /(?:[ \t]*<!--(?:(?!-->)[^\r\n])*-->)+(?=[ \t]*[\r\n])/y;

/** The line end and indentation before an element, or nothing if it does not start a line. */
export function leadOf({ source: { text }, span }: ParsedElement): string {
  return /(\r\n|\r|\n)[ \t]*$/.exec(text.slice(spaceBefore(text, span.start), span.start))?.[0] ?? '';
}

/** Where the comments end that follow an offset and end its line. With none, that offset. */
export function endOfLineComments(text: string, offset: number): number {
  TRAILING_COMMENTS.lastIndex = offset;
  return offset + (TRAILING_COMMENTS.exec(text)?.[0].length ?? 0);
}

const lineEndOf = (text: string) => /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

/** One level of the file's own indentation. */
const indentOf = (text: string) => /[\r\n]([ \t]+)<[^/]/.exec(text)?.[1] ?? DEFAULT_INDENT;

/** Text between tags, where quotes stay readable. */
export const writeText = (text: string): string => escapeXml(text).replaceAll('&#39;', "'").replaceAll('&quot;', '"');

function write(markup: Markup, lead: string, indent: string): string {
  if (typeof markup === 'string') return lead + markup;
  const { name, attributes, children = [], text = '' } = markup;
  const inner = children.map((child) => write(child, lead && lead + indent, indent)).join('');
  const content = inner === '' ? writeText(text) : inner + lead;
  return `${lead}<${checkedName(name)}${writeAttributes(attributes)}${content === '' ? '/>' : `>${content}</${name}>`}`;
}

/** Puts new children after `previous`, or first, laid out as their neighbours are: a file on one line stays on one. */
export function insertChildren(
  parent: ParsedElement,
  previous: ParsedElement | undefined,
  children: readonly Markup[],
): Patch {
  const { text } = parent.source;
  const indent = indentOf(text);
  const written = (lead: string) => children.map((child) => write(child, lead, indent)).join('');
  const neighbour = previous ?? parent.children[0];
  if (neighbour) {
    const lead = leadOf(neighbour);
    const start = previous ? previous.span.end : parent.span.contentStart;
    const at = lead === '' ? start : endOfLineComments(text, start);
    return { start: at, end: at, text: written(lead) };
  }
  const { name, contentStart, end } = parent.span;
  const outer = leadOf(parent) || (parent.name === 'anim' ? lineEndOf(text) : '');
  const inner = written(outer && outer + indent);
  if (contentStart === end) return { start: spaceBefore(text, end - 2), end, text: `>${inner}${outer}</${name}>` };
  const endTag = text.lastIndexOf('<', end - 1);
  const at = spaceBefore(text, endTag);
  return { start: at, end: at, text: at < endTag ? inner : inner + outer };
}

/** Takes an element away, with its line if it has one to itself. Comments beside it stay. */
export function removeElement(element: ParsedElement): Patch {
  const { start, end } = element.span;
  const endsLine = /^[ \t]*[\r\n]/.test(element.source.text.slice(end, end + 80));
  return { start: endsLine ? start - leadOf(element).length : start, end, text: '' };
}
