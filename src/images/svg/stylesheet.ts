import { compile as compileSelector, type Options } from 'css-select';
import { parse as parseSelector, type Selector } from 'css-what';
import { type Element as CssNode, compile } from 'stylis';
import { elementsIn, isElement, type SvgElement, type SvgNode, textOf } from './tree.js';

export interface Declaration {
  readonly property: string;
  readonly value: string;
  readonly important: boolean;
}

interface Rule {
  readonly matches: (element: SvgElement) => boolean;
  readonly specificity: number;
  /** Its place in the sheet. */
  readonly order: number;
  readonly declarations: readonly Declaration[];
}

/** The weights of an id and of a class in a selector's specificity. An element's name has a weight of 1. */
const [ID, CLASS] = [1e6, 1e3];
/** A picture is shown on a screen, in the light scheme. Rules for other media, widths or schemes are left out. */
const OUR_MEDIA = /^(only )?(all|screen|(screen and )?\(prefers-color-scheme: ?light\))$/i;

const adapter: NonNullable<Options<SvgNode, SvgElement>['adapter']> = {
  isTag: isElement,
  getAttributeValue: (element, name) => element.attributes.get(name),
  hasAttrib: (element, name) => element.attributes.has(name),
  getName: (element) => element.name,
  getParent: (element) => element.parent ?? null,
  getChildren: (node) => (isElement(node) ? node.children : []),
  getSiblings: (node) => (isElement(node) && node.parent?.children) || [node],
  getText: textOf,
  removeSubsets: (nodes) => nodes,
};

/** The `<style>` elements of an SVG. */
export class Stylesheet {
  /** The declarations of each `@font-face`. */
  readonly fontFaces: (readonly Declaration[])[] = [];
  /** By the class or id that their subject must have, or else under `*`. Illustrator writes thousands of classes. */
  readonly #rules = new Map<string, Rule[]>();
  #count = 0;

  constructor(root: SvgElement) {
    for (const element of elementsIn(root)) {
      const isCss = element.name === 'style' && /^(text\/css)?$/i.test(element.attributes.get('type') ?? '');
      if (isCss) this.#read(compile(textOf(element)));
    }
  }

  /** What the sheet and an element's `style` attribute declare for it, from the weakest to the strongest. */
  declarationsFor(element: SvgElement): Declaration[] {
    const { attributes } = element;
    const classes = attributes.get('class')?.split(/\s+/) ?? [];
    const all = [...new Set(['*', `#${attributes.get('id')}`, ...classes.map((name) => `.${name}`)])]
      .flatMap((key) => this.#rules.get(key) ?? [])
      .filter((rule) => rule.matches(element))
      .sort((one, other) => one.specificity - other.specificity || one.order - other.order)
      .flatMap((rule) => rule.declarations)
      .concat(declarationsIn(compile(attributes.get('style') ?? '')));
    return [...all.filter(({ important }) => !important), ...all.filter(({ important }) => important)];
  }

  #read(nodes: readonly CssNode[]): void {
    for (const { type, props, children } of nodes) {
      if (typeof children === 'string' || typeof props === 'string') continue;
      if (type === 'rule') for (const selector of props) this.#add(selector, declarationsIn(children));
      else if (type === '@font-face') this.fontFaces.push(declarationsIn(children));
      else if (type === '@media' && props.some((query) => OUR_MEDIA.test(query))) this.#read(children);
      else if (type === '@layer') this.#read(children);
    }
  }

  #add(selector: string, declarations: readonly Declaration[]): void {
    try {
      const [tokens = []] = parseSelector(selector);
      const [key, specificity] = [keyOf(tokens), specificityOf(tokens)];
      const matches = compileSelector<SvgNode, SvgElement>([tokens], { adapter, xmlMode: true });
      const rules = this.#rules.get(key) ?? [];
      rules.push({ matches, specificity, order: this.#count++, declarations });
      this.#rules.set(key, rules);
    } catch {
      // As in a browser, a selector that is not understood matches nothing.
    }
  }
}

function declarationsIn(nodes: readonly CssNode[]): Declaration[] {
  return nodes.flatMap(({ type, props, children }) => {
    if (type !== 'decl' || typeof props !== 'string' || typeof children !== 'string') return [];
    const value = children.replace(/\s*!\s*important\s*$/i, '');
    const property = props.startsWith('--') ? props : props.toLowerCase();
    return { property, value: value.trim(), important: value !== children };
  });
}

function keyOf(tokens: readonly Selector[]): string {
  const last = tokens.at(-1);
  if (last?.type !== 'attribute') return '*';
  if (last.name === 'class' && last.action === 'element') return `.${last.value}`;
  return last.name === 'id' && last.action === 'equals' ? `#${last.value}` : '*';
}

function specificityOf(tokens: readonly Selector[]): number {
  const weightOf = (token: Selector): number => {
    if (token.type === 'attribute') return token.name === 'id' && token.ignoreCase === 'quirks' ? ID : CLASS;
    if (token.type !== 'pseudo') return token.type === 'tag' ? 1 : 0;
    if (token.name === 'where') return 0;
    return Array.isArray(token.data) ? Math.max(...token.data.map(specificityOf)) : CLASS;
  };
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}
