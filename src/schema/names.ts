import { quote } from './problems.js';

/** A name without its letter case and spacing. */
export const looseName = (name: string): string => name.normalize('NFC').toLowerCase().replace(/\s+/g, '');

/** Things by name. A name matches exactly first, then ignoring letter case and spacing. */
export class Names<Value> {
  readonly #exact = new Map<string, Value>();
  readonly #loose = new Map<string, string>();

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    for (const [name, value] of entries) this.set(name, value);
  }

  set(name: string, value: Value): void {
    this.#exact.set(name, value);
    if (!this.#loose.has(looseName(name))) this.#loose.set(looseName(name), name);
  }

  hasExactly(name: string): boolean {
    return this.#exact.has(name);
  }

  /** The name as it was set. */
  match(name: string): string | undefined {
    return this.#exact.has(name) ? name : this.#loose.get(looseName(name));
  }

  get(name: string): Value | undefined {
    const match = this.match(name);
    return match === undefined ? undefined : this.#exact.get(match);
  }

  keys(): Iterable<string> {
    return this.#exact.keys();
  }

  values(): Value[] {
    return [...this.#exact.values()];
  }
}

/** `wanted`, or else the first of `wanted 2`, `wanted 3` and so on that is not taken. */
export function unusedName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted} ${count}`;
  return name;
}

/** Bounds on the search, so that a file full of mistakes is still read in linear time. */
const MOST_CANDIDATES = 150;
const MOST_LETTERS = 40;
const MOST_LISTED = 12;

function firstFew(known: Iterable<string>): string[] {
  const candidates: string[] = [];
  for (const candidate of known) if (candidates.push(candidate) >= MOST_CANDIDATES) break;
  return candidates;
}

/** The known name that `name` looks like a slip for, if there is one. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const typed = looseName(name).slice(0, MOST_LETTERS);
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of firstFew(known)) {
    const other = looseName(candidate).slice(0, MOST_LETTERS);
    const distance = Math.abs(other.length - typed.length) < least ? editDistance(typed, other) : least;
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** The end of a message about an unknown name: the nearest known one, or else the choices if they are few. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const candidates = firstFew(known);
  const best = nearestName(name, candidates);
  if (best !== undefined) return `; did you mean ${quote(best)}?`;
  if (candidates.length === 0 || candidates.length > MOST_LISTED) return '';
  return `; the choices are ${candidates.map(quote).join(', ')}`;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      const replaced = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The name of a part from outside its actor, such as `Harold:Left Arm`. */
export const partName = (thing: string, part: string): string => `${thing}:${part}`;

/** The words of a name such as `Harold:Left Arm:position`, as they are typed. There is always a first. */
export const channelWords = (name: string) => name.split(':').map((word) => word.trim()) as [string, ...string[]];

/** The inverse of `partName`. A thing's own name has no part. */
export function splitPartName(name: string): { readonly thing: string; readonly part: string | undefined } {
  const [thing, ...rest] = channelWords(name);
  return { thing, part: rest.length > 0 ? rest.join(':') : undefined };
}
