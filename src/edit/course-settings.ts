import { type Changes, type ParsedElement, type Patch, patchAttributes } from '../document/index.js';
import type { Member } from '../scene/index.js';
import { frameValue } from '../schema/index.js';
import type { Draft } from './draft.js';

/**
 * A course file stores a tree's seed, start and harvest under names of its author's own. This changes them there, so that
 * the file never holds two, and returns the changes that have no such place or that would not fit it.
 */
export function patchStoredSettings(
  draft: Draft,
  member: Member,
  changes: Changes,
): { patches: Patch[]; rest: Changes } {
  const patches: Patch[] = [];
  const rest = Object.entries(changes).filter(([name, value]) => {
    const offsetIn = ({ element }: Member) => element.attributes.get(name)?.offset;
    const stored = member.element.attributes.get(name);
    const number = storedAs(name, value, draft.stage.settings.fps);
    const isShared = draft.stage.members.some((other) => other !== member && offsetIn(other) === stored?.offset);
    if (stored?.source.file !== draft.written.source.file || number === undefined || isShared) return true;
    const found = patchesAt(draft.written, stored.offset, number);
    patches.push(...(found ?? []));
    return !found;
  });
  return { patches, rest: Object.fromEntries(rest) };
}

/** The course's programs read whole numbers, and mean "never" by a negative frame. */
function storedAs(name: string, value: Changes[string], fps: number): number | undefined {
  if (value === undefined) return undefined;
  if (name === 'harvest' && value === '') return -1;
  if (name === 'start' || name === 'harvest') return frameValue.parse(String(value), fps);
  return Number.isInteger(Number(value || 'none')) || value === 0 ? Number(value) : undefined;
}

function patchesAt(element: ParsedElement, offset: number, value: number): Patch[] | undefined {
  const { attributes, children, source, span, text } = element;
  const [name] = [...attributes].find(([, attribute]) => attribute.offset === offset) ?? [];
  if (name !== undefined) return patchAttributes(element, { [name]: value });
  if (text?.offset === offset && children.length === 0) {
    const start = source.text.indexOf(text.value.trim(), offset);
    return start < 0 || start > span.end
      ? undefined
      : [{ start, end: start + text.value.trim().length, text: String(value) }];
  }
  const inner = children.find((child) => child.span.start <= offset && offset < child.span.end);
  return inner && patchesAt(inner, offset, value);
}
