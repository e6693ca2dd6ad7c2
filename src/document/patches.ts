import { escapeXml, InputError, quote } from '../schema/index.js';
import type { ParsedElement } from './xml/parse.js';
import { attributeSpans } from './xml/span.js';

/** Replaces the text between two offsets. */
export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Attributes as they would be typed. `undefined` takes one away. */
export type Changes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Patches must not overlap. Insertions at one offset keep their order, and go before what is replaced there. */
export function applyPatches(text: string, patches: readonly Patch[]): string {
  let result = '';
  let copied = 0;
  for (const patch of patches.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    result += text.slice(copied, patch.start) + patch.text;
    copied = Math.max(copied, patch.end);
  }
  return result + text.slice(copied);
}

/** A name cannot be escaped as a value can, so one that would be read as markup is refused. */
export function checkedName(name: string): string {
  if (/^[\p{L}_][\p{L}\p{N}_:.-]*$/u.test(name)) return name;
  throw new InputError(`${quote(name)} cannot name an element or an attribute; expected a word such as "seed"`);
}

export function writeAttributes(attributes: Changes, mark = '"'): string {
  return Object.entries(attributes)
    .map(([name, value]) =>
      value === undefined ? '' : ` ${checkedName(name)}=${mark}${escapeValue(String(value), mark)}${mark}`,
    )
    .join('');
}

/** An apostrophe between double quotes stays readable. */
const escapeValue = (value: string, mark: string) =>
  mark === '"' ? escapeXml(value).replaceAll('&#39;', "'") : escapeXml(value);

/** Changes values between their own quotes. New attributes go last, and one that has its value already is left alone. */
export function patchAttributes({ span, source, attributes }: ParsedElement, changes: Changes): Patch[] {
  const spans = attributeSpans(source.text, span);
  const last = spans.at(-1);
  const tail = last ? last.valueEnd + 1 : span.start + 1 + span.name.length;
  return Object.entries(changes).flatMap(([name, value]): Patch[] => {
    const key = name.toLowerCase();
    const old = spans.find((attribute) => attribute.name.toLowerCase() === key);
    const mark = source.text[(old ?? last)?.valueEnd ?? -1] ?? '"';
    if (!old) return [{ start: tail, end: tail, text: writeAttributes({ [name]: value }, mark) }];
    if (value === undefined) return [{ start: spaceBefore(source.text, old.start), end: old.valueEnd + 1, text: '' }];
    if (attributes.get(key)?.value === String(value)) return [];
    return [{ start: old.valueStart, end: old.valueEnd, text: escapeValue(String(value), mark) }];
  });
}

/** Where the run of white space that ends at `offset` starts. */
export function spaceBefore(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && ' \t\r\n'.includes(text.charAt(start - 1))) start--;
  return start;
}
