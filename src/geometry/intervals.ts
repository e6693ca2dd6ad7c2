/** A stretch of frames that includes both of its ends. Either may be infinite. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

/**
 * Finds the items that are on at a frame, at a cost that follows their number and not that of all items. It is an
 * interval tree, laid out in an array: the middle of each range of entries is the parent of its two halves.
 */
export class IntervalIndex<Item> {
  readonly #items: readonly Item[];
  /** Sorted by their starts. */
  readonly #entries: readonly (Interval & { readonly index: number })[];
  /** For each entry, the latest end of it and all below it. */
  readonly #reaches: Float64Array;

  constructor(items: readonly Item[], intervalsOf: (item: Item) => readonly Interval[]) {
    this.#items = items;
    this.#entries = items
      .flatMap((item, index) => intervalsOf(item).map(({ start, end }) => ({ start, end, index })))
      .sort((one, other) => (one.start === other.start ? 0 : one.start - other.start));
    this.#reaches = new Float64Array(this.#entries.length);
    this.#measure(0, this.#entries.length);
  }

  /** The items that are on at a frame, each once, in the order in which they were given. */
  at(frame: number): Item[] {
    const found: number[] = [];
    this.#search(frame, 0, this.#entries.length, found);
    return found
      .sort((one, other) => one - other)
      .filter((index, place) => index !== found[place - 1])
      .map((index) => this.#items[index] as Item);
  }

  #measure(low: number, high: number): number {
    if (low >= high) return -Infinity;
    const middle = (low + high) >>> 1;
    const own = this.#entries[middle]?.end ?? -Infinity;
    const reach = Math.max(own, this.#measure(low, middle), this.#measure(middle + 1, high));
    this.#reaches[middle] = reach;
    return reach;
  }

  #search(frame: number, low: number, high: number, found: number[]): void {
    const middle = (low + high) >>> 1;
    const entry = this.#entries[middle];
    if (low >= high || !entry || (this.#reaches[middle] ?? -Infinity) < frame) return;
    this.#search(frame, low, middle, found);
    if (entry.start > frame) return;
    if (entry.end >= frame) found.push(entry.index);
    this.#search(frame, middle + 1, high, found);
  }
}
