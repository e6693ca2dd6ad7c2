/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs (MurmurHash3's finalizer). */
function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** 2^32 divided by the golden ratio: a step that visits every state. */
const STEP = 0x9e3779b9;

/** A seeded generator. Stored scenes depend on its sequence, so that never changes. */
export class Random {
  #state: number;

  /** Each `stream` of one seed is a separate sequence. */
  constructor(seed: number, stream = 0) {
    this.#state = scramble(scramble(seed + STEP) + Math.imul(stream, 0x632be5ab));
  }

  /** A real number from `low` up to, but not including, `high`. */
  real(low = 0, high = 1): number {
    this.#state = (this.#state + STEP) >>> 0;
    return low + ((high - low) * scramble(this.#state)) / 2 ** 32;
  }

  /** A whole number from `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return Math.floor(this.real(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.real() < probability;
  }
}
