import { fruitArt } from '../fruit.js';
import { ARCH, FRINGE, LOBED_SPRIG, PLUME, ROSETTE, SPRAY, STRAND, TASSEL, TIP } from '../leaves/clusters.js';
import { leafArt } from '../leaves/leaf-art.js';
import { AMBER, CRIMSON, GOLD, LEMON, SCARLET } from '../leaves/ramps.js';
import { centred, standing } from '../look.js';
import type { Habit } from './habit.js';

/** A tall, full oval on a straight grey trunk, which burns red in autumn. */
export const MAPLE: Habit = {
  form: 'dome',
  stream: 4,
  crown: {
    height: [500, 515],
    halfWidth: [182, 208],
    clearance: [75, 100],
    waist: [0.3, 0.4],
    raggedness: 0.08,
    massRadius: [54, 72],
    flatness: 0.85,
    airiness: [0.7, 0.85],
    opening: [0.4, 0.6],
  },
  trunk: { height: [95, 125], width: [33, 39], sway: [1, 5], gnarl: 0.05, twist: 0.04, knottiness: 0.2 },
  bark: { shade: '#544239', body: '#726052', light: '#8f7d6a' },
  leaves: leafArt({
    name: 'maple',
    tuft: ROSETTE,
    sprig: LOBED_SPRIG,
    leaf: standing('leaf-maple', 27, 30),
    colors: { summer: ['#27552f', '#55983f', '#bcda60'], autumn: [GOLD, AMBER, SCARLET, SCARLET, CRIMSON] },
  }),
  blossom: { sprite: centred('blossom-maple', 26), shade: '#6a2a30', share: 0.25 },
  trailers: [0, 0],
  gaps: [1, 1],
  fruit: fruitArt('maple-keys', 30, 28, 16),
  crop: [16, 20],
  drop: [1.5, 1.95],
  pairing: 0,
  droop: 0.5,
  dangle: 0,
};

/** Slender white stems, under a light veil of small leaves. */
export const BIRCH: Habit = {
  ...MAPLE,
  form: 'stems',
  stream: 5,
  pliancy: 0.85,
  crown: { ...MAPLE.crown, height: [495, 515], halfWidth: [165, 195], clearance: [160, 185] },
  trunk: { height: [120, 140], width: [21, 24], sway: [3, 7], gnarl: 0, twist: 0, knottiness: 0 },
  bark: {
    shade: '#b4b0ac',
    body: '#ece8de',
    light: '#fffdf6',
    limb: '#5e4a48',
    twig: '#6e4a4c',
    dashes: { color: '#3a3234', thickness: 4.6 },
  },
  leaves: leafArt({
    name: 'birch',
    tuft: SPRAY,
    sprig: TASSEL,
    leaf: standing('leaf-birch', 20, 28),
    colors: { summer: ['#356a38', '#6aa945', '#c4de6a'], autumn: [LEMON, GOLD, GOLD] },
  }),
  blossom: { sprite: centred('blossom-birch', 16, 34), shade: '#6f7a35', isUpright: true, share: 0.3 },
  fruit: fruitArt('catkin-birch', 10, 24, 12),
  crop: [18, 24],
};

/** A fountain of long, swaying curtains over a thick, leaning trunk. */
export const WILLOW: Habit = {
  ...MAPLE,
  form: 'weeping',
  stream: 7,
  pliancy: 0.42,
  crown: {
    height: [490, 510],
    halfWidth: [225, 258],
    clearance: [215, 245],
    waist: [0.16, 0.28],
    raggedness: 0.14,
    massRadius: [62, 80],
    flatness: 0.72,
    airiness: [0.9, 1],
    opening: [1.15, 1.35],
  },
  trunk: { height: [115, 150], width: [46, 55], sway: [14, 26], gnarl: 0.16, twist: 0.3, knottiness: 0.4 },
  bark: { shade: '#564432', body: '#74603f', light: '#937d52', twig: '#9a7c34' },
  leaves: leafArt({
    name: 'willow',
    tuft: STRAND,
    sprig: ARCH,
    fringe: FRINGE,
    leaf: standing('leaf-willow', 10, 34),
    colors: { summer: ['#34623a', '#77a94a', '#d0e07a'], autumn: [LEMON, LEMON, GOLD] },
  }),
  blossom: { sprite: centred('blossom-willow', 16, 28), shade: '#6f7a35', isUpright: true, share: 0.2 },
  fruit: fruitArt('catkin-willow', 8, 20, 10),
  crop: [18, 22],
  drop: [1.2, 1.6],
  droop: 0.2,
};

/** Tiers of needles on a straight red trunk, hung with cones. */
export const PINE: Habit = {
  ...MAPLE,
  form: 'tiers',
  stream: 8,
  pliancy: 0.8,
  crown: { ...MAPLE.crown, height: [495, 520], halfWidth: [175, 215], clearance: [108, 135] },
  trunk: { height: [95, 110], width: [30, 36], sway: [0, 4], gnarl: 0, twist: 0.15, knottiness: 0 },
  bark: { shade: '#5a3528', body: '#7e4c34', light: '#a06a44' },
  leaves: leafArt({
    name: 'pine',
    tuft: PLUME,
    sprig: TIP,
    leaf: standing('leaf-pine', 20, 30),
    colors: { summer: ['#1f4438', '#34764e', '#8cbc68'], autumn: [] },
  }),
  blossom: { sprite: centred('blossom-pine', 20, 30), shade: '#4f7a45', isUpright: true, share: 0 },
  fruit: fruitArt('pine-cone', 18, 30, 16),
  crop: [16, 20],
  drop: [3.05, 3.25],
  droop: 0.1,
  dangle: 8,
};
