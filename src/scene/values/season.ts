import { clamp } from '../../geometry/index.js';
import { numberIn, oneOf, type ValueType } from '../../schema/index.js';
import { SEASON_NAMES, withinYear, YEAR } from '../../treelib/internal.js';

const [byName, byNumber] = [oneOf(SEASON_NAMES), numberIn(0, YEAR)];

export const seasonValue: ValueType<number> = {
  expected: `${byName.expected}, or a number from 0 (spring) to ${YEAR} (spring again)`,
  choices: SEASON_NAMES,
  pattern: byNumber.pattern ?? '',
  parse(text, fps) {
    const name = byName.parse(text, fps);
    const season = name ? SEASON_NAMES.indexOf(name) : byNumber.parse(text, fps);
    return season === undefined ? undefined : withinYear(season);
  },
};

/** Goes forwards through the year, so from autumn to summer is by way of winter. An easing does not overshoot. */
export const mixSeasons = (from: number, to: number, share: number): number =>
  share >= 1 ? to : withinYear(from + withinYear(to - from) * clamp(share, 0, 1));
