import { type Element, looseName, textOf } from '../schema/index.js';
import type { ParsedElement } from './xml/parse.js';

/** The most pairs of elements that are compared. Longer runs of changed siblings are taken as replaced. */
const MOST_PAIRS = 1_000_000;

/** An element as it is typed. */
export const sourceOf = ({ source, span }: ParsedElement): string => source.text.slice(span.start, span.end);

/** What no two siblings may share: a name, or a keyframe's frame. */
export function identityOf(element: Element): string | undefined {
  const key = textOf(element, element.name === 'keyframe' ? 'frame' : 'name');
  return key === undefined ? undefined : `${element.name} ${looseName(key)}`;
}

/** For each of `before`, what it has become among `after`, unless it was removed or moved. The pairs keep their order. */
export function align(
  before: readonly ParsedElement[],
  after: readonly ParsedElement[],
): Map<ParsedElement, ParsedElement> {
  const pairs = new Map<ParsedElement, ParsedElement>();
  const pairIfSame = (index: number) => {
    const [one, other] = [before.at(index), after.at(index)];
    if (pairs.size === Math.min(before.length, after.length) || !one || !other) return false;
    return sourceOf(one) === sourceOf(other) && pairs.set(one, other);
  };
  let [head, tail] = [0, 0];
  while (pairIfSame(head)) head++;
  while (pairIfSame(-1 - tail)) tail++;
  const middleOf = (all: readonly ParsedElement[]) => all.slice(head, all.length - tail).map(describe);
  const [rows, columns] = [middleOf(before), middleOf(after)];
  if (rows.length * columns.length > MOST_PAIRS) return pairs;

  // The longest common subsequence, in which a pair counts for more the more alike it is.
  const scores = new Float64Array((rows.length + 1) * (columns.length + 1));
  const cell = (row: number, column: number) => row * (columns.length + 1) + column;
  const best = (row: number, column: number) => scores[cell(row, column)] ?? 0;
  for (const [row, one] of rows.entries()) {
    for (const [column, other] of columns.entries()) {
      const paired = best(row, column) + likeness(one, other);
      scores[cell(row + 1, column + 1)] = Math.max(paired, best(row, column + 1), best(row + 1, column));
    }
  }
  for (let [row, column] = [rows.length, columns.length]; row > 0 && column > 0; ) {
    if (best(row, column) === best(row - 1, column)) row--;
    else if (best(row, column) === best(row, column - 1)) column--;
    else {
      const [one, other] = [rows[--row], columns[--column]];
      if (one && other) pairs.set(one.element, other.element);
    }
  }
  return pairs;
}

const describe = (element: ParsedElement) => ({ element, text: sourceOf(element), identity: identityOf(element) });

/** 0 for two elements that cannot be versions of each other. One with another name must be much the same otherwise. */
function likeness(one: ReturnType<typeof describe>, other: ReturnType<typeof describe>): number {
  if (one.element.name !== other.element.name) return 0;
  if (one.text === other.text) return 4;
  if (one.identity !== undefined && one.identity === other.identity) return 3;
  const { attributes } = one.element;
  const shared = [...attributes].filter(([name, { value }]) => other.element.attributes.get(name)?.value === value);
  const share = shared.length / Math.max(1, attributes.size);
  if (one.identity === undefined || other.identity === undefined) return 0.5 + share;
  const contentOf = ({ text, element: { span } }: typeof one) => text.slice(span.contentStart - span.start);
  return share >= 0.5 || (contentOf(one) !== '' && contentOf(one) === contentOf(other)) ? 0.5 + share / 2 : 0;
}
