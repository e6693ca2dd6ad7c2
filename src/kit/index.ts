export * from './canvas.js';
export * from './display-list.js';
export * from './geometry.js';
export * from './painter.js';
export * from './random.js';
export * from './recorder.js';
export * from './replay.js';
export * from './typeface.js';
