interface Entry<Value> {
  readonly value: Value;
  readonly pixels: number;
  release(): void;
}

/** Keeps the pictures that were used last, up to a number of pixels. What it lets go of can be made again. */
export class PixelBudget<Value> {
  /** The keys that are kept whatever they cost. */
  pinned: ReadonlySet<string> = new Set();
  /** The least recently used comes first. */
  readonly #entries = new Map<string, Entry<Value>>();
  readonly #most: number;
  #pixels = 0;

  constructor(mostPixels: number) {
    this.#most = mostPixels;
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  /** `key` is a new one. One picture is kept even if it is over the budget by itself. */
  put(key: string, value: Value, pixels: number, release: () => void): Value {
    this.makeRoom(pixels);
    this.#pixels += pixels;
    this.#entries.set(key, { value, pixels, release });
    return value;
  }

  makeRoom(pixels: number): void {
    for (const [key, entry] of this.#entries) {
      if (this.#pixels + pixels <= this.#most) break;
      if (this.pinned.has(key)) continue;
      this.#entries.delete(key);
      this.#pixels -= entry.pixels;
      entry.release();
    }
  }
}
