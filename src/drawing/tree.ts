import type { Matrix, Path, Point, Size } from '../geometry/index.js';
import { IDENTITY } from '../geometry/index.js';
import type { Marks } from './marks.js';

/**
 * One frame as plain data, in stage coordinates. Equal trees give equal pixels. Hashing and equality walk whatever
 * fields there are, so a new field needs no code there. Colours are `#rrggbb` or `#rrggbbaa`.
 */
export interface DisplayTree extends Size {
  readonly background: string;
  /** Back to front. */
  readonly children: readonly DisplayNode[];
}

export type DisplayNode = Group | Shape | Marks;

/** These have the names and meanings that they have in CSS. */
export const BLEND_MODES = [
  'normal',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
  'hue',
  'saturation',
  'color',
  'luminosity',
] as const;

export type BlendMode = (typeof BLEND_MODES)[number];

/**
 * Nodes that are moved, filtered, masked, faded and blended as one, in that order. A group that is only moved is no
 * barrier: its children blend with what is under it.
 */
export interface Group {
  readonly kind: 'group';
  /** Of the thing that drew it. No name changes a pixel. */
  readonly name: string;
  /** From the coordinates of its children and its mask to those of its parent. */
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly blend: BlendMode;
  /** The group shows only as far as this is opaque. */
  readonly mask: DisplayNode | undefined;
  readonly filter: Filter | undefined;
  readonly children: readonly DisplayNode[];
}

/** Its steps apply in this order. Lengths are in stage pixels, whatever the matrices. */
export interface Filter {
  /** A wash over the group's own pixels. */
  readonly tint: string | undefined;
  /** A Gaussian's standard deviation. */
  readonly blur: number;
  readonly shadow: Shadow | undefined;
}

/** `x` and `y` are its offset, and `blur` is a standard deviation. */
export interface Shadow extends Point {
  readonly blur: number;
  readonly color: string;
}

/** A path that is filled, and then stroked. */
export interface Shape {
  readonly kind: 'shape';
  readonly name: string;
  readonly path: Path;
  readonly fillRule: 'nonzero' | 'evenodd';
  readonly fill: Paint | undefined;
  readonly stroke: Stroke | undefined;
}

export interface Stroke {
  readonly paint: Paint;
  readonly width: number;
  readonly cap: 'butt' | 'round' | 'square';
  readonly join: 'miter' | 'round' | 'bevel';
  /** The lengths of dashes and gaps, by turns. Empty for a solid line. */
  readonly dashes: readonly number[];
  readonly dashOffset: number;
}

/** A mitre is cut off when it would be longer than this many widths, as in SVG. */
export const MITER_LIMIT = 4;

export type Paint = string | Gradient;

/** In the shape's coordinates. A linear one runs from `from` to `to`; a radial one is centred on `from`, and reaches `to`. */
export interface Gradient {
  readonly kind: 'linear' | 'radial';
  readonly from: Point;
  readonly to: Point;
  /** Offsets rise from 0 to 1. */
  readonly stops: readonly { readonly offset: number; readonly color: string }[];
}

export type GroupStyle = Partial<Omit<Group, 'kind' | 'name' | 'children'>>;

export function groupOf(name: string, children: readonly DisplayNode[], style: GroupStyle = {}): Group {
  const { matrix = IDENTITY, opacity = 1, blend = 'normal', mask, filter } = style;
  return { kind: 'group', name, matrix, opacity, blend, mask, filter, children };
}

export const filledPath = (name: string, path: Path, fill: Paint, fillRule: Shape['fillRule'] = 'nonzero'): Shape => ({
  kind: 'shape',
  name,
  path,
  fillRule,
  fill,
  stroke: undefined,
});

/** Every image and font that some nodes draw with. */
export function assetsOf({ children }: Pick<Group, 'children'>, found = new Set<string>()): Set<string> {
  for (const node of children) {
    if (node.kind === 'marks') for (const asset of node.assets) found.add(asset);
    if (node.kind === 'group') assetsOf({ children: node.mask ? [node.mask, ...node.children] : node.children }, found);
  }
  return found;
}
