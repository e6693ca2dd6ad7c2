const MODULUS = 2 ** 31;

/** The course's linear congruential generator. Each call draws a real number from `low` up to `high`. */
export function courseRandom(seed: number): (low: number, high: number) => number {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(1103515245, state) + 12345) & (MODULUS - 1);
    return low + ((high - low) * state) / MODULUS;
  };
}
