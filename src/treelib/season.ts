/** A season is a number that counts forwards through the year. The whole numbers are these, and 4 is spring again. */
export const SEASON_NAMES = ['spring', 'summer', 'autumn', 'winter'] as const;
export type SeasonName = (typeof SEASON_NAMES)[number];

export const [SPRING, SUMMER, AUTUMN, WINTER, YEAR] = [0, 1, 2, 3, 4];

/** The same season, from 0 up to but not including `YEAR`. */
export function withinYear(season: number): number {
  const rest = season - YEAR * Math.floor(season / YEAR);
  return rest < YEAR ? rest : 0;
}
