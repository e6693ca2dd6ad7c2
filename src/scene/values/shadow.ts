import { CLEAR, mixColors, type Shadow } from '../../drawing/index.js';
import { clamp, lerp } from '../../geometry/index.js';
import { colorValue, thousands, type ValueType } from '../../schema/index.js';
import { cssWords, pixelsIn } from './css.js';

/** Pixels. Of a blur's standard deviation, and of a shadow's offset. */
export const MOST_BLUR = 200;
const MOST_OFFSET = 1000;

const NO_SHADOW: Shadow = { x: 0, y: 0, blur: 0, color: CLEAR };

export const shadowValue: ValueType<Shadow> = {
  expected: `a shadow as in CSS, such as "4px 6px 3px #0006": x and y up to ${thousands(MOST_OFFSET)}, a blur up to ${MOST_BLUR} and a colour; or none`,
  parse(text) {
    if (/^(none)?$/i.test(text)) return NO_SHADOW;
    const words = cssWords(/^drop-shadow\((.*)\)$/is.exec(text)?.[1] ?? text);
    const [x, y, blur = 0, ...more] = words.flatMap((word) => pixelsIn(word) ?? []);
    const [name = 'black', ...others] = words.filter((word) => pixelsIn(word) === undefined);
    const color = colorValue.parse(name, 0);
    if (x === undefined || y === undefined || color === undefined || more.length + others.length > 0) return undefined;
    return blur >= 0 && blur <= MOST_BLUR && Math.max(Math.abs(x), Math.abs(y)) <= MOST_OFFSET
      ? { x, y, blur, color }
      : undefined;
  },
};

export const mixShadows = (from: Shadow, to: Shadow, share: number): Shadow => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  blur: clamp(lerp(from.blur, to.blur, share), 0, MOST_BLUR),
  color: mixColors(from.color, to.color, share),
});
