import type { Side } from '../acting/index.js';
import { type DisplayNode, fadedColor, groupOf, mixColors } from '../drawing/index.js';
import { lerp, matrixOf } from '../geometry/index.js';
import { clothOf, GARMENTS, sleeveColorOf, trimOf } from './garments.js';
import type { Figure } from './person.js';
import { type Knot, SHADOW, Sketch, shaded } from './sketch.js';
import { Tube } from './tube.js';

/** A colour as it looks on one side of the body. The far side is in shade. */
export const onSide = ({ act: { bearing } }: Figure, side: Side, color: string): string =>
  side === bearing.far ? shaded(color, 0.1 * bearing.profile) : color;

/** Skin is shaded toward red, since plum would make it grey. */
export const blushed = (skin: string, amount: number): string => mixColors(skin, '#7e2a1c', amount);

const skinOf = ({ traits, act: { bearing } }: Figure, side: Side) =>
  blushed(traits.skin, side === bearing.far ? 0.07 * bearing.profile : 0);

/** An arm with its sleeve and its hand, from a place along it on. */
export function drawArm(figure: Figure, side: Side, from = 0): DisplayNode[] {
  const { traits, physique, act } = figure;
  const { profile } = act.bearing;
  const tube = new Tube(figure.arms[side], physique.arm);
  const sketch = new Sketch();
  const { sleeve, ease, hasCuffs } = GARMENTS[traits.top];
  const wrist = 1 - (physique.hand * 1.15) / (2 * (physique.anatomy.arms.left?.lower ?? 1));
  const end = Math.min(sleeve, wrist - 0.012);
  const color = onSide(figure, side, sleeveColorOf(traits));
  tube.paint(sketch, skinOf(figure, side), profile, Math.max(from, end - 0.06), wrist + 0.03, -0.9, 0, 0.09);
  sketch.nodes.push(...drawHand(figure, side));
  if (end <= from) return sketch.nodes;
  const flare = sleeve < 0.5 ? 0.9 : 0;
  tube.paint(sketch, clothOf(figure, color), profile, from, end, ease, flare);
  if (traits.pattern === 'stripes' && !GARMENTS[traits.top].isOpen) {
    for (let along = 0.12; along < end - 0.12; along += 0.165) {
      if (along > from)
        sketch.fill(
          tube.outline(along, along + 0.06, ease + flare * 0.3),
          fadedColor(onSide(figure, side, trimOf(traits)), 0.88),
        );
    }
  }
  // Without these, a sleeve is lost against the garment that it is part of.
  for (const edge of tube.edges(Math.max(from, 0.1), end, ease, flare))
    sketch.stroke(edge, fadedColor(SHADOW, 0.3), 1.1);
  if (hasCuffs) sketch.fill(tube.outline(end - 0.06, end, ease + 0.3), fadedColor(SHADOW, 0.17));
  return sketch.nodes;
}

/** What shows in front of a held thing: a fist with its forearm, or only the thumb of a hand that cups it. */
export const drawGrip = (figure: Figure, side: Side): DisplayNode[] =>
  figure.act.posture.arms[side].grip < 0.75 ? drawHand(figure, side, true) : drawArm(figure, side, 0.62);

/** Each finger's place across the palm, from the thumb's side, and its length, in palm radii. */
const FINGERS = [
  [0.66, 1.2],
  [0.22, 1.36],
  [-0.24, 1.26],
  [-0.68, 0.98],
] as const;

/** A hand that hangs down from the middle of its palm. With `isThumbOnly`, it is the part that shows before what it cups. */
function drawHand(figure: Figure, side: Side, isThumbOnly = false): DisplayNode[] {
  const { grip, point, thumb } = figure.act.posture.arms[side];
  const { tip, tipAngle } = figure.arms[side];
  const skin = skinOf(figure, side);
  const crease = blushed(skin, 0.3);
  const sketch = new Sketch();
  // A hand that turns over is seen edge on for a moment.
  const across = (thumb < 0 ? -1 : 1) * lerp(0.6, 1, Math.abs(thumb));
  const fingers = FINGERS.map(([x, length], index): Knot[] => {
    const curl = index === 0 ? grip * (1 - point) - 0.3 * point : grip;
    const fan = x * 0.36 * Math.max(0, 1 - 2.4 * grip) * (1 - point);
    const long = length * (1 - 0.74 * curl);
    const hook = 0.42 * Math.max(0, curl) * (1 - curl) * 2;
    return [
      [x * across, 0.35],
      [(x + fan * long * 0.5 + hook * 0.15) * across, 0.42 + long * 0.52],
      [(x + fan * long + hook) * across, 0.45 + long],
    ];
  });
  const thumbKnots: Knot[] = [
    [0.45 * across, -0.4],
    [lerp(1.05, 0.95, grip) * across, lerp(-0.08, 0.02, grip)],
    [lerp(1.52, 0.98, grip) * across, lerp(0.32, 0.52, grip)],
  ];
  for (const finger of isThumbOnly ? [] : fingers.toReversed()) {
    sketch.line(finger, crease, 0.58);
    sketch.line(finger, skin, 0.46);
  }
  sketch.line(thumbKnots.slice(1), crease, 0.64);
  if (!isThumbOnly) sketch.oval(0, -0.1, Math.abs(across) + 0.01, 0.8, crease);
  if (!isThumbOnly)
    sketch.fill(
      [
        [0.6, -1.15],
        [0.93, -0.2],
        [0.86, 0.5],
        [0, 0.72],
        [-0.88, 0.5],
        [-0.93, -0.2],
        [-0.6, -1.15],
      ].map(([x = 0, y = 0]) => [x * Math.abs(across), y]),
      skin,
    );
  sketch.line(thumbKnots, skin, 0.54);
  const matrix = matrixOf({ x: tip.x, y: tip.y, angle: tipAngle, scale: figure.physique.hand, mirror: false });
  return [groupOf('', sketch.nodes, { matrix })];
}
