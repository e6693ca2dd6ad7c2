import { fadedColor, type Paint } from '../drawing/index.js';
import { flipped } from './hairstyles.js';
import type { Figure } from './person.js';
import { CREAM, cornered, type Knot, linear, lit, refined, SHADOW, type Sketch, shaded, steps } from './sketch.js';
import type { Skull } from './skull.js';
import type { Traits } from './traits.js';

const feltOf = (color: string): Paint => linear([0, -1.5], [0, 0.2], [0, lit(color, 0.2)], [1, shaded(color, 0.08)]);

/** A line round the head, at one height over the brow and another at the back. */
const bandLine = (front: number, back: number): Knot[] =>
  steps(16, -3.2, 3.2).map((round) => [round, front + ((back - front) * (1 - Math.cos(round))) / 2]);

/** All of the head above a line, `lift` out from it and `height` more at the crown. */
function dome(skull: Skull, line: readonly Knot[], lift: number, height = 0): Knot[] {
  const { knots, from, to } = skull.trace(line, lift);
  const rim = steps(10, skull.angleAt(to), -skull.angleAt(from)).slice(1, -1);
  return [...knots, ...rim.map((angle) => skull.rim(angle, lift + height * Math.max(0, Math.cos(angle)) ** 2))];
}

const between = (skull: Skull, lower: readonly Knot[], upper: readonly Knot[], lift: number): Knot[] => [
  ...skull.trace(lower, lift).knots,
  ...skull.trace(upper, lift + 0.02).knots.reverse(),
];

/** The edge of a headscarf round the face. */
const SCARF_HALF: Knot[] = [
  [0.45, -0.5],
  [0.85, -0.2],
  [1.02, 0.25],
  [1.08, 0.65],
  [1.5, 0.85],
  [3.2, 0.9],
];
const SCARF = refined([...flipped(SCARF_HALF), [0, -0.6], ...SCARF_HALF]);

const HATS: Readonly<Record<Traits['hat'], (sketch: Sketch, skull: Skull, color: string) => void>> = {
  none() {},
  cap(sketch, skull, color) {
    sketch.fill(dome(skull, bandLine(-0.5, -0.1), 0.13, 0.07), feltOf(color));
    sketch.oval(-0.1 * skull.yaw, -1.2, 0.1, 0.06, shaded(color, 0.2));
    const [x, y] = skull.at(0, -0.5, 0.13);
    const reach = 2.1 * skull.yaw;
    const [left, right] = [skull.at(-0.95, -0.42, 0.13), skull.at(0.95, -0.42, 0.13)];
    sketch.fill(
      [
        [left[0], left[1], 1],
        [x, y - 0.1],
        [right[0], right[1] - 0.05, 1],
        [x + reach + 0.42, y + 0.1],
        [x + reach * 0.75, y + 0.18],
        [x + reach - 0.62, y + 0.12],
      ],
      shaded(color, 0.2),
    );
    sketch.oval(x * 0.85, y - 0.33, 0.13 * skull.foreshortening(0), 0.13, CREAM);
  },
  beanie(sketch, skull, color) {
    sketch.oval(-0.45 * skull.yaw, -1.48, 0.23, 0.22, lit(color, 0.65));
    sketch.fill(dome(skull, bandLine(-0.55, -0.15), 0.12, 0.22), feltOf(color));
    sketch.fill(between(skull, bandLine(-0.42, -0.02), bandLine(-0.7, -0.32), 0.17), shaded(color, 0.14));
    for (const round of steps(9, -1.8, 1.8).filter((one) => Math.abs(one + skull.yaw) < 1.35)) {
      const y = -0.46 + 0.2 * (1 - Math.cos(round));
      sketch.line([skull.at(round, y, 0.17), skull.at(round, y - 0.19, 0.19)], fadedColor(SHADOW, 0.14), 0.03);
    }
  },
  sunhat(sketch, skull, color) {
    const straw = '#eccb86';
    const y = skull.at(0, -0.6)[1];
    sketch.fill(
      [
        [-1.62, -0.16],
        [-1, y + 0.32],
        [0, y + 0.18],
        [1, y + 0.32],
        [1.62, -0.16],
        [1, -0.68],
        [-1, -0.68],
      ],
      feltOf(shaded(straw, 0.06)),
    );
    const crown = (from: number, to: number): Knot[] => [
      [-1.03, from + 0.08, 1],
      [0, from + (y + 0.6) + 0.02],
      [1.03, from + 0.08, 1],
      [0.98, to + 0.08, 1],
      [0, to + (y + 0.6) + 0.02],
      [-0.98, to + 0.08, 1],
    ];
    sketch.fill(
      [
        [-1.02, -0.6, 1],
        [1.02, -0.6, 1],
        [0.74, -1.18],
        [0, -1.34],
        [-0.74, -1.18],
      ],
      feltOf(straw),
    );
    sketch.fill(crown(-0.66, -0.88), color);
  },
  beret(sketch, skull, color) {
    const lean = -0.5 * skull.yaw;
    sketch.line(
      [
        [lean, -1.3],
        [lean - 0.03, -1.47],
      ],
      shaded(color, 0.2),
      0.08,
    );
    sketch.fill(dome(skull, bandLine(-0.56, -0.1), 0.13), shaded(color, 0.2));
    sketch.fill(
      [
        [lean - 1.2, -0.42],
        [lean - 0.6, -0.44],
        [lean + 0.4, -0.62],
        [lean + 1.2, -0.7],
        [lean + 0.7, -1.24],
        [lean, -1.34],
        [lean - 0.88, -1.04],
      ],
      feltOf(color),
    );
  },
  headband(sketch, skull, color) {
    sketch.line(
      steps(6, -1.32, 1.32).map(
        (angle): Knot => [1.06 * Math.sin(angle) + 0.12 * skull.yaw * Math.cos(angle), -0.93 * Math.cos(angle)],
      ),
      color,
      0.15,
    );
  },
  headscarf(sketch, skull, color) {
    sketch.fill(
      dome(skull, SCARF, 0.01).map(([x, y]) => [x, y]),
      shaded(color, 0.25),
    );
    const { knots, from, to } = skull.trace(SCARF.map(([round, y]): Knot => [round * 1.06, y - 0.09]));
    sketch.fill(
      [
        ...knots,
        ...cornered(steps(14, skull.angleAt(to), -skull.angleAt(from)).map((angle) => skull.rim(angle, 0.16))),
      ],
      scarfOf(color),
    );
    sketch.stroke(
      steps(3, -1.3, -0.1).map((angle) => skull.rim(angle, -0.02)),
      fadedColor(CREAM, 0.25),
      0.06,
    );
  },
};

const scarfOf = (color: string): Paint => linear([0, -1.2], [0, 1.9], [0, lit(color, 0.16)], [1, shaded(color, 0.12)]);

export const drawHat = (sketch: Sketch, { traits }: Figure, skull: Skull): void =>
  HATS[traits.hat](sketch, skull, traits.hatColor);

/** The part of a headscarf that goes under the chin and over the shoulders. */
export function drawDrape(sketch: Sketch, { traits }: Figure, skull: Skull): void {
  const [low, turn] = [skull.chin, skull.yaw];
  sketch.fill(
    [
      [-1.15, 0],
      [-1.06, 0.75],
      [-0.86, low - 0.04],
      [-0.62, low + 0.24],
      [turn * 0.7, low + 0.66],
      [0.74, low + 0.28],
      [0.84, low],
      [1.06, 0.7],
      [1.15, 0],
    ],
    scarfOf(traits.hatColor),
  );
  for (const down of [0.16, 0.38])
    sketch.stroke(
      [
        [-0.66, low - 0.15 + down * 0.7],
        [turn * 0.5, low + down],
        [0.68, low - 0.1 + down * 0.6],
      ],
      fadedColor(SHADOW, 0.16),
      0.07,
    );
}
