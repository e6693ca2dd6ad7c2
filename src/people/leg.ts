import type { Side } from '../acting/index.js';
import { type DisplayNode, fadedColor, groupOf } from '../drawing/index.js';
import { lerp, matrixOf } from '../geometry/index.js';
import { onSide } from './arm.js';
import { legwearOf } from './garments.js';
import type { Figure } from './person.js';
import { CREAM, type Knot, linear, lit, Sketch, shaded } from './sketch.js';
import { Tube } from './tube.js';

/** A leg with its trouser leg or sock, and its shoe. */
export function drawLeg(figure: Figure, side: Side): DisplayNode[] {
  const { traits, physique, act } = figure;
  const { profile, far } = act.bearing;
  const { root, middle, tip, tipAngle } = figure.legs[side];
  // The far foot stands a little further back, and so higher in the picture.
  const depth = (side === far ? -0.075 : 0.03) * physique.shoe * profile;
  const joints = {
    root,
    middle: { x: middle.x, y: middle.y + depth / 2 },
    tip: { x: tip.x, y: tip.y + depth },
    tipAngle,
  };
  const legwear = legwearOf(traits);
  const [top, bottom] = physique.leg;
  const bare = new Tube(joints, [top * 0.86, bottom * 0.8]);
  const clothed = new Tube(joints, physique.leg);
  const cloth = onSide(figure, side, traits.bottomColor);
  const sketch = new Sketch();
  if (legwear === 'trousers') bare.paint(sketch, onSide(figure, side, CREAM), profile, 0.85, 1.02);
  else
    bare.paint(
      sketch,
      onSide(figure, side, legwear === 'tights' ? shaded(traits.bottomColor, 0.7) : traits.skin),
      profile,
      0,
      1.02,
      0,
      0,
      0.11,
    );
  if (legwear === 'bare' || legwear === 'shorts')
    bare.paint(sketch, onSide(figure, side, CREAM), profile, traits.age === 'child' ? 0.84 : 0.93, 1.02, 0.4, 0, 0.1);
  sketch.nodes.push(drawShoe(figure, side, { ...joints.tip, angle: tipAngle }));
  if (legwear === 'shorts') clothed.paint(sketch, cloth, profile, 0, 0.42, 0, 1);
  if (legwear === 'trousers') {
    clothed.paint(sketch, cloth, profile, 0, 0.965, 0, 1.1);
    if (traits.age === 'child' || traits.bottom === 'dungarees')
      clothed.paint(sketch, lit(cloth, 0.3), profile, 0.89, 0.968, 1.7);
  }
  return sketch.nodes;
}

/** In shoe lengths from the ankle: the upper from the side, and from the front. */
// biome-ignore format: a row for each knot
const UPPER: readonly (readonly [Knot, Knot])[] = [
  [[-0.2, -0.03, 1], [-0.2, -0.03]],
  [[0.02, 0.02], [0, 0.02]],
  [[0.19, -0.05, 1], [0.2, -0.03]],
  [[0.42, 0.04], [0.26, 0.08]],
  [[0.68, 0.12], [0.3, 0.17]],
  [[0.76, 0.29, 1], [0.3, 0.29]],
  [[-0.25, 0.29, 1], [-0.3, 0.29]],
  [[-0.26, 0.12], [-0.28, 0.12]],
];

function drawShoe(figure: Figure, side: Side, { x, y, angle }: { x: number; y: number; angle: number }): DisplayNode {
  const { profile } = figure.act.bearing;
  const { age, shoeColor } = figure.traits;
  const color = onSide(figure, side, shoeColor);
  const sketch = new Sketch();
  const knots = UPPER.map(([[sideX, sideY, corner], [frontX, frontY]]): Knot => {
    const [knotX, knotY] = [lerp(frontX, sideX, profile), lerp(frontY, sideY, profile)];
    return corner ? [knotX, knotY, 1] : [knotX, knotY];
  });
  sketch.fill(knots, linear([0, -0.05], [0, 0.3], [0, lit(color, 0.14)], [1, shaded(color, 0.1)]));
  const sole = age === 'child' ? onSide(figure, side, CREAM) : shaded(color, 0.45);
  sketch.line(
    [
      [lerp(-0.28, -0.22, profile), 0.29],
      [lerp(0.28, 0.73, profile), 0.29],
    ],
    sole,
    age === 'child' ? 0.11 : 0.08,
  );
  sketch.stroke(
    [
      [0.34 * profile, 0.09],
      [0.5 * profile, 0.115],
      [0.63 * profile, 0.18],
    ],
    fadedColor(CREAM, 0.3),
    0.05,
  );
  return groupOf('', sketch.nodes, { matrix: matrixOf({ x, y, angle, scale: figure.physique.shoe, mirror: false }) });
}
