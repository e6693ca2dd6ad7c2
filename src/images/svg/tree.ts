import { XMLParser } from 'fast-xml-parser';
import { ORDERED_NODES, unescapeXml } from '../../document/index.js';
import { escapeXml, LIMITS, MEGABYTE, messageOf } from '../../schema/index.js';

/** An SVG element. Names have no prefix, and what editors add in their own namespaces is left out. */
export interface SvgElement {
  readonly name: string;
  readonly attributes: Map<string, string>;
  readonly parent: SvgElement | undefined;
  /** Its name in Inkscape or Affinity. */
  readonly label?: string | undefined;
  children: SvgNode[];
}

export type SvgNode = SvgElement | string;

/** fast-xml-parser's ordered form: the attributes, and one more key, which is `#text`, `#cdata` or the element's name. */
type Parsed = { ':@'?: Record<string, string>; '#text'?: string; '#cdata'?: Parsed[] } & Record<string, unknown>;

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const ATTRIBUTE_MARK = '@';
const DOCTYPE = /<!DOCTYPE[^[>]*(?:\[[\s\S]*?\]\s*)?>/;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"]*)"|'([^']*)')\s*>/g;
/** Characters that entities may add to a file. */
const MOST_EXPANSION = LIMITS.fileBytes;
const MOST_NESTING = 500;

export const isElement = (node: SvgNode): node is SvgElement => typeof node !== 'string';

export const textOf = (node: SvgNode): string => (isElement(node) ? node.children.map(textOf).join('') : node);

/** An element and all that are inside it, in document order. */
export function elementsIn(element: SvgElement, found: SvgElement[] = []): SvgElement[] {
  found.push(element);
  for (const child of element.children) if (isElement(child)) elementsIn(child, found);
  return found;
}

export function createElement(name: string, attributes: Record<string, string | number>, children: SvgNode[] = []) {
  const written = Object.entries(attributes).map(([key, value]) => [key, String(value)] as const);
  return { name, attributes: new Map(written), parent: undefined, children } satisfies SvgElement;
}

/** Throws an `Error` with the cause if the text is not well-formed. */
export function parseSvg(text: string): SvgElement | undefined {
  const parser = new XMLParser({
    ...ORDERED_NODES,
    ignoreAttributes: false,
    attributeNamePrefix: ATTRIBUTE_MARK,
    maxNestedTags: MOST_NESTING,
  });
  const expanded = withoutDoctype(text).trimStart();
  let nodes: Parsed[];
  try {
    nodes = parser.parse(expanded, true);
  } catch (error) {
    if (!/<\/(?:[\w.-]+:)?svg\s*>/.test(text)) throw new Error('the file ends before </svg>; it seems to be truncated');
    const [, cause = messageOf(error), line] = /^(.*?)\.?:(\d+):\w+$/s.exec(messageOf(error)) ?? [];
    throw new Error(`it is not well-formed XML${line ? ` on line ${line}` : ''}: ${cause}`);
  }
  return nodes.flatMap((node) => convert(node, undefined, new Map())).find(isElement);
}

/** Illustrator writes namespaces and styles as entities of the document type. Lines keep their numbers. */
function withoutDoctype(text: string): string {
  const [doctype] = DOCTYPE.exec(text) ?? [];
  if (doctype === undefined) return text;
  const entities = new Map<string, string>();
  let room = MOST_EXPANSION;
  const expand = (source: string) =>
    source.replace(/&([\w.-]+);/g, (whole, name: string) => {
      const value = entities.get(name) ?? whole;
      room -= value.length - whole.length;
      if (room < 0) throw new Error(`its entities expand to over ${MOST_EXPANSION / MEGABYTE} MB`);
      return value;
    });
  for (const [, name = '', double, single = ''] of doctype.matchAll(ENTITY))
    entities.set(name, expand(double ?? single));
  return expand(text.replace(doctype, () => doctype.replace(/[^\n]/g, '')));
}

function convert(node: Parsed, parent: SvgElement | undefined, outer: ReadonlyMap<string, string>): SvgNode[] {
  if (node['#cdata']) return [node['#cdata'][0]?.['#text'] ?? ''];
  if (node['#text'] !== undefined) return [unescapeXml(node['#text'])];
  const tag = Object.keys(node).find((key) => key !== ':@') ?? '';
  const attributes = new Map<string, string>();
  let namespaces = outer;
  let label: string | undefined;
  for (const [key, raw] of Object.entries(node[':@'] ?? {})) {
    const [name, value] = [key.slice(ATTRIBUTE_MARK.length), unescapeXml(raw.replace(/[\t\r\n]/g, ' '))];
    if (/^xmlns(:|$)/.test(name)) namespaces = new Map(namespaces).set(name.slice('xmlns:'.length), value);
    else if (!name.includes(':') || name === 'xml:space') attributes.set(name, value);
    else if (name.endsWith(':href') && !attributes.has('href')) attributes.set('href', value);
    else if (name.endsWith(':label') || name === 'serif:id') label = value;
  }
  const colon = tag.indexOf(':');
  // A file that declares no namespace is taken for SVG, as it is inside a web page.
  const namespace = colon < 0 ? namespaces.get('') || SVG_NAMESPACE : namespaces.get(tag.slice(0, colon));
  if (namespace !== SVG_NAMESPACE) return [];
  const element: SvgElement = { name: tag.slice(colon + 1), attributes, parent, label, children: [] };
  element.children = (node[tag] as Parsed[]).flatMap((child) => convert(child, element, namespaces));
  return [element];
}

/** `rewrite` may give another value for an attribute, or `undefined` to leave it out. */
export function serialize(node: SvgNode, rewrite: (name: string, value: string) => string | undefined): string {
  if (!isElement(node)) return escapeXml(node);
  let markup = `<${node.name}`;
  for (const [name, value] of node.attributes) {
    const written = rewrite(name, value);
    if (written !== undefined) markup += ` ${name}="${escapeXml(written)}"`;
  }
  return `${markup}>${node.children.map((child) => serialize(child, rewrite)).join('')}</${node.name}>`;
}
