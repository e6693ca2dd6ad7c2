import {
  type BlendMode,
  boundsOf,
  boxOfSize,
  type DisplayNode,
  type Group,
  groupOf,
  isStrokedOrText,
  type Marks,
  markBounds,
  markEnd,
  paintsAlike,
  pixelBox,
  pixelsWithin,
  type View,
} from '../drawing/index.js';
import { type Box, isEmpty, multiply, union } from '../geometry/index.js';

// Turns a display tree into the steps by which the compositor paints it. Equal nodes give equal steps.

/** Names pixels that are kept from frame to frame. A step shares it with the equal step of the frame before. */
type Lineage = object | undefined;

/** Marks that are composited as one: an image, a plain fill, or a run of lines, outlined shapes and text that Skia draws. */
export interface Piece {
  readonly isRun: boolean;
  /** Its place in the numbers of its node. */
  readonly start: number;
  end: number;
  /** In the picture's pixels. */
  box: Box;
  lineage: Lineage;
}

export interface MarksStep {
  readonly kind: 'marks';
  readonly name: string;
  readonly marks: Marks;
  readonly pieces: readonly Piece[];
}

/** A group that does nothing but fade. Its steps are put together on a sheet of their own. */
export interface FadeStep {
  readonly kind: 'fade';
  readonly name: string;
  readonly opacity: number;
  readonly steps: readonly Step[];
  readonly box: Box;
}

/** Any other node. The reference painter makes a sprite of it, which is kept while only its opacity and blend change. */
export interface ReplayStep {
  readonly kind: 'replay';
  readonly name: string;
  readonly node: DisplayNode;
  readonly opacity: number;
  readonly blend: BlendMode;
  readonly box: Box;
  lineage: object;
}

export type Step = MarksStep | FadeStep | ReplayStep;

/** How deep fades may lie in each other before the inner ones are replayed. */
export const MOST_FADES = 2;
/** Pixels. Reading back this many more costs about as much as starting another run. */
export const RUN_COST = 128 * 128;
/** As a share of the picture. In a larger group, one small shape that changed would cost too much. */
const LARGEST_CLUSTER = 0.25;
const PLAIN = groupOf('', []);

export const blends = (step: Step): boolean => step.kind === 'replay' && step.blend !== 'normal';

/** Back to front, without what is out of view. */
export function planSteps(nodes: readonly DisplayNode[], view: View, fadesLeft = MOST_FADES): Step[] {
  return nodes.flatMap((node) => {
    if (node.kind !== 'marks') return node.kind === 'group' ? planGroup(node, view, fadesLeft) : replayed(node, view);
    const pieces = piecesOf(node, view);
    return pieces.length === 0 ? [] : { kind: 'marks', name: node.name, marks: node, pieces };
  });
}

function planGroup(group: Group, view: View, fadesLeft: number): Step[] {
  const { name, opacity, children, matrix } = group;
  // A group with any field that this code does not know is replayed.
  if (paintsAlike(group, PLAIN, ['opacity', 'children'])) {
    if (opacity >= 1) return planSteps(children, view, fadesLeft);
    const steps = fadesLeft > 0 ? planSteps(children, view, fadesLeft - 1) : undefined;
    if (steps && !steps.some(blends))
      return [{ kind: 'fade', name, opacity, steps, box: pixelBox(boundsOf(group), view) }];
  } else if (paintsAlike(group, PLAIN, ['matrix', 'children'])) {
    if (isCluster(group, view)) return replayed(group, view);
    // Each child is replayed alone, since one of them may blend with what is under the group.
    return children.flatMap((child) => {
      if (child.kind !== 'group') return replayed(groupOf(child.name, [child], { matrix }), view);
      return planGroup({ ...child, matrix: multiply(matrix, child.matrix) }, view, fadesLeft);
    });
  }
  return replayed({ ...group, opacity: 1, blend: 'normal' }, view, group);
}

/**
 * Whether a group is shapes that lie close together, as those of a face do. They move as one, so one sprite serves them
 * all, and each sprite costs a canvas and a readback.
 */
function isCluster(group: Group, view: View): boolean {
  if (group.children.length < 2 || !isOnlyShapes(group)) return false;
  const area = areaOf(pixelBox(boundsOf(group), view));
  if (area > LARGEST_CLUSTER * view.width * view.height) return false;
  let apart = 0;
  return group.children.some((child) => {
    const box = pixelBox(boundsOf({ ...group, children: [child] }), view);
    apart += isEmpty(box) ? 0 : areaOf(box) + RUN_COST;
    return apart >= area;
  });
}

const isOnlyShapes = (node: DisplayNode): boolean =>
  node.kind === 'shape' ||
  (node.kind === 'group' && paintsAlike(node, PLAIN, ['matrix', 'children']) && node.children.every(isOnlyShapes));

function replayed(node: DisplayNode, view: View, { opacity, blend }: Group = PLAIN): Step[] {
  const box = pixelBox(boundsOf(node), view);
  return isEmpty(box) ? [] : [{ kind: 'replay', name: node.name, node, opacity, blend, box, lineage: {} }];
}

export const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

function piecesOf({ numbers }: Marks, view: View): Piece[] {
  const pieces: Piece[] = [];
  const picture = boxOfSize(view);
  let run: Piece | undefined;
  for (let start = 0, end = 0; start < numbers.length; start = end) {
    end = markEnd(numbers, start);
    const box = pixelsWithin(markBounds(numbers, start), view.scale, picture);
    const isRun = isStrokedOrText(numbers, start);
    if (!isRun) run = undefined;
    if (isEmpty(box)) continue;
    const joined = run && union(run.box, box);
    if (run && joined && areaOf(joined) <= areaOf(run.box) + areaOf(box) + RUN_COST) {
      run.end = end;
      run.box = joined;
      continue;
    }
    const piece = { isRun, start, end, box, lineage: undefined };
    pieces.push(piece);
    if (isRun) run = piece;
  }
  return pieces;
}

/** The nodes that some steps paint. */
export const nodesOf = (steps: readonly Step[]): DisplayNode[] =>
  steps.flatMap((step) =>
    step.kind === 'fade' ? nodesOf(step.steps) : step.kind === 'marks' ? step.marks : step.node,
  );
