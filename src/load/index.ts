export { peopleScene } from './person-scene.js';
export { readScene, type SceneReading, type SceneRequest } from './read.js';
export { sheetScene, TREE_DEFAULTS, TREE_PICTURE, treeScene } from './tree-scene.js';
export { pathsIn, writeScene } from './write.js';
