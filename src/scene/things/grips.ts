import type { Point } from '../../geometry/index.js';

/** The bundled props that a hand can hold, and the pixel that it holds. That is their pivot unless one is declared. */
export const GRIPS: ReadonlyMap<string, Point> = new Map(
  Object.entries({
    balloon: { x: 40, y: 212 },
    book: { x: 6, y: 42 },
    cake: { x: 36, y: 64 },
    chain: { x: 12, y: 10 },
    finger: { x: 35, y: 112 },
    flag: { x: 10, y: 230 },
    flower: { x: 22, y: 74 },
    gift: { x: 24, y: 52 },
    hammer: { x: 35, y: 100 },
    knife: { x: 10, y: 75 },
    letter: { x: 4, y: 24 },
    mug: { x: 4, y: 26 },
    pin: { x: 20, y: 22 },
    pistol: { x: 16, y: 40 },
    shovel: { x: 25, y: 30 },
    sword: { x: 25, y: 175 },
    umbrella: { x: 90, y: 185 },
    wand: { x: 22, y: 110 },
    'watering-can': { x: 48, y: 8 },
  }),
);

/** Those of them that point to the right, and would look wrong if they were held backwards. */
export const POINTING: ReadonlySet<string> = new Set(['mug', 'pistol', 'watering-can']);
