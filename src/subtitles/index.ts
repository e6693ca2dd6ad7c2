export type { Cue } from './cue.js';
export { readCues } from './read.js';
export { SUBTITLE_FORMATS, type SubtitleFormat, writeCues } from './write.js';
