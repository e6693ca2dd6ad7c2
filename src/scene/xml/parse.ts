import { type Attribute, type Element, quote, Source } from '../../kit/index.js';
import { decodeText, type Encoding } from './encoding.js';
import { unescapeXml } from './references.js';
import type { AttributeSpan, Span } from './span.js';
import { type Listener, malformed, scanTags } from './tags.js';

/** An element that stands in a file, so that it can be edited in place. */
export interface ParsedElement extends Element {
  readonly span: Span;
  readonly children: readonly ParsedElement[];
}

export interface XmlFile {
  readonly source: Source;
  readonly encoding: Encoding;
  readonly root: ParsedElement;
}

/** Shared, since a large file has millions of elements. */
const NO_CHILDREN: readonly ParsedElement[] = [];
const NO_ATTRIBUTES: ReadonlyMap<string, Attribute> = new Map();

/** Things that people's tools leave where a scene should be. */
const IMPOSTORS: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, 'the file is empty; expected an <anim> element, such as "appleseed new" writes'],
  [/^version https:\/\/git-lfs/, 'this is a Git LFS pointer and not the file itself; run "git lfs pull"'],
  [/^(<{7}|>{7})( |$)/m, 'found a merge-conflict marker; finish the merge first'],
  [/^\{\\rtf/, 'this is rich text (RTF); save it as plain text'],
  [/^\s*[^\s<]/, 'this is not XML; expected an <anim> element, such as "appleseed new" writes'],
  [/[^\t\n\r -\uffff]/, 'found a control character; the file is damaged, or is not text'],
];

/** Sees each element, still without its content, before the rest of the file is read, and may throw. */
export type Guard = (element: Element) => void;

/** Reads a file's elements. Throws an `InputError` at the first thing that is not well-formed. */
export function parseXml(file: string, bytes: Uint8Array, guard?: Guard): XmlFile {
  const { text, encoding } = decodeText(bytes);
  const source = new Source(file, text);
  for (const [pattern, message] of IMPOSTORS) {
    const found = pattern.exec(text);
    if (found) throw malformed(source, found.index, message);
  }
  const builder = new Builder(source, guard);
  scanTags(source, builder);
  const { root } = builder;
  if (!root) throw malformed(source, text.length, 'the file holds no element; expected <anim>');
  if (root.name !== 'anim') {
    throw malformed(source, root.offset, `the root element is <${root.span.name}>, but expected <anim>`);
  }
  return { source, encoding, root };
}

/** An element whose end tag is still to come. */
interface Open {
  readonly element: { -readonly [Field in keyof ParsedElement]: ParsedElement[Field] };
  readonly children: ParsedElement[];
  text: string;
}

class Builder implements Listener {
  root: ParsedElement | undefined;
  readonly #source: Source;
  readonly #guard: Guard | undefined;
  readonly #open: Open[] = [];

  constructor(source: Source, guard: Guard | undefined) {
    this.#source = source;
    this.#guard = guard;
  }

  open(span: Span, attributes: readonly AttributeSpan[]): void {
    const element = {
      source: this.#source,
      offset: span.start,
      name: span.name.toLowerCase(),
      attributes: readAttributes(this.#source, span, attributes),
      children: NO_CHILDREN,
      text: undefined,
      span,
    };
    this.#guard?.(element);
    this.root ??= element;
    this.#open.at(-1)?.children.push(element);
    this.#open.push({ element, children: [], text: '' });
  }

  text(text: string): void {
    const open = this.#open.at(-1);
    if (open) open.text += text;
  }

  close(): void {
    const open = this.#open.pop();
    if (!open) return;
    const { element, children, text } = open;
    if (children.length > 0) element.children = children;
    if (text.trim() !== '') element.text = { source: this.#source, offset: element.span.contentStart, value: text };
  }
}

function readAttributes(source: Source, span: Span, spans: readonly AttributeSpan[]): ReadonlyMap<string, Attribute> {
  if (spans.length === 0) return NO_ATTRIBUTES;
  const attributes = new Map<string, Attribute>();
  for (const { name, start, valueStart, valueEnd } of spans) {
    const key = name.toLowerCase();
    if (attributes.has(key)) throw malformed(source, start, `<${span.name}> has ${quote(name)} twice; remove one`);
    const typed = source.text.slice(valueStart, valueEnd);
    // A value may be wrapped over lines; a line break that is meant is written &#10;.
    const value = /[\t\r\n]/.test(typed) ? typed.replace(/[ \t\r\n]+/g, ' ') : typed;
    attributes.set(key, { source, offset: start, value: unescapeXml(value) });
  }
  return attributes;
}
