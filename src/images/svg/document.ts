import { decodeText } from '../../document/index.js';
import type { Size } from '../../geometry/index.js';
import { quote } from '../../schema/index.js';
import { applyStyles, inheritedValue } from './cascade.js';
import { omissionsIn } from './omissions.js';
import { DEFAULT_SIZE, sizeOf } from './size.js';
import { type Declaration, Stylesheet } from './stylesheet.js';
import { elementsIn, isElement, parseSvg, type SvgElement } from './tree.js';

/** An SVG file in the plain form that resvg draws, and what it needs from outside. Its size is in pixels. */
export interface SvgDocument extends Size {
  readonly root: SvgElement;
  /** What each `<image>` and `<feImage>` shows: a path or a URL. */
  readonly images: ReadonlySet<string>;
  /** The other files that a `<use>` points into. */
  readonly borrowed: ReadonlySet<string>;
  /** The characters that are drawn, by their `font-family`. */
  readonly texts: ReadonlyMap<string, string>;
  readonly fontFaces: readonly (readonly Declaration[])[];
  /** What will not be drawn as its author meant, each as the end of a sentence about the image. */
  readonly omissions: readonly string[];
}

const UNDRAWN = new Set(['style', 'script', 'metadata', 'title', 'desc']);
const ONLY_IN_STYLE = ['mix-blend-mode', 'isolation', 'font-kerning'];
const TEXTUAL = new Set(['text', 'tspan', 'textPath', 'a']);

/** Gives nothing if the bytes are not an SVG, and throws an `Error` with the cause if they are a broken one. */
export function readSvg(bytes: Uint8Array): SvgDocument | undefined {
  const { text } = decodeText(bytes);
  const root = /^\s*</.test(text) && /<([\w.-]+:)?svg[\s/>]/.test(text) ? parseSvg(text) : undefined;
  if (root?.name !== 'svg') return undefined;
  const sheet = new Stylesheet(root);
  const skipped = applyStyles(root, sheet);
  const size = sizeOf(root);
  const contents = contentsOf(drawnElements(root));
  const omissions = [
    ...(size
      ? []
      : [`has no size or viewBox, so it is cut to ${DEFAULT_SIZE.width}x${DEFAULT_SIZE.height}, as in a browser`]),
    ...contents.omissions,
    ...skipped
      .slice(0, 1)
      .map((declaration) => `has the CSS ${quote(declaration)}, which is ignored; give a plain value`),
  ];
  const { width, height } = size ?? DEFAULT_SIZE;
  for (const element of elementsIn(root)) adapt(element);
  return { width, height, root, ...contents, fontFaces: sheet.fontFaces, omissions };
}

/** What some elements need from outside, and what of them is not drawn. */
export function contentsOf(elements: readonly SvgElement[]) {
  const linksOf = (...names: string[]) =>
    elements.flatMap(({ name, attributes }) => {
      const href = attributes.get('href') ?? '';
      return names.includes(name) && /^\s*[^\s#]/.test(href) ? href : [];
    });
  const [images, borrowed] = [new Set(linksOf('image', 'feImage')), new Set(linksOf('use'))];
  return { images, borrowed, texts: textsIn(elements), omissions: omissionsIn(elements) };
}

/** Says in resvg's way what it would not understand otherwise. */
function adapt({ name, attributes }: SvgElement): void {
  const styles = ONLY_IN_STYLE.flatMap((key) => (attributes.has(key) ? `${key}:${attributes.get(key)}` : []));
  if (styles.length > 0) attributes.set('style', styles.join(';'));
  if (attributes.get('white-space')?.startsWith('pre')) attributes.set('xml:space', 'preserve');
  // draw.io puts a notice for viewers without HTML behind such an element. Its labels have plain text as well.
  const isHtmlTest = name === 'g' && attributes.get('requiredFeatures')?.endsWith('#Extensibility');
  if (isHtmlTest) attributes.delete('requiredFeatures');
}

/** Removes what is never drawn, and lists what is left, but for hidden layers. */
function drawnElements(root: SvgElement): SvgElement[] {
  const hidden = new Set<SvgElement | undefined>();
  for (const element of elementsIn(root)) {
    element.children = element.children.filter((child) => !isElement(child) || !UNDRAWN.has(child.name));
    if (element.attributes.get('display') === 'none' || hidden.has(element.parent)) hidden.add(element);
  }
  const all = elementsIn(root);
  // A <use> can show what is in a hidden layer.
  const used = new Set(all.map(({ attributes }) => attributes.get('href')));
  const isUsed = (element: SvgElement | undefined): boolean =>
    element !== undefined && (used.has(`#${element.attributes.get('id')}`) || isUsed(element.parent));
  return all.filter((element) => !hidden.has(element) || isUsed(element));
}

function textsIn(elements: readonly SvgElement[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const element of elements.filter(({ name }) => TEXTUAL.has(name))) {
    const own = element.children
      .filter((child) => !isElement(child))
      .join('')
      .trim();
    const family = inheritedValue(element, 'font-family') ?? '';
    if (own !== '') texts.set(family, (texts.get(family) ?? '') + own);
  }
  return texts;
}
