import { clamp, type Pose } from '../../geometry/index.js';
import { REACH, type Tally } from './tally.js';
import { shows } from './tracer.js';

/** A group that counted for more would drown the rest of a frame's sums. */
const MOST_MAGNIFIED = 1e4;

export interface TracedMarks {
  readonly name: string;
  readonly onScreen: Pose & { readonly opacity: number };
  readonly isOverlay: boolean;
  readonly tally: Tally;
  readonly marks: number;
}

export interface TracedGroup {
  readonly name: string;
  readonly opacity: number;
  readonly children: readonly Traced[];
  /** Of its matrix, blend and filter, and of whether it has a mask. Missing if it has none of them. */
  readonly effects: Tally | undefined;
  readonly mask: Traced | undefined;
}

/** A node of a frame's display tree, with a tally in place of its marks. */
export type Traced = TracedMarks | TracedGroup;

export const isMarks = (node: Traced): node is TracedMarks => 'tally' in node;

/** `fade` is the opacity of the nodes' group. Returns how many marks they hold. */
export function addToWhole(whole: Tally, nodes: readonly Traced[], fade: number): number {
  let marks = 0;
  for (const node of nodes) {
    if (!isMarks(node)) {
      if (!shows(node.opacity)) continue;
      if (node.effects) whole.include(node.effects);
      if (node.mask) addToWhole(whole, [node.mask], 1);
      const inside = addToWhole(whole, node.children, fade * Math.min(1, node.opacity));
      // This marks where an effect, or the fade of several things as one, ends.
      if (node.effects) whole.mix(node.children.length);
      else if (!node.children.every(isMarks)) whole.add((1 - node.opacity) * REACH * node.children.length);
      marks += inside;
    } else if (node.marks > 0) {
      whole.addPose(node.onScreen);
      // The children of one group fade as one, and those of two show through each other: so the first is marked.
      whole.add((marks === 0 ? fade : fade * fade) * REACH);
      whole.add(Math.min(1, node.onScreen.opacity) * REACH);
      whole.include(node.tally, clamp(Math.abs(node.onScreen.scale), 1, MOST_MAGNIFIED));
      marks += node.marks;
    }
  }
  return marks;
}

/** The groups that show, by the thing or shot that made them. A mask that several things use counts once. */
export function groupsByName(nodes: readonly Traced[], found = new Map<string, TracedGroup[]>()) {
  for (const node of nodes) {
    if (isMarks(node) || !shows(node.opacity)) continue;
    if (!found.get(node.name)?.push(node)) found.set(node.name, [node]);
    groupsByName(node.children, found);
    if (node.mask && !found.has(node.mask.name)) groupsByName([node.mask], found);
  }
  return found;
}
