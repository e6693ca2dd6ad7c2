import { didYouMean } from './names.js';
import type { Problems } from './problems.js';
import type { Place } from './source.js';
import { badValue, type ValueType } from './values.js';

/** An attribute as it was typed. Its place is in the file that it came from, which a cast may change. */
export interface Attribute extends Place {
  readonly value: string;
}

/** An element of a scene. Element and attribute names are in lower case. */
export interface Element extends Place {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly children: readonly Element[];
  /** The text directly inside it, with `\n` for line ends, and the place where its content starts. */
  readonly text?: Attribute | undefined;
  /** The element of a file that this is, or is a changed copy of. One that a pass has made up has none. */
  readonly origin?: Element | undefined;
}

export interface AttributeSpec<Value = unknown> {
  readonly type: ValueType<Value>;
  /** A sentence for the reference and for editors. */
  readonly doc: string;
  readonly required?: true;
  /** As it would be typed. */
  readonly default?: string;
}

export type AttributeSpecs = Readonly<Record<string, AttributeSpec>>;

/** The one description of an element. It drives the reader, its messages, the XML Schema and the reference page. */
export interface ElementSpec<Attributes extends AttributeSpecs = AttributeSpecs> {
  readonly doc: string;
  readonly attributes: Attributes;
  /** A function, because an element may hold its own kind. */
  readonly children?: () => Readonly<Record<string, ElementSpec>>;
  /** What text inside it means, if it takes any. */
  readonly text?: string;
}

/** An element's attributes, parsed. */
export type Values<Attributes extends AttributeSpecs> = {
  readonly [Name in keyof Attributes]: Attributes[Name] extends AttributeSpec<infer Value>
    ? Attributes[Name] extends { required: true } | { default: string }
      ? Value
      : Value | undefined
    : never;
};

/** What reading any element needs. */
export interface ParseContext {
  readonly problems: Problems;
  /** The movie's rate, for frames typed as seconds. */
  readonly fps: number;
}

/** Describes an element, keeping the types of its attributes. */
export const defineElement = <const Attributes extends AttributeSpecs>(spec: ElementSpec<Attributes>) => spec;

export const textOf = (element: Element, attribute: string): string | undefined =>
  element.attributes.get(attribute)?.value.trim();

/** Where to point a message about an attribute: at it, or at its element if it is not there. */
export const placeOf = (element: Element, attribute: string): Place => element.attributes.get(attribute) ?? element;

export const childrenNamed = (element: Element, name: string): Element[] =>
  element.children.filter((child) => child.name === name);

/**
 * Parses an element's attributes and reports whatever its description does not allow, unknown children included.
 * A bad value reads as its default, so that reading can go on. Returns undefined if a required one is unusable.
 */
export function readElement<Attributes extends AttributeSpecs>(
  element: Element,
  spec: ElementSpec<Attributes>,
  { problems, fps }: ParseContext,
): Values<Attributes> | undefined {
  warnOfUnknownContent(element, spec, problems);
  const values: Record<string, unknown> = {};
  let usable = true;
  for (const name in spec.attributes) {
    const { type, required, default: fallback } = spec.attributes[name] as AttributeSpec;
    const given = element.attributes.get(name);
    const value = given && type.parse(given.value.trim(), fps);
    if (given && value === undefined) {
      problems.error(given, 'bad-value', badValue(`"${name}" of <${element.name}>`, given.value, type));
    } else if (!given && required) {
      problems.error(element, 'missing-attribute', `<${element.name}> needs "${name}": ${type.expected}`);
    }
    if (required && value === undefined) usable = false;
    values[name] = value ?? (fallback === undefined ? undefined : type.parse(fallback, fps));
  }
  return usable ? (values as Values<Attributes>) : undefined;
}

function warnOfUnknownContent(element: Element, spec: ElementSpec, problems: Problems): void {
  for (const [name, attribute] of element.attributes) {
    if (problems.isFull('unknown-attribute')) break;
    if (Object.hasOwn(spec.attributes, name) || /^(xmlns(:|$)|xsi:|xml:)/.test(name)) continue;
    const advice = didYouMean(name, Object.keys(spec.attributes));
    problems.warn(attribute, 'unknown-attribute', `<${element.name}> has no attribute "${name}"${advice}`);
  }
  if (element.text && spec.text === undefined) {
    problems.warn(element.text, 'unknown-element', `<${element.name}> takes no text; put a remark in <!-- and -->`);
  }
  if (element.children.length === 0) return;
  const known = spec.children?.() ?? {};
  for (const child of element.children) {
    if (problems.isFull('unknown-element')) break;
    if (Object.hasOwn(known, child.name)) continue;
    const advice = didYouMean(child.name, Object.keys(known));
    problems.warn(child, 'unknown-element', `<${element.name}> cannot hold <${child.name}>${advice}`);
  }
}

export const nameOf = (element: Element): string => textOf(element, 'name') ?? '';
