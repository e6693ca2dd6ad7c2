export { type ExpandedRig, expandPuppet } from './expand.js';
export type { InspectedLayer } from './report.js';
