import { fadedColor } from '../drawing/index.js';
import { lerp } from '../geometry/index.js';
import { hairPaint, isCovered, sheenOf } from './hair.js';
import { HAIR, type Hairstyle } from './hairstyles.js';
import type { Figure } from './person.js';
import { type Knot, SHADOW, type Sketch, shaded, steps } from './sketch.js';
import type { Skull } from './skull.js';

interface Salon {
  readonly sketch: Sketch;
  readonly figure: Figure;
  readonly skull: Skull;
  /** Moves a knot of hair that hangs from a height: the lower, the more it swings, and the less it turns with the head. */
  hang(knot: Knot, from: number): Knot;
}

const BACKS: Readonly<Record<NonNullable<Hairstyle['back']>, (salon: Salon) => void>> = {
  bob: (salon) =>
    curtain(salon, [
      [1.14, -0.1],
      [1.22, 0.5],
      [1.08, 1],
      [0.6, 1.1],
    ]),
  long: (salon) =>
    curtain(salon, [
      [1.11, -0.1],
      [1.16, 0.7],
      [1.2, 1.5],
      [1.05, 2],
      [0.5, 2.1],
    ]),
  wavy: (salon) =>
    curtain(salon, [
      [1.15, -0.15],
      [1.31, 0.3],
      [1.25, 0.68],
      [1.43, 1.1],
      [1.26, 1.5],
      [0.9, 1.72],
      [0.4, 1.6],
    ]),
  afro: (salon) =>
    cloud(
      salon,
      -0.3 * salon.skull.yaw,
      isCovered(salon.figure) ? -0.05 : -0.36,
      isCovered(salon.figure) ? 1.1 : 1.24,
      17,
    ),
  puffs(salon) {
    for (const way of [-1, 1])
      cloud(salon, way * 0.9 - 0.3 * salon.skull.yaw, isCovered(salon.figure) ? -0.1 : -0.86, 0.42, 9);
  },
  bun({ sketch, figure, skull }) {
    const [x, y] = [-1.15 * skull.yaw, isCovered(figure) ? 0.4 : -1.2 + 0.3 * Math.abs(skull.yaw)];
    sketch.oval(isCovered(figure) ? 2 * x : x, y, 0.46, 0.42, hairPaint(figure.traits.hairColor));
    if (isCovered(figure)) return;
    sketch.stroke(
      [
        [x - 0.3, y - 0.08],
        [x - 0.1, y - 0.28],
        [x + 0.18, y - 0.26],
      ],
      fadedColor(sheenOf(figure.traits.hairColor, 1), 0.6),
      0.06,
    );
    sketch.oval(x * 0.86, y + 0.2, 0.38, 0.17, figure.traits.accent);
  },
  ponytail(salon) {
    // It is tied to one side, so that it still shows from the front.
    const way = Math.tanh(
      -18 * salon.skull.yaw - 3.6 * salon.figure.act.bearing.facing * (1 - Math.abs(salon.skull.yaw) / 0.4),
    );
    tail(salon, way, [0.87 * way, isCovered(salon.figure) ? -0.1 : -0.68], 1.65);
  },
  pigtails(salon) {
    for (const way of [-1, 1]) tail(salon, way, [way * 0.98 - 0.15 * salon.skull.yaw, -0.28], 1.15);
  },
  braids({ sketch, figure, skull, hang }) {
    const { hairColor, accent } = figure.traits;
    for (const way of [-1, 1]) {
      const at = (share: number) =>
        hang([way * lerp(0.92, 1.14, share ** 0.6) - 0.15 * skull.yaw, lerp(0.5, 1.75, share)], 0.4);
      const [[endX, endY], [tipX, tipY]] = [at(1.1), at(1.36)];
      sketch.fill(
        [
          [endX, endY - 0.05, 1],
          [endX - 0.15, endY + 0.17],
          [tipX, tipY + 0.05, 1],
          [endX + 0.15, endY + 0.17],
        ],
        hairPaint(hairColor),
      );
      for (const [index, share] of steps(5, 1, 0).entries()) {
        const [x, y] = at(share);
        sketch.oval(
          x + (index % 2 ? 0.03 : -0.03),
          y,
          lerp(0.21, 0.15, share),
          0.19,
          index % 2 ? shaded(hairColor, 0.12) : sheenOf(hairColor, 0.15),
        );
      }
      sketch.oval(endX, endY, 0.12, 0.07, accent);
    }
  },
};

/** The hair that is behind the head and the shoulders. */
export function drawBackHair(sketch: Sketch, figure: Figure, skull: Skull): void {
  const { back } = HAIR[figure.traits.hair];
  const { sway, head } = figure;
  const hang: Salon['hang'] = ([x, y, corner], from) => {
    const free = Math.max(0, y - from);
    const [swungX, swungY] = [
      x + free * (0.2 * sway.x * free ** 0.5 - 0.7 * Math.sin(head.angle)),
      y + free * (0.14 * sway.y - 0.05 * Math.abs(sway.x)),
    ];
    return corner ? [swungX, swungY, 1] : [swungX, swungY];
  };
  if (back) BACKS[back]({ sketch, figure, skull, hang });
}

/** Hair that hangs all round. `side` is its right edge, from the top down. */
function curtain({ sketch, figure, skull, hang }: Salon, side: readonly Knot[]): void {
  const outline = [...side, ...side.map(([x, y]): Knot => [-x, y]).reverse(), [0, -0.9] as Knot];
  const placed = (knots: readonly Knot[]) =>
    knots.map(([x, y]) => hang([x - 0.3 * skull.yaw * Math.min(1, Math.max(0, y)), y], 0.1));
  sketch.fill(placed(outline), hairPaint(figure.traits.hairColor));
  // Its inside, behind the neck, is in shade.
  sketch.fill(placed(outline.map(([x, y]) => [x * 0.68, y * 0.96])), fadedColor(SHADOW, 0.26));
}

function cloud({ sketch, figure }: Salon, x: number, y: number, radius: number, curls: number): void {
  const { hairColor } = figure.traits;
  const at = (angle: number, out: number): [number, number] => [
    x + 0.04 * figure.sway.x + out * Math.sin(angle),
    y + 0.04 * figure.sway.y - out * 0.95 * Math.cos(angle),
  ];
  const step = (2 * Math.PI) / curls;
  const rise = radius * step * 0.26;
  const outline = steps(curls, 0, 2 * Math.PI)
    .slice(1)
    .flatMap((angle): Knot[] => [
      [...at(angle, radius), 1],
      at(angle + step * 0.25, radius + rise * 0.8),
      at(angle + step * 0.75, radius + rise * 0.8),
    ]);
  sketch.fill(outline, hairPaint(hairColor));
  for (const angle of radius > 1 ? [-1.1, -0.55, 0.05, 0.6] : [-0.3]) {
    const [curlX, curlY] = at(angle, radius - 0.14);
    sketch.stroke(
      [
        [curlX - 0.1, curlY + 0.05],
        [curlX - 0.03, curlY - 0.04],
        [curlX + 0.09, curlY],
      ],
      fadedColor(sheenOf(hairColor, 1), 0.5),
      0.04,
    );
  }
}

/** A bunch that is tied at a point, springs out one `way` and hangs. */
function tail({ sketch, figure, hang }: Salon, way: number, [x, y]: Knot, length: number): void {
  const { hairColor, accent } = figure.traits;
  const at = (out: number, down: number, corner?: 1) =>
    hang(corner ? [x + way * out, y + down * length, 1] : [x + way * out, y + down * length], y);
  sketch.fill(
    [
      at(-0.1, 0),
      at(0.2, -0.16),
      at(0.58, 0),
      at(0.68, 0.38),
      at(0.56, 0.74),
      at(0.6, 1, 1),
      at(0.2, 0.8),
      at(0.04, 0.4),
    ],
    hairPaint(hairColor),
  );
  sketch.stroke([at(0.26, -0.06), at(0.5, 0.12), at(0.5, 0.5)], fadedColor(sheenOf(hairColor, 1), 0.5), 0.06);
  sketch.oval(x + way * 0.06, y - 0.03, 0.14, 0.19, accent);
}
