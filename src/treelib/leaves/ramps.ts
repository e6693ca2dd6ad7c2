import type { Ramp } from './palette.js';

// The colours of autumn.
export const LEMON: Ramp = ['#9a8a2a', '#dcc23c', '#f2e680'];
export const GOLD: Ramp = ['#94661e', '#e2ac2c', '#f2de6a'];
export const AMBER: Ramp = ['#8a481c', '#e2822a', '#f2c04e'];
export const RUSSET: Ramp = ['#74321e', '#cc5c28', '#f29c44'];
export const SCARLET: Ramp = ['#7c241e', '#dc4426', '#f28a3c'];
export const CRIMSON: Ramp = ['#641c26', '#bc2c2e', '#ee6240'];
