import { nameOf, quote, textOf } from '../schema/index.js';
import { align, identityOf, sourceOf } from './alignment.js';
import { cutElement, deleteElement } from './comments.js';
import { insertChildren } from './layout.js';
import { type Patch, patchAttributes } from './patches.js';
import type { ParsedElement } from './xml/parse.js';

export type Side = 'ours' | 'theirs';

export interface Merge {
  /** The patches to their text that make our changes in it. */
  readonly patches: Patch[];
  /** What both sides have changed in different ways, such as `"x" of <tree> "Oak"`. */
  readonly conflicts: string[];
}

/** A three-way merge by elements and attributes: what we changed in `base`, made in their version of it. */
export function mergeElements(base: ParsedElement, ours: ParsedElement, theirs: ParsedElement, winner: Side): Merge {
  const merger = new Merger(winner);
  merger.merge(base, ours, theirs);
  return merger;
}

class Merger implements Merge {
  readonly patches: Patch[] = [];
  readonly conflicts: string[] = [];
  readonly #winner: Side;

  constructor(winner: Side) {
    this.#winner = winner;
  }

  merge(base: ParsedElement, ours: ParsedElement, theirs: ParsedElement): void {
    if (areSame(ours, base) || areSame(ours, theirs)) return;
    if (areSame(theirs, base)) {
      this.#replace(theirs, ours);
      return;
    }
    const [was, mine, other] = [base, ours, theirs].map(({ text }) => text?.value.trim());
    if (mine !== was && mine !== other && (other === was || this.#winsConflict(`the text of ${labelOf(theirs)}`))) {
      this.#replaceContent(theirs, ours);
    } else this.#mergeChildren(base, ours, theirs);
    for (const name of new Set([...base.attributes.keys(), ...ours.attributes.keys()])) {
      const [was, mine, other] = [base, ours, theirs].map(({ attributes }) => attributes.get(name)?.value);
      if (
        mine !== was &&
        mine !== other &&
        (other === was || this.#winsConflict(`${quote(name)} of ${labelOf(theirs)}`))
      ) {
        this.patches.push(...patchAttributes(theirs, { [name]: mine }));
      }
    }
  }

  #mergeChildren(base: ParsedElement, ours: ParsedElement, theirs: ParsedElement): void {
    const [inOurs, inTheirs] = [align(base.children, ours.children), align(base.children, theirs.children)];
    const kept = new Set(inTheirs.values());
    const theirNew = new Map(theirs.children.filter((child) => !kept.has(child)).map((child) => [keyOf(child), child]));
    const originals = new Map([...inOurs].map(([was, mine]) => [mine, was]));
    const ourNew = new Set(ours.children.filter((child) => !originals.has(child)).map(keyOf));

    for (const was of base.children.filter((child) => !inOurs.has(child))) {
      const other = inTheirs.get(was) ?? (ourNew.has(keyOf(was)) ? undefined : theirNew.get(keyOf(was)));
      if (!other) continue;
      const isMoved = ourNew.has(keyOf(was));
      if (areSame(other, was) || this.#winsConflict(labelOf(other))) {
        this.patches.push(isMoved ? cutElement(other).cut : deleteElement(other));
      } else if (isMoved) theirNew.set(keyOf(was), other);
    }

    const added = new Map<ParsedElement | undefined, string[]>();
    let previous: ParsedElement | undefined;
    for (const mine of ours.children) {
      const was = originals.get(mine);
      const other = (was && inTheirs.get(was)) ?? theirNew.get(keyOf(mine));
      if (was && other) this.merge(was, mine, other);
      else if (other) {
        if (!areSame(mine, other) && this.#winsConflict(labelOf(other))) this.#replace(other, mine);
      } else if (!was || (!areSame(mine, was) && this.#winsConflict(labelOf(mine)))) {
        added.set(previous, [...(added.get(previous) ?? []), cutElement(mine).markup]);
      }
      if (other && (!was || inTheirs.has(was))) previous = other;
    }
    for (const [after, children] of added) this.patches.push(insertChildren(theirs, after, children));
  }

  /** Notes a conflict, and says whether our side wins it. */
  #winsConflict(what: string): boolean {
    if (!this.conflicts.includes(what)) this.conflicts.push(what);
    return this.#winner === 'ours';
  }

  #replace({ span: { start, end } }: ParsedElement, ours: ParsedElement): void {
    this.patches.push({ start, end, text: sourceOf(ours) });
  }

  /** Replaces all that follows the attributes, since either element may be an empty tag. */
  #replaceContent(theirs: ParsedElement, ours: ParsedElement): void {
    const closing = ({ span }: ParsedElement) => span.contentStart - (span.contentStart === span.end ? 2 : 1);
    const text = ours.source.text.slice(closing(ours), ours.span.end);
    this.patches.push({ start: closing(theirs), end: theirs.span.end, text });
  }
}

const areSame = (one: ParsedElement, other: ParsedElement) => sourceOf(one) === sourceOf(other);

const keyOf = (element: ParsedElement) => identityOf(element) ?? sourceOf(element);

function labelOf(element: ParsedElement): string {
  const [name, frame] = [nameOf(element), textOf(element, 'frame')];
  return `<${element.name}>${name === '' ? '' : ` ${quote(name)}`}${frame === undefined ? '' : ` at frame ${frame}`}`;
}
