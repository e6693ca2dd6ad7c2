/** The share of the top score that comes from the jewels. */
const JEWEL_SCORE_SHARE = 0.5;

/** How many things there are and what each is worth. All are whole numbers. */
export interface Prices {
  readonly jewels: number;
  readonly peanuts: number;
  readonly jewel: number;
  readonly peanut: number;
  /** What rounding left over. It is added when the game ends, so that a perfect one scores `maxScore` exactly. */
  readonly bonus: number;
  readonly maxScore: number;
}

export function pricesOf(count: number, jewelShare: number, maxScore: number): Prices {
  // The epsilon keeps 0.29 × 100 from rounding down to 28.
  const jewels = Math.floor(jewelShare * count + 1e-9);
  const peanuts = count - jewels;
  const jewel = Math.floor((maxScore * JEWEL_SCORE_SHARE) / Math.max(1, jewels));
  const peanut = Math.floor((maxScore - jewel * jewels) / Math.max(1, peanuts));
  return { jewels, peanuts, jewel, peanut, bonus: maxScore - jewel * jewels - peanut * peanuts, maxScore };
}
