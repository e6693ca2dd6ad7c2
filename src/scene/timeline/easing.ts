import { anyNumber, type ValueType } from '../../schema/index.js';

/** Maps the share of the time between two keyframes to the share of the way. Both run from 0 to 1. */
export type Ease = (share: number) => number;

export const linear: Ease = (share) => share;

export const hold: Ease = () => 0;

/** CSS's curve through (0, 0), two control points, and (1, 1). */
function cubicBezier(x1: number, y1: number, x2: number, y2: number): Ease {
  const along = (first: number, second: number, t: number) =>
    3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
  return (share) => {
    if (share <= 0) return 0;
    let t = 0.5;
    for (let step = 0.25; step > 1e-12; step /= 2) t += along(x1, x2, t) < share ? step : -step;
    return along(y1, y2, t);
  };
}

/** Four parabolas, each arc a quarter as high as the one before. */
function landing(share: number): number {
  const time = share * 2.75;
  if (time < 1) return time ** 2;
  const [centre, halfWidth] = time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 + (time - centre) ** 2 - halfWidth ** 2;
}

/** Robert Penner's families, each as it eases in. */
const FAMILIES: Readonly<Record<string, Ease>> = {
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  expo: (t) => (t <= 0 ? 0 : 2 ** (10 * t - 10)),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t) => t * t * (2.70158 * t - 1.70158),
  elastic: (t) => (t <= 0 ? 0 : 2 ** (10 * t - 10) * Math.cos(((t - 1) * 2 * Math.PI) / 0.3)),
  bounce: (t) => 1 - landing(1 - t),
};

const NAMED = new Map<string, Ease>([
  ['linear', linear],
  ['hold', hold],
  ['ease', cubicBezier(0.25, 0.1, 0.25, 1)],
  ['in', cubicBezier(0.42, 0, 1, 1)],
  ['out', cubicBezier(0, 0, 0.58, 1)],
  ['in-out', cubicBezier(0.42, 0, 0.58, 1)],
  ...Object.entries(FAMILIES).flatMap(([family, easeIn]): [string, Ease][] => [
    [`in-${family}`, easeIn],
    [`out-${family}`, (t) => 1 - easeIn(1 - t)],
    [`in-out-${family}`, (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2)],
  ]),
]);

export const easeValue: ValueType<Ease> = {
  expected:
    'an easing such as linear, hold, in, out, in-out or out-back, or cubic-bezier(x1, y1, x2, y2) with each x from 0 to 1',
  choices: [...NAMED.keys()],
  pattern: String.raw`cubic-bezier\(.*\)|ease-.+`,
  parse(text, fps) {
    const name = text.toLowerCase();
    const points = /^cubic-bezier\s*\((.*)\)$/.exec(name)?.[1]?.split(',');
    if (points?.length !== 4) return NAMED.get(name.replace(/^ease-(?=in|out)/, ''));
    const [x1, y1, x2, y2] = points.map((point) => anyNumber.parse(point.trim(), fps));
    if (x1 === undefined || y1 === undefined || x2 === undefined || y2 === undefined) return undefined;
    return Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1 ? cubicBezier(x1, y1, x2, y2) : undefined;
  },
};
