export { Artwork } from './images.js';
export { type Examination, examineProject, openProject, type Project, type ReadOptions, sortWarnings } from './open.js';
export { packagePath, VERSION } from './package.js';
export { causeOf, codeOf } from './system-error.js';
