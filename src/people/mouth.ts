import type { Act } from '../acting/index.js';
import { type DisplayNode, fadedColor, mixColors } from '../drawing/index.js';
import { clamp, lerp } from '../geometry/index.js';
import type { Mouth } from '../speech/index.js';
import type { Person } from './person.js';
import { cornered, type Knot, lightnessOf, Sketch, steps } from './sketch.js';

/** In head radii: half its width, and its height. The rest run from 0 to 1. */
interface MouthShape {
  readonly width: number;
  readonly open: number;
  /** The lips make a ring, and no corners. */
  readonly round: number;
  /** How much of the opening the upper and the lower teeth fill, and the tongue. */
  readonly upper: number;
  readonly lower: number;
  readonly tongue: number;
}

// biome-ignore format: a row for each mouth
const SHAPES: Readonly<Record<Exclude<Mouth, 'X'>, MouthShape>> = {
  A: { width: 0.215, open: 0, round: 0, upper: 0, lower: 0, tongue: 0 },
  B: { width: 0.27, open: 0.125, round: 0, upper: 0.46, lower: 0.38, tongue: 0 },
  C: { width: 0.25, open: 0.22, round: 0.15, upper: 0.27, lower: 0, tongue: 0.3 },
  D: { width: 0.245, open: 0.34, round: 0.25, upper: 0.19, lower: 0, tongue: 0.34 },
  E: { width: 0.16, open: 0.25, round: 0.9, upper: 0.14, lower: 0, tongue: 0.3 },
  F: { width: 0.09, open: 0.14, round: 1, upper: 0, lower: 0, tongue: 0 },
  G: { width: 0.22, open: 0.085, round: 0, upper: 0.86, lower: 0, tongue: 0 },
  H: { width: 0.225, open: 0.24, round: 0.2, upper: 0.24, lower: 0, tongue: 0.74 },
};

/** The mouth of someone who says nothing, which shows the mood. */
function restingShape(smile: number, jaw: number): MouthShape {
  const glad = clamp(smile, 0, 1);
  const round = clamp(1 - 1.6 * Math.abs(smile), 0, 1) * Math.min(1, 2 * jaw);
  return {
    width: lerp(0.2 + 0.12 * glad, 0.13, round),
    open: 0.3 * clamp(jaw, 0, 1.1) + 0.1 * glad * Math.min(jaw, 0.5),
    round,
    upper: 0.28 * (1 - round),
    lower: 0,
    tongue: 0.36,
  };
}

export function mouthShapeOf({ lips, posture: { smile, jaw } }: Act): MouthShape {
  const shapeOf = (mouth: Mouth) => (mouth === 'X' ? restingShape(smile, lips ? 0 : jaw) : SHAPES[mouth]);
  if (!lips) return shapeOf('X');
  const [from, to] = [shapeOf(lips.before), shapeOf(lips.mouth)];
  return { ...to, width: lerp(from.width, to.width, lips.share), open: lerp(from.open, to.open, lips.share) };
}

/** A mouth around its middle, in head radii. `yaw` is the head's. */
export function drawMouth({ traits }: Person, act: Act, yaw: number): DisplayNode[] {
  const { width, open, round, upper, lower, tongue } = mouthShapeOf(act);
  const smile = clamp(act.posture.smile, -1, 1) * (1 - round) * (act.lips?.mouth === 'A' ? 0.6 : 1);
  const places = steps(8, -Math.PI / 2, Math.PI / 2).map(Math.sin);
  // The far half is seen more from the side.
  const xAt = (place: number) => width * (place * Math.cos(yaw) - 0.3 * yaw * place * place);
  const lineAt = (place: number) =>
    smile * width * 0.44 * (0.4 - place * place) * (1 - (smile > 0 ? 1.7 : 0) * Math.min(open, 0.3));
  const above = lerp(0.2 - 0.16 * smile + 0.2 * Math.max(0, -smile), 0.42, round);
  const gapAt = (place: number) => open * Math.max(0, 1 - place * place) ** lerp(0.6, 0.5, round);
  /** A line across the opening, from 0 at the upper lip to 1 at the lower. */
  const across = (share: (place: number) => number) =>
    places.map((place): Knot => [xAt(place), lineAt(place) + gapAt(place) * (share(place) - above)]);
  const between = (from: Knot[], to: Knot[]) => [
    ...(round > 0.5 ? from : cornered(from)),
    ...to.slice(1, -1).reverse(),
  ];
  const [top, bottom] = [across(() => 0), across(() => 1)];
  const sketch = new Sketch();
  const lip = mixColors(traits.skin, '#b5392f', 0.42);
  const inside = mixColors('#240a10', '#6a2428', lightnessOf(traits.skin));
  if (open < 0.02) {
    sketch.stroke(
      [
        [-width * 0.42, lineAt(0.4) + 0.075],
        [0, lineAt(0) + 0.088],
        [width * 0.36, lineAt(0.4) + 0.075],
      ],
      fadedColor(lip, 0.55),
      0.04,
    );
    sketch.line(top, inside, 0.03);
    sketch.stroke(top, inside, act.lips?.mouth === 'A' ? 0.065 : 0.048);
    return sketch.nodes;
  }
  sketch.line(between(top, bottom), lip, 0.04 + 0.035 * round * (1 - open * 2), true);
  sketch.fill(between(top, bottom), inside);
  const shareOf = (part: number) => (place: number) => Math.min(1, (part * open) / Math.max(1e-6, gapAt(place)));
  if (tongue > 0)
    sketch.fill(
      between(
        across((place) => 1 - tongue * Math.max(0, 1 - 1.5 * place * place)),
        bottom,
      ),
      '#e5706c',
    );
  if (upper > 0) sketch.fill(between(top, across(shareOf(upper))), '#fffdf8');
  if (lower > 0)
    sketch.fill(
      between(
        across(() => 1 - lower),
        bottom,
      ),
      '#f1e9df',
    );
  return sketch.nodes;
}
