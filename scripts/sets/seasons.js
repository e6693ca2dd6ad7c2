// The image `orchard` in the other seasons: the same drawing in other colours.

import { mix } from './pen.js';

const hex = (list) => list.split(' ').map((color) => `#${color}`);

/** For each season, a ramp from dark to light that the greens of the land are moved onto, and what else changes. */
const SEASONS = {
  spring: {
    land: hex('58a458 8ecb68 b4de84 e0f2b4'),
    sky: hex('9cd2f0 c4e6f6 e8f5f4 fff4ea ffe2dc'),
    'far-leaves': hex('fde0e4 eea4b8'),
    'poplar-leaves': hex('b4dc7c 7cbc6c'),
    'bush-leaves': hex('b8e078 88c464'),
    colors: {
      e2866a: 'fffaf0',
      e8664a: 'f9a8c0',
      f8e6a2: 'f4f0a4',
      f3e9a8: 'e8f0ac',
      '8cc39d': '90c8a8',
      '94cba2': 'a4d4b8',
    },
  },
  autumn: {
    land: hex('80843c b0a450 d4c268 f0dc9c'),
    sky: hex('90bcd6 c4dadc f0ead4 ffe0ae ffc490'),
    'far-leaves': hex('f4a844 cc5c30'),
    'poplar-leaves': hex('f8d060 d89430'),
    'bush-leaves': hex('d8a848 a87c38'),
    colors: {
      e2866a: 'b8402c',
      b4d6dc: 'bcb8cc',
      e2eed8: 'f4e0c0',
      f8e6a2: 'f4cc78',
      f3e9a8: 'ecc080',
      ffd76c: 'ffc45c',
      '8cc39d': 'b89878',
      '94cba2': 'c4b898',
      cfdcf4: 'e4bcb8',
    },
    bare: /daisy|buttercup/,
  },
  winter: {
    land: hex('a8bce0 d0def4 eaf1fc ffffff'),
    sky: hex('9cbee0 c2d6ea e4e8f0 fceae2 fcd8c8'),
    'poplar-leaves': hex('c8dce0 5c8884'),
    'bush-leaves': hex('ffffff 94aec0'),
    colors: {
      b4d6dc: 'b4c0e0',
      e2eed8: 'e8eaf6',
      f8e6a2: 'fcfcff',
      f3e9a8: 'fcfcff',
      e0d094: 'c8d4ec',
      f5e8bc: 'c8d4ec',
      '93858a': 'fbfdff',
      eeea8c: 'fff6ec',
      fff0c0: 'fff4ec',
      ffe996: 'fff8dc',
      ffd76c: 'ffecbc',
      d2bc7c: 'b4c4e4',
      '8cc39d': 'a4b8d8',
      '94cba2': 'ccd8ee',
    },
    bare: /daisy|buttercup|poppy|sheep/,
    tree: '<path d="M0-6V-23M0-8Q-7-10-9-18M0-8Q7-10 10-17M0-14L-5-22M0-14L5-22M-6-11L-12-13M6-11L12-12" fill="none" stroke="#94806c" stroke-width="1.1" stroke-linecap="round"/>',
  },
};

function recolored(color, { land, colors }) {
  if (colors[color.slice(1)]) return `#${colors[color.slice(1)]}`;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  if (!(green > red && green > blue + 20)) return color;
  const place = Math.min(2.999, Math.max(0, (0.3 * red + 0.6 * green + 0.1 * blue - 122) / 33));
  return mix(land[Math.floor(place)], land[Math.floor(place) + 1], place % 1);
}

function inSeason(summer, season) {
  let markup = summer.replace(/#[\da-f]{6}\b/g, (color) => recolored(color, season));
  markup = markup.replace(/<linearGradient id="([\w-]+)".*?<\/linearGradient>/gs, (gradient, id) => {
    const colors = [...(season[id] ?? [])];
    return gradient.replace(/#[\da-f]{6}/g, (color) => colors.shift() ?? color);
  });
  if (season.tree)
    markup = markup.replace(/<path [^>]*url\(#far-leaves\)"\/>/, season.tree).replace(/<circle [^>]*#e2866a"\/>/g, '');
  return markup
    .split('\n')
    .map((row) => row.trim())
    .filter((row) => row !== '' && !(row.startsWith('<use') && season.bare?.test(row)))
    .join('\n');
}

export const seasonsOf = (summer) =>
  Object.entries(SEASONS).map(([name, season]) => [`orchard-in-${name}`, `${inSeason(summer, season)}\n`]);
