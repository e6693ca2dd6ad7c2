import type { Interval } from '../geometry/index.js';
import type { Member } from '../scene/index.js';
import { childrenNamed, type Element, textOf } from '../schema/index.js';
import type { Draft } from './draft.js';

/** A step, or a `<script>` or `<together>` that holds some. A group's time is that of its steps. */
export interface Step extends Interval {
  /** Its place in `stepsOf`, by which edits name it. */
  readonly index: number;
  readonly element: Element;
  /** The index of its group. The stage's own scripts have none. */
  readonly parent: number | undefined;
  readonly children: readonly Step[];
}

const listed = new WeakMap<Draft, readonly Step[]>();

export const isGroup = ({ element: { name } }: Step): boolean => name === 'script' || name === 'together';

/** The scripts of the stage that is being edited, and all that is in them, in file order. */
export function stepsOf(draft: Draft): readonly Step[] {
  const known = listed.get(draft);
  if (known) return known;
  const steps: Step[] = [];
  let count = 0;
  const visit = (element: Element, parent: number | undefined): Step => {
    const index = count++;
    const children = element.children.map((child) => visit(child, index));
    const { start, end } = draft.stage.timeOf(element) ?? {
      start: children.reduce((least, child) => Math.min(least, child.start), children[0]?.start ?? 0),
      end: endOf(children),
    };
    const step = { index, element, parent, children, start, end };
    steps[index] = step;
    return step;
  };
  for (const script of childrenNamed(draft.root, 'script')) visit(script, undefined);
  listed.set(draft, steps);
  return steps;
}

/** Whether any step has a thing as its actor. */
export const isDirected = (draft: Draft, member: Member): boolean =>
  stepsOf(draft).some(({ element }) => draft.things.get(textOf(element, 'actor') ?? '') === member);

export const endOf = (steps: readonly Step[]): number => steps.reduce((latest, { end }) => Math.max(latest, end), 0);

export const groupOf = (draft: Draft, { parent }: Step): Step | undefined => stepsOf(draft)[parent ?? -1];

/**
 * The script that a new step goes into, and the step there that it follows: the one with this index, or the
 * `<together>` that holds it. With no index, it is the last step of the file's last script.
 */
export function placeAfter(draft: Draft, index: number | undefined): { script?: Step; previous?: Step } {
  const steps = stepsOf(draft);
  const step =
    steps[index ?? -1] ?? steps.findLast(({ parent, element }) => parent === undefined && draft.original(element));
  const group = step && groupOf(draft, step);
  if (!step || !group) return { script: step, previous: step?.children.at(-1) };
  return group.element.name === 'script' ? { script: group, previous: step } : placeAfter(draft, group.index);
}
