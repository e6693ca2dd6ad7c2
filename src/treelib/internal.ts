// What the rest of appleseed uses of treelib, beyond the public surface in index.ts.

export { BASKET_FRONT } from './basket.js';
export { faultsOf, MOST_GENERATIONS } from './grammar/grammar.js';
export { grammarOf, HABIT_NAMES, MOST_CROP, SPREADS } from './own-species.js';
export { SEASON_NAMES, SUMMER, seasonName, withinYear, YEAR } from './season.js';
