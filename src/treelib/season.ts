/** A season is a number that counts forwards through the year. The whole numbers are these, and 4 is spring again. */
export const SEASON_NAMES = ['spring', 'summer', 'autumn', 'winter'] as const;
export type SeasonName = (typeof SEASON_NAMES)[number];

export const SUMMER = 1;
export const YEAR = 4;

/** The same season, from 0 up to but not including `YEAR`. */
export function withinYear(season: number): number {
  const rest = season - YEAR * Math.floor(season / YEAR);
  return rest < YEAR ? rest : 0;
}

/** The name of the nearest whole season. */
export const seasonName = (season: number): SeasonName => SEASON_NAMES[Math.round(withinYear(season))] ?? 'spring';
