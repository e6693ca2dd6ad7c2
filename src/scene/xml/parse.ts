import { XMLParser } from 'fast-xml-parser';
import { type Attribute, type Element, LIMITS, messageOf, quote, Source } from '../../kit/index.js';
import { decodeText, type Encoding } from './encoding.js';
import { unescapeXml } from './references.js';
import type { Span } from './span.js';
import { malformed, scanTags } from './tags.js';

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

/** fast-xml-parser's ordered form: each node has one key, which is `#text`, `#cdata` or its element's name. */
type Node = { '#text'?: string; '#cdata'?: Node[]; element?: Node[] };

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

/** Sees each start tag before the rest of the file is read, and may throw. `read` gives it as a childless element. */
export type Guard = (name: string, read: () => Element) => void;

/** Reads a file's elements. Throws an `InputError` at the first thing that is not well-formed. */
export function parseXml(file: string, bytes: Uint8Array, guard?: Guard): XmlFile {
  const { text, encoding } = decodeText(bytes);
  const source = new Source(file, text);
  for (const [pattern, message] of IMPOSTORS) {
    const found = pattern.exec(text);
    if (found) throw malformed(source, found.index, message);
  }
  const spans = scanTags(source, (span) => {
    const name = span.name.toLowerCase();
    guard?.(name, () => ({ source, offset: span.start, name, attributes: readAttributes(source, span), children: [] }));
  }).values();

  const toElement = (content: readonly Node[]): ParsedElement => {
    const span = spans.next().value;
    if (!span) throw malformed(source, 0, 'the XML cannot be read: its tags are ambiguous');
    const children =
      content.length === 0 ? NO_CHILDREN : content.flatMap((node) => (node.element ? toElement(node.element) : []));
    const value = content.map((node) => node['#cdata']?.[0]?.['#text'] ?? unescapeXml(node['#text'] ?? '')).join('');
    return {
      source,
      offset: span.start,
      name: span.name.toLowerCase(),
      attributes: readAttributes(source, span),
      children,
      text: value.trim() === '' ? undefined : { source, offset: span.contentStart, value },
      span,
    };
  };
  const root = toElement(parseNodes(source).find((node) => node.element)?.element ?? []);
  if (root.name !== 'anim') {
    throw malformed(source, root.offset, `the root element is <${root.span.name}>, but expected <anim>`);
  }
  return { source, encoding, root };
}

function parseNodes(source: Source): Node[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: true,
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    processEntities: false,
    cdataPropName: '#cdata',
    maxNestedTags: LIMITS.nesting + 1,
    // Names come from the spans. One key for all keeps names such as "constructor" out of plain objects.
    transformTagName: (name) => (name.endsWith('/') ? 'element/' : 'element'),
  });
  try {
    return parser.parse(source.text);
  } catch (error) {
    throw malformed(source, 0, `the XML cannot be read: ${messageOf(error)}`);
  }
}

function readAttributes(source: Source, span: Span): ReadonlyMap<string, Attribute> {
  if (span.attributes.length === 0) return NO_ATTRIBUTES;
  const attributes = new Map<string, Attribute>();
  for (const { name, start, valueStart, valueEnd } of span.attributes) {
    const key = name.toLowerCase();
    if (attributes.has(key)) throw malformed(source, start, `<${span.name}> has ${quote(name)} twice; remove one`);
    const typed = source.text.slice(valueStart, valueEnd);
    // A value may be wrapped over lines; a line break that is meant is written &#10;.
    const value = /[\t\r\n]/.test(typed) ? typed.replace(/[ \t\r\n]+/g, ' ') : typed;
    attributes.set(key, { source, offset: start, value: unescapeXml(value) });
  }
  return attributes;
}
