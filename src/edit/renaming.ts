import { type Changes, type ParsedElement, patchAttributes } from '../document/index.js';
import { type Member, seedOfName } from '../scene/index.js';
import { InputError, quote } from '../schema/index.js';
import { declarationOf, ownDeclaration, thingNamed } from './declarations.js';
import type { Draft } from './draft.js';
import { mentionsIn } from './references.js';

/** Renames a thing, in its declaration and wherever the file names it. The movie stays the same. */
export function renameThing(draft: Draft, name: string, wanted: string): Draft {
  const member = thingNamed(draft, name);
  const to = wanted.trim();
  if (to === member.name) return draft;
  if (to === '' || to.includes(':'))
    throw new InputError(`${quote(to)} cannot name a thing; expected a name without a colon`);
  const twin = draft.things.get(to);
  if (twin && twin !== member) throw new InputError(`there is already a thing named ${quote(twin.name)}`);

  const changes = pinnedNames(draft, [member]);
  const change = (element: ParsedElement, more: Changes) => changes.set(element, { ...changes.get(element), ...more });
  const mentions = mentionsIn(draft);
  for (const { element, attribute, items } of mentions) {
    if (!items.some((item) => item.member === member)) continue;
    const renamed = items.map(({ text, member: named }) =>
      named === member ? text.replace(/[^\s:]([^:]*[^\s:])?/, () => to) : text,
    );
    change(element, { [attribute]: renamed.join(',') });
  }
  const pick = mentions.find(({ element }) => element.name === 'pick' && element.offset === member.element.offset);
  if (pick) change(pick.element, { as: to });
  else change(ownDeclaration(draft, member), { name: to, ...seedFor(member) });
  const edited = draft.patched([...changes].flatMap(([element, each]) => patchAttributes(element, each)));
  if (edited.stage.members.length !== draft.stage.members.length) {
    throw new InputError(`${quote(member.name)} is named in a course file's channels or a cast file; rename it there`);
  }
  return edited;
}

/** Things without a name are numbered, and would move up when others of their kind go or get one. */
export function pinnedNames(draft: Draft, leaving: readonly Member[]): Map<ParsedElement, Changes> {
  const kinds = new Set(leaving.map(({ element }) => element.name));
  return new Map(
    draft.stage.members.flatMap((other) => {
      const own = leaving.includes(other) ? undefined : declarationOf(draft, other);
      return own && kinds.has(own.name) && !own.attributes.has('name') ? [[own, { name: other.name }]] : [];
    }),
  );
}

/** A person without a seed gets their looks from their name. */
const seedFor = ({ name, element, thing }: Member): Changes =>
  thing.isPerson && !element.attributes.has('seed') ? { seed: seedOfName(name) } : {};
