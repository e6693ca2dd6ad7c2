import { type Act, SIDES, type Side } from '../acting/index.js';
import { type DisplayNode, fadedColor, groupOf, mixColors } from '../drawing/index.js';
import { clamp, type Point } from '../geometry/index.js';
import { blushed } from './arm.js';
import { drawBackHair } from './back-hair.js';
import { browHeightOf, drawBrow, drawEye, eyeShapeOf } from './eyes.js';
import { drawBeard, drawHair, drawMoustache } from './hair.js';
import { HAIR } from './hairstyles.js';
import { drawDrape, drawHat } from './hats.js';
import { drawMouth, mouthShapeOf } from './mouth.js';
import type { Figure, Person } from './person.js';
import { CREAM, type Knot, lightnessOf, lit, radial, ring, Sketch, shaded } from './sketch.js';
import { Skull } from './skull.js';

const skullOf = (person: Person, act: Act) =>
  new Skull(person, act.posture.turn, act.posture.nod, mouthShapeOf(act).open / 0.3);

const mouthHeightOf = ({ physique }: Person) => 0.2 + physique.chin * 0.44;

/** 1 for the side that is on the right, in a figure's own coordinates. */
const wayOf = (side: Side, { bearing }: Act) => (side === bearing.far ? 1 : -1);

const middleOf = ({ physique: { anatomy } }: Person, { bearing }: Act): Point => ({
  x: anatomy.face.x * bearing.profile,
  y: anatomy.face.y,
});

/** Where the features are, from the neck, in the head's own pixels. */
export function featuresOf(person: Person, act: Act) {
  const skull = skullOf(person, act);
  const { round, y } = eyeShapeOf(person);
  const middle = middleOf(person, act);
  const placed = ([x, down]: Knot): Point => ({
    x: middle.x + x * person.physique.head,
    y: middle.y + down * person.physique.head,
  });
  const eye = (side: Side) => placed(skull.at(wayOf(side, act) * round, y));
  const brow = (side: Side) => placed(skull.at(wayOf(side, act) * round * 1.02, y - browHeightOf(person, act.posture)));
  return {
    mouth: placed(skull.at(0, mouthHeightOf(person))),
    eyes: { left: eye('left'), right: eye('right') },
    brows: { left: brow('left'), right: brow('right') },
  };
}

/** The shapes of a head, each set in the pixels of its own joint. */
export function drawHead(figure: Figure) {
  const { traits, physique, act } = figure;
  const skull = skullOf(figure, act);
  const scaled = (nodes: readonly DisplayNode[], { x, y }: Point = { x: 0, y: 0 }) =>
    nodes.length === 0
      ? []
      : [groupOf('', nodes, { matrix: { a: physique.head, b: 0, c: 0, d: physique.head, e: x, f: y } })];
  const [behind, face, over] = [new Sketch(), new Sketch(), new Sketch()];
  const isScarfed = traits.hat === 'headscarf';
  const showsEars = !isScarfed && !HAIR[traits.hair].coversEars;
  const { round } = eyeShapeOf(figure);
  const narrowing = (side: Side) => skull.foreshortening(wayOf(side, act) * round);

  if (isScarfed) drawDrape(face, figure, skull);
  else drawBackHair(behind, figure, skull);
  // An ear passes behind the cheek as the head turns its way.
  for (const way of [-1, 1]) if (showsEars && way * skull.yaw > 0) drawEar(face, figure, skull, way);
  drawFace(face, figure, skull);
  if (traits.beard === 'full') drawBeard(face, figure, skull, mouthHeightOf(figure));
  if (!isScarfed) drawHair(face, figure, skull);
  for (const way of [-1, 1]) if (showsEars && way * skull.yaw <= 0) drawEar(face, figure, skull, way);
  if (isScarfed) drawHat(face, figure, skull);
  if (traits.beard !== 'none') drawMoustache(over, figure, skull, mouthHeightOf(figure));
  drawNose(over, figure, skull);
  if (traits.glasses) drawGlasses(over, figure, skull);
  if (!isScarfed) drawHat(over, figure, skull);

  const middle = middleOf(figure, act);
  return {
    behind: scaled(behind.nodes, middle),
    face: scaled(face.nodes, middle),
    over: scaled(over.nodes, middle),
    mouth: scaled(drawMouth(figure, act, skull.yaw)),
    features: SIDES.map((side) => ({
      side,
      eye: scaled(drawEye(figure, act.posture, wayOf(side, act), narrowing(side), act.bearing.facing)),
      brow: scaled(drawBrow(figure, act.posture, wayOf(side, act), narrowing(side))),
    })),
  };
}

function drawFace(sketch: Sketch, figure: Figure, skull: Skull): void {
  const { skin, freckles, age } = figure.traits;
  const outline = skull.outline();
  sketch.line(outline, blushed(skin, 0.3), 0.04, true);
  sketch.fill(outline, radial([skull.yaw * 0.8, 0], 1.45, [0, lit(skin, 0.1)], [0.62, skin], [1, blushed(skin, 0.17)]));
  const rosy = mixColors(skin, '#f0544f', 0.2 + 0.35 * lightnessOf(skin));
  for (const height of age === 'elder' ? [-0.5, -0.6] : [])
    sketch.stroke(
      [skull.at(-0.4, height + 0.03), skull.at(0, height), skull.at(0.4, height + 0.03)],
      fadedColor(blushed(skin, 0.5), 0.4),
      0.026,
    );
  const y = eyeShapeOf(figure).y + 0.38 - 0.04 * clamp(figure.act.posture.smile, 0, 1);
  for (const way of [-1, 1]) {
    const centre = skull.at(way * 0.62, y);
    sketch.fill(
      outline,
      radial(centre, 0.27, [0.35, fadedColor(rosy, age === 'child' ? 0.62 : 0.45)], [1, fadedColor(rosy, 0)]),
    );
    for (const [round, down] of freckles
      ? ([
          [0.44, -0.02],
          [0.58, 0.04],
          [0.68, -0.04],
        ] as const)
      : []) {
      sketch.oval(...(skull.at(way * round, y + down) as [number, number]), 0.02, 0.02, blushed(skin, 0.45));
    }
    if (age === 'elder' && figure.traits.beard === 'none') {
      sketch.stroke(
        [skull.at(way * 0.27, y + 0.05), skull.at(way * 0.42, y + 0.17), skull.at(way * 0.47, y + 0.33)],
        fadedColor(blushed(skin, 0.5), 0.4),
        0.028,
      );
    }
  }
}

function drawEar(sketch: Sketch, { traits }: Figure, skull: Skull, way: number): void {
  const x = way * 1.04 + skull.yaw * (way * skull.yaw > 0 ? -0.5 : 0.3);
  const size = traits.age === 'elder' ? 1.1 : 1;
  sketch.oval(x, 0.27, 0.17 * size, 0.21 * size, blushed(traits.skin, 0.07));
  sketch.stroke(
    [
      [x - way * 0.03, 0.16],
      [x + way * 0.07, 0.23],
      [x, 0.37],
    ],
    blushed(traits.skin, 0.32),
    0.05,
  );
  if (traits.lashes && traits.age !== 'child') sketch.oval(x, 0.5, 0.06, 0.06, '#f4bf45');
}

function drawNose(sketch: Sketch, figure: Figure, skull: Skull): void {
  const { skin, nose, age } = figure.traits;
  const size = (age === 'child' ? 0.085 : age === 'elder' ? 0.14 : 0.12) * (1 + 0.26 * nose);
  const [x, y] = skull.at(0, (eyeShapeOf(figure).y + mouthHeightOf(figure)) / 2 + 0.015, 0.06);
  const tall = age === 'child' ? 0.8 : 1.5;
  const knots: Knot[] = [
    [x - skull.yaw * size * 0.5, y - size * tall],
    [x + size * 1.1, y + size * 0.1],
    [x, y + size * 0.75],
    [x - size * 1.1, y + size * 0.1],
  ];
  sketch.fill(
    knots.map(([one, other]) => [one, other + 0.022]),
    blushed(skin, 0.36),
  );
  sketch.fill(knots, mixColors(blushed(skin, 0.08), '#f0544f', 0.13));
  sketch.oval(x + skull.yaw * size * 0.5, y - size * 0.2, size * 0.36, size * 0.26, fadedColor(CREAM, 0.3));
}

function drawGlasses(sketch: Sketch, figure: Figure, skull: Skull): void {
  const { round, y, radiusX } = eyeShapeOf(figure);
  const { skin, age, accent } = figure.traits;
  // Dark frames would be lost on dark skin.
  const color = lightnessOf(skin) < 0.5 ? '#f0c868' : shaded(age === 'elder' ? '#8a5a33' : accent, 0.35);
  const lenses = [-1, 1].map((way) => {
    const [x, middle] = skull.at(way * round, y, 0.04);
    const half = (radiusX + 0.115) * skull.foreshortening(way * round);
    sketch.oval(x, middle, half, radiusX + 0.105, fadedColor(CREAM, 0.07));
    sketch.line(ring(x, middle, half, radiusX + 0.105), color, 0.042, true);
    if (way * skull.yaw < 0.2)
      sketch.line([[x + way * half, middle - 0.04], skull.at(way * 1.25, y - 0.02)], color, 0.036);
    return [x - way * half, middle - 0.03] as Knot;
  }) as [Knot, Knot];
  sketch.line([lenses[0], [(lenses[0][0] + lenses[1][0]) / 2, lenses[0][1] - 0.035], lenses[1]], color, 0.038);
}
