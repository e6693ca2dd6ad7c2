export { PngFrame } from './png.js';
export { type Patch, Rasterizer } from './rasterizer.js';
export { RgbaFrame } from './rgba.js';
export { toSvg } from './svg/document.js';
export { YuvFrame } from './yuv.js';
