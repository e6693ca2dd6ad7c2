import {
  applyPatches,
  type Changes,
  cutElement,
  deleteElement,
  insertChildren,
  leadOf,
  type Markup,
  type ParsedElement,
  patchAttributes,
  writeAttributes,
} from '../document/index.js';
import { APPLIES_TO } from '../scene/index.js';
import { childrenNamed, InputError, looseName, textOf } from '../schema/index.js';
import { setMovie } from './declarations.js';
import type { Draft, DraftShot } from './draft.js';
import { indentWithin, reindented, reorder, writtenAs } from './rearranging.js';

const NEW_LENGTH = '3s';
/** What stays outside when a film's only stage becomes its first shot, and so serves every shot. */
const SHARED = ['param', 'font', 'rig', 'clip', 'species', 'audio'];

/**
 * Adds a shot after the one with this index, with the same backdrops, and the same actors where they ended up. A film
 * without shots first becomes one. Each edit here gives a draft with no shot open.
 */
export function addShot(draft: Draft, after: number): Draft {
  const film = draft.shots.length > 0 ? draft.whole : asOneShot(draft);
  const previous = writtenAs(film, shotAt(film, after).element);
  const before = film.inShot(after);
  const children = before.shot ? carriedOver(before) : [];
  const shot = { name: 'shot', attributes: { name: freeShotName(film), length: NEW_LENGTH }, children };
  const added = film.patched([insertChildren(film.written, previous, [shot])]);
  const isCutOff = (added.shots.at(-1)?.end ?? 0) > added.film.settings.frames;
  return isCutOff ? setMovie(added, { numframes: undefined }) : added;
}

/** A new transition takes away the settings that were only for the old one. */
export function setShot({ whole }: Draft, index: number, changes: Changes): Draft {
  const transition = String(changes.transition ?? 'cut');
  const spent = Object.keys(APPLIES_TO).filter(
    (name) => 'transition' in changes && !APPLIES_TO[name]?.includes(transition),
  );
  const all = { ...Object.fromEntries(spent.map((name) => [name, undefined])), ...changes };
  return whole.patched(patchAttributes(writtenAs(whole, shotAt(whole, index).element), all));
}

export function moveShot({ whole }: Draft, from: number, to: number): Draft {
  const elements = whole.shots.map(({ element }) => writtenAs(whole, element));
  return whole.patched(reorder(elements, from, to));
}

export const removeShot = ({ whole }: Draft, index: number): Draft =>
  whole.patched([deleteElement(writtenAs(whole, shotAt(whole, index).element))]);

function shotAt({ shots }: Draft, index: number): DraftShot {
  const shot = shots[index];
  if (!shot) throw new InputError(`there is no shot ${index + 1}; the film has ${shots.length}`);
  return shot;
}

function freeShotName({ shots }: Draft): string {
  let count = shots.length + 1;
  while (shots.some(({ name }) => looseName(name) === looseName(`Shot ${count}`))) count++;
  return `Shot ${count}`;
}

function carriedOver(draft: Draft): Markup[] {
  const { stage, written } = draft;
  const world = stage.evaluate(stage.settings.frames);
  const copy = (element: ParsedElement, changes: Changes = {}) => {
    const { source, span } = element;
    const patches = patchAttributes(element, changes).map((patch) => ({
      ...patch,
      start: patch.start - span.start,
      end: patch.end - span.start,
    }));
    return applyPatches(source.text.slice(span.start, span.end), patches);
  };
  const unbound = Object.fromEntries(
    ['start', 'end', 'fade', 'holder', 'mask', 'along'].map((name) => [name, undefined]),
  );
  return written.children.flatMap((element) => {
    if (element.name === 'rig') return copy(element);
    if (element.name === 'backdrop') return copy(element, unbound);
    const actor = element.name === 'actor' && stage.members.find((member) => member.element.origin === element);
    if (!actor) return [];
    const { x, y, mirror } = world.stateOf(actor).pose;
    return copy(element, { ...unbound, x: Math.round(x), y: Math.round(y), mirror: mirror || undefined });
  });
}

/** Wraps a film's only stage in a `<shot>`, where it stands in the file. The film stays the same. */
function asOneShot(draft: Draft): Draft {
  if (draft.isCourseFile)
    throw new InputError('a course file cannot hold shots; convert it with "appleseed new --from"');
  const { written, root, stage } = draft;
  const isOpenEnded = childrenNamed(root, 'script').length > 0;
  const length = textOf(written, 'numframes') ?? (isOpenEnded ? undefined : stage.settings.frames);
  const own = written.children.filter(({ name }) => !SHARED.includes(name));
  const [first, last] = [own[0], own.at(-1)];
  const shot = { name: 'shot', attributes: { name: 'Shot 1', length } };
  const unlimited = patchAttributes(written, { numframes: undefined });
  if (!first || !last) return draft.patched([...unlimited, insertChildren(written, written.children.at(-1), [shot])]);

  const opening = cutElement(first);
  const [start, end] = [opening.cut.end - opening.markup.length, cutElement(last).cut.end];
  const hoisted = written.children
    .filter(({ name, span }) => SHARED.includes(name) && span.start > start && span.end < end)
    .map((element) => cutElement(element));
  const inner = applyPatches(
    written.source.text.slice(start, end),
    hoisted.map(({ cut }) => ({ ...cut, start: cut.start - start, end: cut.end - start })),
  );
  const [lead, indent] = [leadOf(first), indentWithin(written, first)];
  const text = [
    ...hoisted.map(({ markup }) => markup),
    `<shot${writeAttributes(shot.attributes)}>`,
    indent + reindented(inner, indent),
    '</shot>',
  ].join(lead);
  return draft.patched([...unlimited, { start, end, text }]);
}
