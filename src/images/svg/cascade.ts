import { expandShorthand, GEOMETRY, PRESENTATION, plainValue, STYLE_ONLY } from './properties.js';
import type { Stylesheet } from './stylesheet.js';
import { elementsIn, type SvgElement } from './tree.js';

/** An innermost `var()`. Its fallback may hold one level of brackets, as a colour does. */
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)/g;
/** How deep variables may refer to each other, and how long a value they may make. */
const [MOST_DEPTH, MOST_LENGTH] = [16, 4096];
/** Values that are right in a browser, and that nothing here turns into plain SVG. */
const MODERN = /\b(color|color-mix|(ok)?(lab|lch)|hwb|calc|min|max|clamp|perspective|\w+3d|rotate[XYZ])\(|translate.*%/;

type Variables = ReadonlyMap<string, string>;

/**
 * Writes the outcome of the CSS cascade into each element's attributes, since resvg knows only a little CSS. Returns
 * the declarations that it had to pass over.
 */
export function applyStyles(root: SvgElement, sheet: Stylesheet): string[] {
  // Selectors must see the attributes as they were written.
  const declared = elementsIn(root).map((element) => [element, sheet.declarationsFor(element)] as const);
  const scopes = new Map<SvgElement | undefined, Variables>();
  const skipped = new Set<string>();
  for (const [element, declarations] of declared) {
    const { name, attributes } = element;
    const inherited = scopes.get(element.parent) ?? new Map();
    const own = declarations.flatMap(({ property, value }) =>
      property.startsWith('--') ? [[property, value] as const] : [],
    );
    const variables = own.length === 0 ? inherited : new Map([...inherited, ...own]);
    scopes.set(element, variables);
    const written = [...attributes].filter(([key]) => PRESENTATION.has(key));
    for (const key of [...attributes.keys()]) {
      if (PRESENTATION.has(key) || STYLE_ONLY.has(key) || key === 'style' || key === 'class') attributes.delete(key);
    }
    const all = [...written, ...declarations.map(({ property, value }) => [property, value] as const)];
    for (const [property, value] of all.flatMap(([key, text]) => expandShorthand(key, substitute(text, variables)))) {
      if (!PRESENTATION.has(property) && !STYLE_ONLY.has(property) && !GEOMETRY[name]?.has(property)) continue;
      const plain = plainValue(property, value.trim());
      if (plain) attributes.set(property, plain);
      // Figma writes a plain colour, and then the same in a wider gamut.
      else if (MODERN.test(value) && !attributes.has(property)) skipped.add(`${property}: ${value}`);
    }
  }
  return [...skipped];
}

function substitute(value: string, variables: Variables): string {
  let text = value;
  for (let depth = 0; depth < MOST_DEPTH && text.includes('var(') && text.length < MOST_LENGTH; depth++) {
    text = text.replace(VARIABLE, (_, name: string, fallback = '') => variables.get(name) ?? fallback);
  }
  return text;
}

/** A property as an element has it, by itself or from its ancestors. Call it after `applyStyles`. */
export function inheritedValue(element: SvgElement | undefined, property: string): string | undefined {
  const value = element?.attributes.get(property);
  return element && (value === undefined || value === 'inherit') ? inheritedValue(element.parent, property) : value;
}
