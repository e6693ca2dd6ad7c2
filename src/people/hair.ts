import { fadedColor, mixColors, type Paint } from '../drawing/index.js';
import { lerp, smoothstep } from '../geometry/index.js';
import { flipped, HAIR } from './hairstyles.js';
import type { Figure } from './person.js';
import { cornered, type Knot, linear, lit, type Sketch, shaded, steps } from './sketch.js';
import type { Skull } from './skull.js';

/** All of a head's hair shares this paint, so that its pieces join. */
export const hairPaint = (color: string): Paint =>
  linear([0, -1.4], [0, 1.8], [0, sheenOf(color, 0.35)], [0.4, color], [1, shaded(color, 0.22)]);

export const sheenOf = (color: string, amount: number): string =>
  mixColors(color, lit(mixColors(color, '#c98f62', 0.3), 0.3), amount);

/** A hat that covers the crown presses the hair flat. */
export const isCovered = ({ traits: { hat } }: Figure): boolean => hat !== 'none' && hat !== 'headband';

/** The hair on the skull. */
export function drawHair(sketch: Sketch, figure: Figure, skull: Skull): void {
  const { traits, act } = figure;
  const style = HAIR[traits.hair];
  const parting = traits.parting * act.bearing.facing;
  const { knots, from, to } = skull.trace(parting > 0 ? style.hairline : flipped(style.hairline));
  const [first, last] = [skull.angleAt(to), -skull.angleAt(from)];
  const paint = hairPaint(traits.hairColor);
  const liftAt = (angle: number) => {
    const volume = Math.min(isCovered(figure) ? 0.1 : 1, style.volume((angle - skull.yaw * 0.7) * parting));
    return style.coversEars
      ? volume
      : volume * lerp(0.25, 1, smoothstep(0, 0.55, Math.min(first - angle, angle - last)));
  };
  if (traits.hair === 'bald') {
    drawFringeOfHair(sketch, skull, paint);
    return;
  }
  const rim = steps(22, first, last).map((angle) => skull.rim(angle, liftAt(angle)));
  sketch.fill(
    [
      ...skull.trace(
        style.hairline.map(([round, y]): Knot => [round * parting, y + 0.055]).sort((one, other) => one[0] - other[0]),
      ).knots,
      ...steps(12, first, last).map((angle) => skull.rim(angle)),
    ],
    fadedColor('#7e2a1c', 0.2),
  );
  sketch.fill([...knots, ...cornered(rim)], paint);
  if (style.tufts && !isCovered(figure)) {
    for (const share of steps(style.tufts - 1, -1.25, 1.25)) {
      const angle = share + skull.yaw * 0.4;
      const lean = -0.2 * parting + 0.12 * share + 0.1 * figure.sway.x;
      const lift = liftAt(angle);
      const height = 0.15 + 0.05 * Math.cos(share * 5);
      sketch.fill(
        [
          corner(skull.rim(angle - 0.24, lift - 0.06)),
          skull.rim(angle - 0.13 + lean * 0.3, lift + height * 0.55),
          corner(skull.rim(angle + lean, lift + height)),
          skull.rim(angle + 0.13 + lean * 0.3, lift + height * 0.45),
          corner(skull.rim(angle + 0.24, lift - 0.06)),
        ],
        paint,
      );
    }
  }
  if (style.curls) {
    for (const angle of steps(style.curls, -1.5, 1.5)) {
      const [x, y] = skull.rim(angle, liftAt(angle) - 0.09);
      if (!isCovered(figure) || Math.abs(angle) > 1.1) sketch.oval(x, y, 0.2, 0.2, paint);
    }
    for (const round of steps(6, -1, 1)) {
      const [x, y] = skull.at(round, -0.68 + 0.2 * round * round);
      sketch.oval(x, y, 0.17 * skull.foreshortening(round), 0.16, paint);
    }
  }
  if (isCovered(figure)) return;
  const sheen = fadedColor(sheenOf(traits.hairColor, 1), 0.55);
  if (style.curls || traits.hair === 'afro') {
    for (const [round, y] of [
      [-0.9, -0.72],
      [-0.1, -0.86],
      [0.6, -0.8],
      [-1.35, -0.35],
    ] as const) {
      const [x, top] = skull.at(round, y, 0.12);
      sketch.stroke(
        [
          [x - 0.1, top - 0.02],
          [x - 0.03, top - 0.11],
          [x + 0.08, top - 0.07],
        ],
        sheen,
        0.04,
      );
    }
    return;
  }
  // Light falls from above, on a few strands that follow the crown.
  const strand = (start: number, end: number, depth: number, width: number) =>
    sketch.stroke(
      steps(2, start, end).map((angle) =>
        skull.rim(angle * parting + skull.yaw * 0.3, liftAt(angle * parting + skull.yaw * 0.3) - depth),
      ),
      sheen,
      width,
    );
  strand(-0.95, -0.1, 0.15, 0.075);
  if (traits.hair !== 'crop') strand(-0.7, -0.05, 0.29, 0.045);
  strand(0.55, 0.9, 0.14, 0.05);
}

const corner = ([x, y]: Knot): Knot => [x, y, 1];

/** What a bald head has left, over each ear. */
function drawFringeOfHair(sketch: Sketch, skull: Skull, paint: Paint): void {
  for (const way of [-1, 1]) {
    const inner = [
      [1.3, -0.5],
      [1.12, -0.2],
      [1.16, 0.16],
      [1.5, 0.2],
    ].map(([round = 0, y = 0]) => skull.at(way * round, y));
    const outer = [
      [1.95, 0.02],
      [1.65, 0.11],
      [1.32, 0.13],
      [1.06, 0.04],
    ].map(([angle = 0, lift]) => skull.rim(way * angle, lift));
    sketch.fill([...inner, ...outer], paint);
  }
  const [x, y] = skull.at(-0.25 * Math.sign(skull.yaw) * Math.abs(skull.yaw / 0.4), -0.74);
  sketch.oval(x, y, 0.26, 0.1, '#fff6e22e');
}

/** A beard, which goes under the mouth. */
export function drawBeard(sketch: Sketch, { traits }: Figure, skull: Skull, mouthY: number): void {
  const half: Knot[] = [
    [0.3, mouthY - 0.17],
    [0.62, mouthY - 0.1],
    [0.98, 0.42],
    [1.14, 0.08, 1],
    [1.4, 0.1, 1],
    [1.55, 0.5],
    [2.2, 0.7],
    [3.2, 0.7],
  ];
  const { knots, from, to } = skull.trace([...flipped(half), ...half]);
  const [first, last] = [skull.angleAt(to), 2 * Math.PI - skull.angleAt(from)];
  const rim = steps(12, first, last).map((angle) =>
    skull.rim(angle, 0.02 + (traits.age === 'elder' ? 0.24 : 0.13) * Math.max(0, -Math.cos(angle)) ** 2),
  );
  sketch.fill(
    [...knots, ...cornered(rim)],
    linear([0, 0], [0, 1.5], [0, shaded(traits.hairColor, 0.06)], [1, shaded(traits.hairColor, 0.3)]),
  );
  const [x, y] = skull.at(0, mouthY + 0.05);
  sketch.oval(x, y - 0.06, 0.46, 0.26, traits.skin);
}

/** Half a moustache: radians from the nose, and heights from the mouth. */
// biome-ignore format: one outline
const MOUSTACHE: readonly Knot[] = [[0, -0.2, 1], [0.2, -0.25], [0.42, -0.16], [0.6, -0.1, 1], [0.42, 0.01], [0.18, -0.025], [0, -0.09, 1]];

export function drawMoustache(sketch: Sketch, { traits }: Figure, skull: Skull, mouthY: number): void {
  const paint = linear(
    [0, mouthY - 0.25],
    [0, mouthY],
    [0, shaded(traits.hairColor, 0.04)],
    [1, shaded(traits.hairColor, 0.24)],
  );
  for (const way of [-1, 1]) {
    const knots = MOUSTACHE.map(([round, y, isCorner]) => {
      const knot = skull.at(way * round, mouthY + y - 0.015, 0.03);
      return isCorner ? corner(knot) : knot;
    });
    sketch.fill(knots, paint);
  }
}
