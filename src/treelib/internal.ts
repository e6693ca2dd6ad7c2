// What the rest of appleseed uses of treelib, beyond the public surface in index.ts.
export { SEASON_NAMES, SUMMER, withinYear, YEAR } from './season.js';
