export { frameIndexAt } from './animation.js';
export { framedChunk, webpChunks, webpFile } from './formats/webp.js';
export { ImageCache } from './image-cache.js';
export { readBitmap, readBundledSvg, SVG_TYPE } from './image-file.js';
export type { Decoded, ImagePlatform } from './platform.js';
export { type ImageFile, readImage } from './read.js';
export { SvgImage } from './svg/image.js';
