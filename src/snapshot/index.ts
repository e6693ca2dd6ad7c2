export { frameName, SNAPSHOTS, stemOf } from './baselines/places.js';
export { toleranceOf } from './pictures/compare.js';
export { DIFFS } from './report/report.js';
export { runSnapshots } from './run.js';
export { matchFrame } from './single-frame.js';
