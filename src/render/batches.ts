import { type DisplayNode, groupOf, type View } from '../drawing/index.js';
import { type Box, NOWHERE, union } from '../geometry/index.js';
import { areaOf, RUN_COST, type Step } from './plan.js';

/** In pictures. The sprites of one stretch of shapes may cover this much before the shapes are painted together. */
const MOST_COVERED = 16;

/**
 * Each shape is a sprite as large as its box, which pays while they are few, since only those that change are painted
 * again. Hundreds of long lines would take gigabytes, so such a stretch becomes one sprite, with whatever lies among
 * them. Steps with effects keep their own.
 */
export function batchShapes(steps: readonly Step[], view: View): readonly Step[] {
  const most = MOST_COVERED * view.width * view.height;
  if (costOf(steps) <= most) return steps;
  const stretches: Step[][] = [[]];
  for (const step of steps) {
    if (isPlain(step)) stretches.at(-1)?.push(step);
    else stretches.push([step.kind === 'fade' ? { ...step, steps: batchShapes(step.steps, view) } : step], []);
  }
  return stretches.flatMap((stretch) => {
    if (!stretch.every(isPlain) || costOf(stretch) <= most) return stretch;
    const hasSprite = (step: Step) => costOf([step]) > 0;
    const [start, end] = [stretch.findIndex(hasSprite), stretch.findLastIndex(hasSprite) + 1];
    return [...stretch.slice(0, start), joined(stretch.slice(start, end)), ...stretch.slice(end)];
  });
}

/** In pixels that are read back. */
const costOf = (steps: readonly Step[]): number =>
  steps.reduce(
    (sum, step) =>
      sum + (step.kind === 'marks' ? 0 : step.kind === 'fade' ? costOf(step.steps) : areaOf(step.box) + RUN_COST),
    0,
  );

const isPlain = (step: Step): boolean =>
  step.kind === 'marks' ||
  (step.kind === 'fade' ? step.steps.every(isPlain) : step.blend === 'normal' && !hasEffect(step.node));

const hasEffect = (node: DisplayNode): boolean =>
  node.kind === 'group' && (node.blend !== 'normal' || !!node.mask || !!node.filter || node.children.some(hasEffect));

function joined(steps: readonly Step[]): Step {
  const boxes = steps.flatMap((step) => (step.kind === 'marks' ? step.pieces.map(({ box }) => box) : step.box));
  const box = boxes.reduce<Box>((all, one) => union(all, one), NOWHERE);
  return {
    kind: 'replay',
    name: '',
    node: groupOf('', steps.map(nodeOf)),
    opacity: 1,
    blend: 'normal',
    box,
    lineage: {},
  };
}

function nodeOf(step: Step): DisplayNode {
  if (step.kind === 'marks') return step.marks;
  return groupOf(step.name, step.kind === 'fade' ? step.steps.map(nodeOf) : [step.node], { opacity: step.opacity });
}
