import {
  type Changes,
  commentsIn,
  cutElement,
  deleteElement,
  insertChildren,
  leadOf,
  type NewElement,
  type Patch,
  patchAttributes,
  writeText,
} from '../document/index.js';
import { InputError } from '../schema/index.js';
import { addElement, lengthIn, setLength } from './declarations.js';
import type { Draft } from './draft.js';
import { indentWithin, reindented, reorder, writtenAs } from './rearranging.js';
import { endOf, groupOf, placeAfter, type Step, stepsOf } from './script.js';

/** A draft after an edit of its script, and the index that the edited step then has. */
export interface StepEdit {
  readonly draft: Draft;
  readonly index: number | undefined;
}

/** Adds a step where `placeAfter` says. A stage without a script gets one. */
export function addStep(draft: Draft, step: NewElement, after?: number): StepEdit {
  const { script, previous } = placeAfter(draft, after);
  if (!script) {
    // A stage with a script is only as long as that, unless it has a length, and what else moves may need more.
    const kept = isAnimated(draft) ? draft.patched(pinLength(draft)) : draft;
    const added = addElement(kept, 'script', {}, [step]);
    return { draft: withRoom(draft, added), index: placeAfter(added, undefined).previous?.index };
  }
  const patch = insertChildren(writtenAs(draft, script.element), previous && writtenAs(draft, previous.element), [
    step,
  ]);
  return edited(draft, [patch], script, previous ? script.children.indexOf(previous) + 1 : 0);
}

/** Changes a step's attributes. `text` stands for the words of a line, wherever they are written. */
export function setStep(draft: Draft, index: number, changes: Changes): StepEdit {
  const element = writtenAs(draft, stepAt(draft, index).element);
  const { text, ...attributes } = changes;
  const { source, span } = element;
  const isInside = text !== undefined && element.name === 'say' && element.text && !element.attributes.has('text');
  const patches = patchAttributes(element, isInside ? attributes : changes);
  if (isInside) {
    const end = source.text.lastIndexOf('<', span.end - 1);
    patches.push({ start: span.contentStart, end, text: writeText(String(text)) + commentsIn(element).join('') });
  }
  return { draft: withRoom(draft, draft.patched(patches)), index };
}

/** Moves a step to another place among those of its own group. */
export function moveStep(draft: Draft, index: number, to: number): StepEdit {
  const { step, group } = placed(draft, index);
  const siblings = group.children.map(({ element }) => writtenAs(draft, element));
  return edited(draft, reorder(siblings, group.children.indexOf(step), to), group, to);
}

/** A group goes with its last step. Without scripts, the stage stays as long as it was. */
export function removeStep(draft: Draft, index: number): StepEdit {
  const step = stepAt(draft, index);
  const group = groupOf(draft, step);
  if (group?.children.length === 1) return removeStep(draft, group.index);
  const isLast = !group && stepsOf(draft).every((other) => other === step || other.parent !== undefined);
  const isNeeded = isLast && (draft.shot || draft.shots.length === 0);
  const patches = [deleteElement(writtenAs(draft, step.element)), ...(isNeeded ? pinLength(draft) : [])];
  return { draft: draft.patched(patches), index: undefined };
}

/** Has a step start together with the one before it. */
export function joinStep(draft: Draft, index: number): StepEdit {
  const { step, group } = placed(draft, index);
  const before = group.children[group.children.indexOf(step) - 1];
  if (!before) throw new InputError('the first step has none before it to go with');
  const [parent, own, other] = [
    writtenAs(draft, group.element),
    writtenAs(draft, step.element),
    writtenAs(draft, before.element),
  ];
  const indent = indentWithin(parent, own);
  const [first, second] = [cutElement(other), cutElement(own)];
  const [one, two] = [reindented(first.markup, indent), reindented(second.markup, indent)];
  const isGrouped = other.name === 'together';
  const patches = isGrouped
    ? [insertChildren(other, other.children.at(-1), [two])]
    : [first.cut, insertChildren(parent, other, [{ name: 'together', attributes: {}, children: [one, two] }])];
  return { draft: withRoom(draft, draft.patched([...patches, second.cut])), index: isGrouped ? index : index + 1 };
}

/** Takes a step out of its `<together>`, to follow it. A plain `<together>` goes when one step is left in it. */
export function splitStep(draft: Draft, index: number): StepEdit {
  const { step, group } = placed(draft, index);
  const { group: outer } = placed(draft, group.index);
  const [together, own] = [writtenAs(draft, group.element), writtenAs(draft, step.element)];
  const movedOut = (child: typeof own) => reindented(cutElement(child).markup, '', indentWithin(together, own));
  const others = together.children.filter((child) => child !== own);
  const isSpent = others.length === 1 && together.attributes.size === 0 && commentsIn(together).length === 0;
  const { start, end } = together.span;
  const patches = isSpent
    ? [{ start, end, text: [...others, own].map(movedOut).join(leadOf(together)) }]
    : [cutElement(own).cut, insertChildren(writtenAs(draft, outer.element), together, [movedOut(own)])];
  return edited(draft, patches, outer, outer.children.indexOf(group) + 1);
}

function stepAt(draft: Draft, index: number): Step {
  const step = stepsOf(draft)[index];
  if (!step) throw new InputError('that step is no longer in the script');
  return step;
}

function placed(draft: Draft, index: number): { step: Step; group: Step } {
  const step = stepAt(draft, index);
  const group = groupOf(draft, step);
  if (!group) throw new InputError('a whole script has no place among other steps; change its "start" instead');
  return { step, group };
}

/** The edited step is then at `position` in `group`. */
function edited(draft: Draft, patches: readonly Patch[], group: Step, position: number): StepEdit {
  const after = withRoom(draft, draft.patched(patches));
  return { draft: after, index: stepsOf(after)[group.index]?.children[position]?.index };
}

const isAnimated = ({ channels, stage, shot, shots }: Draft): boolean =>
  (shot !== undefined || shots.length === 0) &&
  (channels.length > 0 || stage.members.some(({ thing }) => thing.moments?.some(({ frame, end = frame }) => end > 0)));

const pinLength = (draft: Draft): Patch[] =>
  draft.written.attributes.has(lengthIn(draft))
    ? []
    : patchAttributes(draft.written, { [lengthIn(draft)]: draft.stage.settings.frames });

/** A stage whose script has just outgrown its length loses that length, and so follows the script from then on. */
function withRoom(before: Draft, after: Draft): Draft {
  const fits = (draft: Draft) => endOf(stepsOf(draft)) <= draft.stage.settings.frames;
  return fits(before) && !fits(after) ? setLength(after, undefined) : after;
}
