export { Artwork } from './images.js';
export { type Examination, examineProject, openProject, type Project, type ReadOptions, sortWarnings } from './open.js';
export { buildId, packagePath, VERSION } from './package.js';
export { skia } from './skia.js';
export { causeOf, codeOf } from './system-error.js';
