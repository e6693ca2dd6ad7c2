export { findFfmpegs, HOW_TO_GET_FFMPEG } from './find-ffmpeg.js';
export { mediabunny, webcodecs } from './libraries.js';
export { waitForCodec } from './queue.js';
