import {
  type Box,
  IDENTITY,
  intersection,
  isEmpty,
  type Matrix,
  multiply,
  NOWHERE,
  padded,
  pathBounds,
  transformBox,
  translated,
  union,
} from '../geometry/index.js';
import { type DisplayNode, type Filter, type Group, MITER_LIMIT, type Stroke } from './tree.js';

/** Standard deviations. Beyond this, a Gaussian blur leaves nothing that 8 bits can hold. */
const BLUR_REACH = 3;

/** A box on the stage outside which a node paints nothing but antialiasing. */
export const boundsOf = (node: DisplayNode): Box => boundsUnder(node, IDENTITY);

/** The same, for a node whose ancestors have `matrix` between them. */
export function boundsUnder(node: DisplayNode, matrix: Matrix): Box {
  if (node.kind === 'marks') return matrix === IDENTITY ? node.bounds : transformBox(matrix, node.bounds);
  if (node.kind === 'shape') return transformBox(matrix, padded(pathBounds(node.path), strokeReach(node.stroke)));
  const inner = node.matrix === IDENTITY ? matrix : multiply(matrix, node.matrix);
  const content = contentBounds(node, inner);
  const filtered = node.filter ? spread(content, node.filter) : content;
  const bounds = node.mask ? intersection(filtered, boundsUnder(node.mask, inner)) : filtered;
  return isEmpty(bounds) ? NOWHERE : bounds;
}

/** What a group's children cover, before its filter and mask. `inner` includes its own matrix. */
export const contentBounds = ({ children }: Group, inner: Matrix): Box =>
  children.reduce((box, child) => union(box, boundsUnder(child, inner)), NOWHERE);

/** Stage pixels. How far from a pixel a filter looks. */
export const filterReach = ({ blur, shadow }: Filter): number =>
  BLUR_REACH * blur + (shadow ? BLUR_REACH * shadow.blur + Math.max(Math.abs(shadow.x), Math.abs(shadow.y)) : 0);

function spread(content: Box, { blur, shadow }: Filter): Box {
  const blurred = padded(content, BLUR_REACH * blur);
  return shadow ? union(blurred, translated(padded(blurred, BLUR_REACH * shadow.blur), shadow)) : blurred;
}

function strokeReach(stroke: Stroke | undefined): number {
  if (!stroke) return 0;
  return (stroke.width / 2) * (stroke.join === 'miter' ? MITER_LIMIT : stroke.cap === 'square' ? Math.SQRT2 : 1);
}
