// The orchard at five times. They share their geometry, so that one can fade into the next.

import { far, hills } from './hills.js';
import { ground } from './meadow.js';
import { times } from './pen.js';
import { birds, clouds, moonAndStars, skyWash, sun } from './sky.js';
import { TIMES } from './times.js';

function sky(sheet, time) {
  const places = [
    [-470, 60, 0.9],
    [-170, 150, 0.7],
    [900, 46, 0.95],
    [400, 84, 0.72],
    [1400, 130, 0.7],
    [1120, 188, 0.5],
    [560, -170, 0.9],
    [1690, 30, 1],
    [-40, -130, 0.7],
  ];
  return [
    skyWash(sheet, time.sky),
    time.isNight ? moonAndStars(sheet, 230, 130) : sun(sheet, ...time.sun),
    clouds(sheet, time.cloud, places),
    !time.isNight && birds(sheet, 760, 170),
  ];
}

/** Dims every colour that is in small letters. */
const moonlit = (markup) =>
  markup.replace(/"#[\da-f]{6}"/g, (quoted) => {
    const [red, green, blue] = times(3, (index) => Number.parseInt(quoted.slice(2 + index * 2, 4 + index * 2), 16));
    const light = 0.3 * red + 0.55 * green + 0.15 * blue;
    const shine = light ** 2 / 255;
    const levels = [red * 0.2 + shine * 0.18 + 6, green * 0.26 + shine * 0.27 + 16, blue * 0.24 + shine * 0.33 + 52];
    return `"#${levels.map((level) => Math.round(level).toString(16).padStart(2, '0')).join('')}"`;
  });

export const ORCHARDS = Object.fromEntries(
  Object.entries(TIMES).flatMap(([name, time]) =>
    Object.entries({ sky, far, hills, ground }).map(([layer, draw]) => [
      `orchard-${name}-${layer}`,
      { draw: (sheet) => draw(sheet, time), finish: time.isNight && layer !== 'sky' ? moonlit : undefined },
    ]),
  ),
);
