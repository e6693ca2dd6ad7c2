import { deleteElement, type ParsedElement, patchAttributes } from '../document/index.js';
import type { Member } from '../scene/index.js';
import { textOf } from '../schema/index.js';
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
  for (const { element, parent, attribute, isRequired, items } of mentions) {
    if (!items.some(isLeaving)) continue;
    const rest = items.filter((item) => !isLeaving(item)).map(({ text }) => text.trim());
    if (rest.length === 0 && (isRequired || isAbout(element, attribute))) gone.add(element);
    else {
      const value = rest.join(', ') || (attribute === 'value' ? '' : undefined);
      changes.set(element, { ...changes.get(element), [attribute]: value });
    }
    const isEmpty = (keyframe: ParsedElement) => !(changes.get(keyframe)?.value ?? textOf(keyframe, 'value'));
    const carried = mentions.find((mention) => mention.element === parent)?.items[0]?.member;
    const isHeldAtFirst = carried?.holder.declared.name && !isLeaving({ text: '', member: holderOf(draft, carried) });
    if (element.name === 'keyframe' && parent.children.every(isEmpty) && !isHeldAtFirst) gone.add(parent);
  }
  const isWithin = ({ span }: ParsedElement, outer: ParsedElement) =>
    outer.span.start <= span.start && span.end <= outer.span.end;
  const outermost = [...gone].filter((one) => ![...gone].some((other) => other !== one && isWithin(one, other)));
  const changed = [...changes].filter(([element]) => !outermost.some((other) => isWithin(element, other)));
  const edited = draft.patched([
    ...outermost.map(deleteElement),
    ...changed.flatMap(([element, each]) => patchAttributes(element, each)),
  ]);
  if (edited.things.hasExactly(member.name)) throw inferred(member);
  return edited;
}

/** Whether a step has no point without what this attribute names, although it may be left out. */
const isAbout = (step: ParsedElement, attribute: string) =>
  attribute === 'actor' || attribute === 'on' || (attribute === 'to' && step.name !== 'say');

const holderOf = ({ things }: Draft, { holder }: Member) => things.get(holder.declared.name.split(':')[0] ?? '');
