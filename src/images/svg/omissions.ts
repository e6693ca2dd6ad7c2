import { inheritedValue } from './cascade.js';
import { type SvgElement, textOf } from './tree.js';

const isSet = (value: string | undefined) => value !== undefined && value !== 'none';
const isStroked = (element: SvgElement) => isSet(inheritedValue(element, 'stroke'));

/** What an SVG can hold that is not drawn as its editor showed it, and what to tell its author. */
const OMISSIONS: readonly (readonly [(element: SvgElement) => boolean, string])[] = [
  [
    (element) => element.attributes.get('vector-effect') === 'non-scaling-stroke' && isStroked(element),
    'has a non-scaling stroke, which is scaled like any other; convert the stroke to a path',
  ],
  [
    (element) => element.name === 'flowRoot' && textOf(element).trim() !== '',
    'has flowed text, which is not drawn; convert it to plain text or to outlines',
  ],
  [
    ({ name, parent }) => name === 'foreignObject' && parent?.name !== 'switch',
    'has HTML in a <foreignObject>, which is not drawn; export it with plain SVG text',
  ],
  [
    ({ name }) => name === 'meshgradient' || name === 'meshGradient' || name === 'hatch',
    'has a mesh gradient or a hatch, which is not drawn; export that part as a bitmap',
  ],
  [
    ({ name, attributes }) =>
      /^(animate(Color|Motion|Transform)?|set)$/.test(name) ||
      isSet(attributes.get('animation') ?? attributes.get('animation-name')),
    'is animated, but is drawn still; use channels, or an animated GIF, WebP or PNG',
  ],
  [
    ({ attributes }) => /^(?!url\(|none$|inherit$)./.test(attributes.get('clip-path') ?? ''),
    'is clipped to a CSS shape, which is ignored; use a <clipPath>',
  ],
  [
    ({ attributes }) =>
      /fill|stroke|content|border/.test(attributes.get('transform-box') ?? '') &&
      /scale|rotate|skew|matrix/.test(attributes.get('transform') ?? ''),
    'has a transform about a "transform-box", which is ignored; give the origin in user units',
  ],
  [
    (element) => element.attributes.has('pathLength') && isSet(inheritedValue(element, 'stroke-dasharray')),
    'has dashes measured by "pathLength", which is ignored; give them in user units',
  ],
];

/** Call it after the cascade. */
export const omissionsIn = (elements: readonly SvgElement[]): string[] =>
  OMISSIONS.filter(([applies]) => elements.some(applies)).map(([, cause]) => cause);
