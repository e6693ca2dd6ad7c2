import type { Marks } from './marks.js';
import type { DisplayTree } from './tree.js';

// The one equality and the one hash of display trees. Both walk every field that is there, known to them or not.

/** The fields that change no pixel: a label, and what follows from the other fields. */
const UNSEEN: readonly string[] = ['name', 'bounds'];
/** The field that lists files by name. */
const ASSETS = 'assets';

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Whether two trees, or two parts of trees, paint alike. The fields in `except` are passed over at the top level. */
export function paintsAlike<Part extends object>(
  one: Part,
  other: Part,
  except: readonly (keyof Part)[] = [],
): boolean {
  return sameFields(one as Fields, other as Fields, except);
}

function sameFields(one: Fields, other: Fields, except: readonly PropertyKey[] = []): boolean {
  for (const key in one) {
    if (!UNSEEN.includes(key) && !except.includes(key) && !sameValue(one[key], other[key])) return false;
  }
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

function sameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (one instanceof Float32Array && other instanceof Float32Array) {
    return one.length === other.length && sameNumbers(one, 0, other, 0, one.length);
  }
  return isObject(one) && isObject(other) && sameFields(one, other);
}

function sameNumbers(one: Float32Array, from: number, other: Float32Array, otherFrom: number, length: number): boolean {
  for (let at = 0; at < length; at++) if (one[from + at] !== other[otherFrom + at]) return false;
  return true;
}

/** Some marks, by their place in the numbers of a `Marks`. */
export interface MarkRange {
  readonly start: number;
  readonly end: number;
}

/** Gives a test of whether some marks of one node paint as some of another do. */
export function rangesPaintAlike(one: Marks, other: Marks): (range: MarkRange, otherRange: MarkRange) => boolean {
  // Each index that both tables have must mean the same in both.
  const agree = (table: 'strings' | 'assets') =>
    one[table].every((text, index) => text === (other[table][index] ?? text));
  const isComparable = agree('strings') && agree('assets') && paintsAlike(one, other, ['numbers', 'strings', 'assets']);
  return ({ start, end }, range) =>
    isComparable &&
    end - start === range.end - range.start &&
    sameNumbers(one.numbers, start, other.numbers, range.start, end - start);
}

/**
 * Feeds a hash with all that decides a tree's pixels. `digestOf` gives a hash of an asset's content, so that the result
 * does not depend on where files are.
 */
export function hashTree(
  tree: DisplayTree,
  hash: { update(data: string | Float32Array): unknown },
  digestOf: (asset: string) => string,
): void {
  const arrays: Float32Array[] = [];
  const outline = JSON.stringify(tree, (key, value: unknown) => {
    if (UNSEEN.includes(key)) return undefined;
    if (key === ASSETS && Array.isArray(value)) return value.map(digestOf);
    if (!(value instanceof Float32Array)) return value;
    arrays.push(value);
    return value.length;
  });
  hash.update(outline);
  for (const array of arrays) hash.update(array);
}
