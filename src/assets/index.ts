export { digestOf } from './digest.js';
export { Disk } from './disk.js';
export { findScenes } from './find.js';
export { Artwork, rasterizerFile } from './images.js';
export { examineProject, openProject, type Project, type ReadOptions, sortWarnings } from './open.js';
export { buildId, packagePath, VERSION } from './package.js';
export { NO_FILE, saveScene } from './save.js';
export { skia, wakeSkia } from './skia.js';
export { causeOf, codeOf } from './system-error.js';
