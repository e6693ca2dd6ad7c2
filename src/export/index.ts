export { checkSounds } from './audio/decode.js';
export { exportProject } from './export.js';
export { ENCODER_CHOICES, type EncoderChoice, QUALITIES, type Quality } from './formats.js';
export type { ExportOptions, FrameRange, Progress, RenderResult, Shard } from './options.js';
export { refuseAfterEnd } from './reel.js';
export { joinParts } from './shards/join.js';
export { viewOf } from './shot.js';
export { targetOf } from './target.js';
export { inWorkspace, writeWhole } from './workspace.js';
