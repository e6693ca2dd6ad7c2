export * from './declarations.js';
export { Draft } from './draft.js';
export type { KeyedChannel } from './keyed-channels.js';
export * from './keyframes.js';
export type { Markup } from './layout.js';
export type { Changes } from './patches.js';
