// Decoding needs Node, so it has an index of its own, and the one in the folder above stays usable in a browser.
export { checkSounds, decodeSounds } from './decode.js';
export { measureRecording } from './measure.js';
export { opusHeadOf } from './opus.js';
