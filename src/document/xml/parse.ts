import { XMLParser } from 'fast-xml-parser';
import {
  type Attribute,
  counted,
  type Element,
  LIMITS,
  messageOf,
  type Problems,
  quote,
  Source,
} from '../../schema/index.js';
import { decodeText, type Encoding } from './encoding.js';
import { unescapeXml } from './references.js';
import type { AttributeSpan, Span } from './span.js';
import { malformed, scanTags } from './tags.js';

/** An element that stands in a file, so that it can be edited in place. */
export interface ParsedElement extends Element {
  readonly span: Span;
  readonly children: readonly ParsedElement[];
}

export interface XmlFile {
  readonly source: Source;
  readonly encoding: Encoding;
  /** The offset of the first character whose bytes were not valid in the encoding. */
  readonly damagedAt: number | undefined;
  readonly root: ParsedElement;
}

/** fast-xml-parser's ordered form: each node has one key, which is `#text`, `#cdata` or its element's name. */
type Node = { '#text'?: string; '#cdata'?: Node[]; element?: Node[] };

/** The options with which fast-xml-parser gives that form, and leaves all text as it is typed. */
export const ORDERED_NODES = {
  preserveOrder: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  cdataPropName: '#cdata',
} as const;

/** Shared, since a large file has millions of elements. */
const NO_CHILDREN: readonly ParsedElement[] = [];
const NO_ATTRIBUTES: ReadonlyMap<string, Attribute> = new Map();

/** Things that people's tools leave where a scene should be. */
const NOT_SCENES: readonly (readonly [RegExp, string])[] = [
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
  const { text, encoding, damagedAt } = decodeText(bytes);
  const source = new Source(file, text);
  for (const [pattern, message] of NOT_SCENES) {
    const found = pattern.exec(text);
    if (found) throw malformed(source, found.index, message);
  }
  const elements: Unfilled[] = [];
  scanTags(source, (span, spans) => {
    const name = span.name.toLowerCase();
    const attributes = readAttributes(source, span, spans);
    const element: Unfilled = {
      source,
      offset: span.start,
      name,
      attributes,
      children: NO_CHILDREN,
      text: undefined,
      span,
      origin: undefined,
    };
    element.origin = element;
    guard?.(element);
    elements.push(element);
  });
  if (elements.length === 0) throw malformed(source, text.length, 'the file holds no element; expected <anim>');
  const root = fill(parseNodes(source).find((node) => node.element)?.element ?? [], elements.values(), source);
  if (root.name !== 'anim') {
    throw malformed(source, root.offset, `the root element is <${root.span.name}>, but expected <anim>`);
  }
  return { source, encoding, damagedAt, root };
}

/** A file's root, with a warning if some of its bytes could not be read. */
export function rootOf({ source, encoding, damagedAt, root }: XmlFile, problems: Problems): ParsedElement {
  if (damagedAt !== undefined) {
    const count = source.text.split('\ufffd').length - 1;
    const where = count === 1 ? 'here' : `here and in ${counted(count - 1, 'more place')}`;
    const message = `the file is not valid ${encoding.charset.toUpperCase()} ${where}; retype what is shown as "\ufffd", and save it as UTF-8`;
    problems.warn({ source, offset: damagedAt }, 'bad-encoding', message);
  }
  return root;
}

type Unfilled = { -readonly [Field in keyof ParsedElement]: ParsedElement[Field] };

/** Gives the next element, in document order, its children and text. */
function fill(content: readonly Node[], elements: Iterator<Unfilled, undefined>, source: Source): ParsedElement {
  const element = elements.next().value;
  if (!element) throw malformed(source, 0, 'the XML cannot be read: its tags are ambiguous');
  if (content.length === 0) return element;
  element.children = content.flatMap((node) => (node.element ? fill(node.element, elements, source) : []));
  const value = content.map((node) => node['#cdata']?.[0]?.['#text'] ?? unescapeXml(node['#text'] ?? '')).join('');
  if (value.trim() !== '') element.text = { source, offset: element.span.contentStart, value };
  return element;
}

function parseNodes(source: Source): Node[] {
  const parser = new XMLParser({
    ...ORDERED_NODES,
    ignoreAttributes: true,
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
