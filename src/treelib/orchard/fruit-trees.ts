import { withTint } from '../../drawing/index.js';
import { fruitArt } from '../fruit.js';
import { CUSHION, LOBED_SPRIG, ROSETTE, SPRIG } from '../leaves/clusters.js';
import { leafArt } from '../leaves/leaf-art.js';
import { AMBER, CRIMSON, GOLD, LEMON, RUSSET, SCARLET } from '../leaves/ramps.js';
import { centred, standing } from '../look.js';
import type { Habit } from './habit.js';

const PETAL = centred('petal', 10, 12);

/** A broad, billowing dome on a short, stout trunk. */
export const APPLE: Habit = {
  form: 'dome',
  stream: 20,
  crown: {
    height: [475, 510],
    halfWidth: [245, 305],
    clearance: [105, 160],
    waist: [0.2, 0.52],
    raggedness: 0.3,
    massRadius: [68, 104],
    flatness: 0.66,
    airiness: [0.75, 0.95],
    opening: [0.65, 1.05],
  },
  trunk: { height: [105, 145], width: [44, 54], sway: [5, 17], gnarl: 0.15, twist: 0.12, knottiness: 0.6 },
  bark: { shade: '#66422e', body: '#835637', light: '#9d6e46' },
  leaves: leafArt({
    name: 'apple',
    tuft: CUSHION,
    sprig: SPRIG,
    painted: 20,
    leaf: standing('leaf2', 20, 30),
    colors: { summer: ['#2b5b33', '#4b9147', '#b0d665'], autumn: [GOLD, GOLD, AMBER, RUSSET] },
  }),
  blossom: {
    sprite: centred('blossom-apple', 34),
    cloud: centred('blossom-apple-cloud', 52),
    shade: '#a45874',
    petal: PETAL,
    share: 0.6,
  },
  trailers: [0, 0],
  gaps: [1, 1],
  fruit: fruitArt('apple', 30, 34.5, 20),
  crop: [28, 34],
  drop: [2.06, 2.4],
  pairing: 0.33,
  droop: 0.35,
  dangle: 0,
};

/** A dense, glossy globe on a slender, upright trunk. */
export const ORANGE: Habit = {
  form: 'dome',
  stream: 2,
  crown: {
    height: [475, 510],
    halfWidth: [200, 258],
    clearance: [95, 165],
    waist: [0.32, 0.56],
    raggedness: 0.12,
    massRadius: [60, 84],
    flatness: 0.8,
    airiness: [0.7, 0.9],
    opening: [0.45, 0.8],
  },
  trunk: { height: [85, 125], width: [29, 35], sway: [2, 9], gnarl: 0.06, twist: 0.03, knottiness: 0 },
  bark: { shade: '#69503b', body: '#876a4b', light: '#a2855f' },
  leaves: leafArt({
    name: 'orange',
    tuft: CUSHION,
    sprig: SPRIG,
    painted: 20,
    leaf: standing('leaf3', 15, 30),
    colors: { summer: ['#28532f', '#3a8647', '#92c660'], autumn: [] },
  }),
  blossom: { sprite: centred('blossom-orange', 34), shade: '#6f8f70', petal: PETAL, share: 0.3 },
  trailers: [0, 0],
  gaps: [1, 2],
  fruit: fruitArt('orange', 29, 32.5, 18.5),
  crop: [24, 32],
  drop: [3.05, 3.25],
  pairing: 0.3,
  droop: 0.25,
  dangle: 0,
};

/** An old vine trained as a standard: a twisted stock under a wide parasol, hung with shoots. */
export const GRAPE: Habit = {
  form: 'dome',
  stream: 3,
  crown: {
    height: [470, 500],
    halfWidth: [255, 305],
    clearance: [195, 245],
    waist: [0.1, 0.26],
    raggedness: 0.16,
    massRadius: [66, 96],
    flatness: 0.6,
    airiness: [0.75, 0.95],
    opening: [0.8, 1.25],
  },
  trunk: { height: [145, 200], width: [25, 31], sway: [16, 27], gnarl: 0.19, twist: 0.7, knottiness: 0 },
  bark: { shade: '#54392d', body: '#6f4c38', light: '#9e7654' },
  leaves: leafArt({
    name: 'grape',
    tuft: ROSETTE,
    sprig: LOBED_SPRIG,
    painted: 11,
    leaf: standing('leaf-grape', 27, 30),
    colors: { summer: ['#315b30', '#5a8f41', '#bcd25f'], autumn: [LEMON, GOLD, AMBER, CRIMSON] },
  }),
  blossom: { sprite: centred('blossom-grape', 34), shade: '#5f8a3c', petal: PETAL, share: 0 },
  trailers: [8, 12],
  gaps: [1, 2],
  fruit: fruitArt('grapes', 45, 63, 31.8),
  crop: [18, 23],
  drop: [2.06, 2.4],
  pairing: 0,
  droop: 0.85,
  dangle: 4,
};

/** A low, wide spread on a short trunk, which flowers before it comes into leaf. */
export const CHERRY: Habit = {
  form: 'dome',
  stream: 6,
  crown: {
    height: [462, 478],
    halfWidth: [325, 360],
    clearance: [125, 160],
    waist: [0.2, 0.42],
    raggedness: 0.3,
    massRadius: [72, 98],
    flatness: 0.52,
    airiness: [1.05, 1.25],
    opening: [0.85, 1.15],
  },
  trunk: { height: [58, 80], width: [44, 52], sway: [8, 18], gnarl: 0.17, twist: 0.05, knottiness: 0 },
  bark: { shade: '#4c2c2c', body: '#6b3d38', light: '#8a544a', dashes: { color: '#b88a72', thickness: 1.8 } },
  leaves: leafArt({
    name: 'cherry',
    tuft: CUSHION,
    sprig: SPRIG,
    leaf: standing('leaf-cherry', 16, 30),
    colors: { summer: ['#2a5232', '#4c8b3f', '#a9cc5c'], autumn: [AMBER, RUSSET, SCARLET, CRIMSON] },
  }),
  blossom: {
    sprite: centred('blossom-cherry', 34),
    cloud: centred('blossom-cherry-cloud', 66),
    shade: '#c4547a',
    petal: withTint(PETAL, '#f7a3c090'),
    share: 1,
    lead: 0.36,
  },
  trailers: [0, 0],
  gaps: [2, 3],
  fruit: fruitArt('cherries', 30, 36, 22),
  crop: [28, 34],
  drop: [1.35, 1.7],
  pairing: 0.25,
  droop: 0.6,
  dangle: 0,
};
