import type { ParsedElement } from '../document/index.js';
import {
  type Changes,
  deleteElement,
  insertChildren,
  type Markup,
  type NewElement,
  type Patch,
  patchAttributes,
} from '../document/index.js';
import type { Member } from '../scene/index.js';
import { DEPTHS, THING_KINDS } from '../scene/index.js';
import { didYouMean, type Element, InputError, looseName, nameOf, problemAt, quote } from '../schema/index.js';
import { patchStoredSettings } from './course-settings.js';
import type { Draft } from './draft.js';

export const setMovie = (draft: Draft, changes: Changes): Draft =>
  draft.patched(patchAttributes(draft.whole.written, changes));

/** The attribute that holds the length of the stage that is being edited. */
export const lengthIn = ({ shot }: Draft): string => (shot ? 'length' : 'numframes');

/** Of the movie, or of the shot that is open. Without one, it is as long as its scripts. */
export const setLength = (draft: Draft, length: number | undefined): Draft =>
  draft.patched(patchAttributes(draft.written, { [lengthIn(draft)]: length }));

export function thingNamed(draft: Draft, name: string): Member {
  const member = draft.things.get(name);
  if (!member) throw new InputError(`nothing is named ${quote(name)}${didYouMean(name, draft.things.keys())}`);
  return member;
}

/** Changes a thing's attributes. In a course file, a thing that is only inferred gets a declaration for those that the file has no place for. */
export function setThing(draft: Draft, name: string, changes: Changes): Draft {
  const member = thingNamed(draft, name);
  const { element } = member;
  const isInferred = draft.isCourseFile && !declarationOf(draft, member) && isFrom(draft, element);
  const { patches, rest } = draft.isCourseFile
    ? patchStoredSettings(draft, member, changes)
    : { patches: [], rest: changes };
  if (!isInferred) patches.push(...patchAttributes(ownDeclaration(draft, member), rest));
  else if (Object.keys(rest).length > 0) {
    patches.push(...declare(draft, { name: element.name, attributes: { name: member.name, ...rest } }));
  }
  const edited = draft.patched(patches);
  for (const attribute of Object.keys(changes)) {
    const winner = edited.things.get(member.name)?.element.attributes.get(attribute);
    if (winner && !isFrom(draft, winner)) {
      const message = `this cast file sets "${attribute}" of ${quote(member.name)}; edit it there`;
      throw new InputError([problemAt(winner, 'other-file', message)]);
    }
  }
  return edited;
}

/** `wanted`, or that with the first number that makes it unlike every thing's name. */
export function freeName(draft: Draft, wanted: string): string {
  let name = wanted;
  for (let count = 2; draft.things.match(name) !== undefined; count++) name = `${wanted} ${count}`;
  return name;
}

/** Adds a child to the root: a thing, or any other declaration such as `<play>` or `<audio>`. */
export const addElement = (draft: Draft, name: string, attributes: Changes, children: readonly Markup[] = []): Draft =>
  draft.patched(declare(draft, { name, attributes, children }));

/** Adds a child to the root: after all others if `isLast`, and otherwise where `addElement` would. */
export const appendElement = (draft: Draft, element: NewElement, isLast: boolean): Draft =>
  draft.patched(
    isLast ? [insertChildren(draft.written, draft.written.children.at(-1), [element])] : declare(draft, element),
  );

/** Changes or, without `changes`, removes a child of `draft.root` that has no name to go by, such as a `<play>`. */
export function changeElement(draft: Draft, element: Element, changes?: Changes): Draft {
  const original = draft.original(element);
  if (!original) throw elsewhere(element, `the <${element.name}>`);
  return draft.patched(changes ? patchAttributes(original, changes) : [deleteElement(original)]);
}

/** Puts elements at the end of a thing's declaration, in place of those children that `replaces` picks. */
export function addChildren(
  draft: Draft,
  name: string,
  children: readonly Markup[],
  replaces: (child: Element) => boolean = () => false,
): Draft {
  const parent = ownDeclaration(draft, thingNamed(draft, name));
  const last = parent.children.findLast((child) => !replaces(child));
  const added = children.length > 0 ? [insertChildren(parent, last, children)] : [];
  return draft.patched([...parent.children.filter(replaces).map(deleteElement), ...added]);
}

/** The thing's element in the scene's own file. One that a cast file overlays is found by its name. */
export function declarationOf(draft: Draft, { name, element }: Member): ParsedElement | undefined {
  if (isFrom(draft, element)) return draft.original(element);
  return draft.written.children.find((child) => child.name === element.name && nameOf(child) === name);
}

export function ownDeclaration(draft: Draft, member: Member): ParsedElement {
  const own = declarationOf(draft, member);
  if (own) return own;
  throw isFrom(draft, member.element) ? inferred(member) : elsewhere(member.element, quote(member.name));
}

const isFrom = (draft: Draft, { source }: Pick<Element, 'source'>) => source.file === draft.written.source.file;

const elsewhere = (element: Element, what: string) =>
  new InputError([problemAt(element, 'other-file', `${what} is declared in this other file; edit it there`)]);

export const inferred = ({ name }: Member) =>
  new InputError(`${quote(name)} is implied by a course file's channels; convert it with "appleseed new --from" first`);

function declare(draft: Draft, markup: NewElement): Patch[] {
  const root = draft.written;
  if (!draft.isCourseFile) return [insertChildren(root, placeFor(markup.name, root.children), [markup])];
  // A course file gets its landscape unasked only while it declares nothing. This channel keeps it.
  const isBackground = (element: Element) => /^background(:|$)/.test(looseName(nameOf(element)));
  const keepsLandscape = draft.things.hasExactly('Background') && !root.children.some(isBackground);
  const landscape = keepsLandscape ? [{ name: 'channel', attributes: { name: 'Background:position' } }] : [];
  return [insertChildren(root, root.children.at(-1), [...landscape, markup])];
}

const depthOf = (kind: string): number => DEPTHS.indexOf(THING_KINDS.get(kind)?.depth ?? 'middle');

/** The element that a new one of this kind goes after. File order is paint order. */
function placeFor(kind: string, siblings: readonly ParsedElement[]): ParsedElement | undefined {
  const { depth, isScenery } = THING_KINDS.get(kind) ?? {};
  const lastOfKind = siblings.findLast(({ name }) => name === kind);
  // A new prop goes in front of the figures, even if the other props are scenery.
  if (lastOfKind && kind !== 'prop') return lastOfKind;
  if (!THING_KINDS.has(kind)) return siblings.findLast(({ name }) => name !== 'channel');
  const least = isScenery ? depthOf(kind) + 1 : DEPTHS.indexOf(depth === 'plants' ? 'figures' : 'words');
  const isInFront = ({ name }: Element) => THING_KINDS.has(name) && depthOf(name) >= least && depth !== 'words';
  const isBehind = (element: Element) =>
    THING_KINDS.has(element.name) ? !isInFront(element) : element.name === 'include' && !isScenery;
  const firstInFront = depth === 'plants' ? siblings.findIndex(isInFront) : -1;
  return siblings.slice(0, firstInFront < 0 ? undefined : firstInFront).findLast(isBehind);
}
