import { applyPatches, type Changes, deleteElement, type ParsedElement, patchAttributes } from '../document/index.js';
import type { Member } from '../scene/index.js';
import { InputError, nameOf, Source, splitPartName } from '../schema/index.js';
import { inferred, ownDeclaration, thingNamed } from './declarations.js';
import type { Draft } from './draft.js';
import { type Mention, mentionsIn } from './references.js';
import { pinnedNames } from './renaming.js';

/**
 * Removes a thing, with its channels, its plays and the steps that need it. What it held is let go, and other attributes
 * that name it go back to their defaults.
 */
export function removeThing(draft: Draft, name: string): Draft {
  const member = thingNamed(draft, name);
  const mentions = mentionsIn(draft);
  const isInside = (other: Member | undefined): boolean => other === member || (!!other && isInside(other.parent));
  const leaving = draft.stage.members.filter(isInside);
  const isLeaving = (item: Mention['items'][number]) => item.member !== undefined && leaving.includes(item.member);
  // Fruit that is no longer picked is no longer there.
  for (const { element } of mentions.filter(
    (mention) => mention.element.name === 'pick' && mention.items.some(isLeaving),
  )) {
    leaving.push(...draft.stage.members.filter((fruit) => fruit.element.offset === element.offset));
  }

  const gone = new Set([ownDeclaration(draft, member)]);
  const changes = pinnedNames(draft, leaving);
  for (const { element, attribute, isRequired, items } of mentions) {
    if (!items.some(isLeaving)) continue;
    const rest = items.filter((item) => !isLeaving(item)).map(({ text }) => text.trim());
    if (rest.length === 0 && (isRequired || isAbout(element, attribute))) gone.add(element);
    else {
      const value = rest.join(', ') || (attribute === 'value' ? '' : undefined);
      changes.set(element, { ...changes.get(element), [attribute]: value });
    }
  }
  // A holder channel goes once it only lets go of what nobody holds.
  for (const channel of new Set(
    mentions.filter(({ element }) => element.name === 'keyframe').map(({ parent }) => parent),
  )) {
    const carried = draft.things.get(splitPartName(nameOf(channel)).thing);
    const holders =
      carried?.handovers.flatMap(({ holder }) => draft.things.get(splitPartName(holder.name).thing) ?? []) ?? [];
    if (holders.length > 0 && holders.every((holder) => leaving.includes(holder))) gone.add(channel);
  }
  const edited = withoutElements(draft, gone, changes, mentions);
  if (edited.things.hasExactly(member.name)) throw inferred(member);
  return edited;
}

/** A step that can no longer be done goes too, as when its actor is never given what it was to put down. */
function withoutElements(
  draft: Draft,
  gone: ReadonlySet<ParsedElement>,
  changes: ReadonlyMap<ParsedElement, Changes>,
  mentions: readonly Mention[],
): Draft {
  const outermost = [...gone].filter((one) => ![...gone].some((other) => other !== one && isWithin(one, other)));
  const stays = (element: ParsedElement) => !outermost.some((other) => isWithin(element, other));
  const patches = [
    ...outermost.map(deleteElement),
    ...[...changes].flatMap(([element, each]) => (stays(element) ? patchAttributes(element, each) : [])),
  ];
  try {
    return draft.patched(patches);
  } catch (error) {
    const { file, text } = draft.written.source;
    const [problem] = error instanceof InputError ? error.problems : [];
    if (problem?.code !== 'impossible-step' || problem.file !== file) throw error;
    const edited = new Source(file, applyPatches(text, patches));
    const startsBefore = ({ offset }: ParsedElement) => {
      const shift = patches.reduce(
        (sum, patch) => sum + (patch.end <= offset ? patch.text.length - patch.end + patch.start : 0),
        0,
      );
      const { line, column } = edited.locate(offset + shift);
      return (line - (problem.line ?? 0) || column - (problem.column ?? 0)) <= 0;
    };
    const step = mentions.findLast(({ element }) => stays(element) && startsBefore(element));
    if (!step || !['script', 'together'].includes(step.parent.name)) throw error;
    return withoutElements(draft, new Set([...gone, step.element]), changes, mentions);
  }
}

const isWithin = ({ span }: ParsedElement, outer: ParsedElement) =>
  outer.span.start <= span.start && span.end <= outer.span.end;

/** Whether a step has no point without what this attribute names, although it may be left out. */
const isAbout = (step: ParsedElement, attribute: string) =>
  attribute === 'actor' || attribute === 'on' || (attribute === 'to' && step.name !== 'say');
