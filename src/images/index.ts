export { frameIndexAt } from './animation.js';
export { ImageCache } from './image-cache.js';
export { readBitmap, readBundledSvg, SVG_TYPE } from './image-file.js';
export type { Ink } from './layers/ink.js';
export { type Layer, Layers, shapesIn, shownIn } from './layers/layers.js';
export { wordsOf } from './layers/names.js';
export type { Decoded, ImagePlatform } from './platform.js';
export { type ImageFile, readImage } from './read.js';
export { SvgImage } from './svg/image.js';
