/** Something that is on from `start` up to `end`, which may be infinite. */
export interface Timed {
  readonly start: number;
  /** It may be brought forward later, but never put off. */
  end: number;
}

/** Frames. */
const BUCKET = 128;
const MOST_BUCKETS = 32;

/** Finds what is on at a frame. Unlike an `IntervalIndex`, it can be asked while it is still being filled. */
export class Schedule<Item extends Timed> {
  readonly #buckets = new Map<number, Item[]>();
  readonly #long = new Set<Item>();
  readonly #order = new Map<Item, number>();

  add(item: Item): Item {
    this.#order.set(item, this.#order.size);
    this.#file(item);
    return item;
  }

  /** Has an item end no later than a frame. */
  cutShort(item: Item, end: number): void {
    item.end = Math.min(item.end, end);
    if (this.#long.delete(item)) this.#file(item);
  }

  /** By their starts, and then as they were added. */
  at(frame: number): Item[] {
    return [...(this.#buckets.get(Math.floor(frame / BUCKET)) ?? []), ...this.#long]
      .filter(({ start, end }) => start <= frame && frame < end)
      .sort((one, other) => one.start - other.start || (this.#order.get(one) ?? 0) - (this.#order.get(other) ?? 0));
  }

  #file(item: Item): void {
    const [first, last] = [Math.floor(item.start / BUCKET), Math.floor(item.end / BUCKET)];
    if (last - first > MOST_BUCKETS) this.#long.add(item);
    else for (let at = first; at <= last; at++) if (!this.#buckets.get(at)?.push(item)) this.#buckets.set(at, [item]);
  }
}
