import type { Posture } from '../acting/index.js';
import { type DisplayNode, fadedColor, filledPath, mixColors } from '../drawing/index.js';
import { clamp, polygonPath, smoothstep } from '../geometry/index.js';
import type { Person } from './person.js';
import { cornered, type Knot, SHADOW, Sketch, steps } from './sketch.js';

const INK = '#2e1b1c';

/** Where the eyes are on the skull, and their size, in head radii. */
export function eyeShapeOf({ traits }: Person) {
  const isChild = traits.age === 'child';
  const size = (isChild ? 1.06 : traits.age === 'elder' ? 0.8 : traits.lashes ? 0.9 : 0.84) * (1 + 0.08 * traits.eyes);
  return {
    round: (isChild ? 0.41 : 0.38) + 0.025 * traits.eyes,
    y: isChild ? 0.17 : 0.1,
    radiusX: 0.19 * size,
    radiusY: 0.215 * size,
  };
}

/** An eye around its middle, in head radii. `outward` is 1 for the eye on the right of the picture. */
export function drawEye(
  person: Person,
  { lids, squint, slant, gazeX, gazeY }: Posture,
  outward: number,
  narrowing: number,
  facing: number,
): DisplayNode[] {
  const shape = eyeShapeOf(person);
  const wide = Math.max(0, -lids);
  const [radiusX, radiusY] = [shape.radiusX * narrowing * (1 + 0.3 * wide), shape.radiusY * (1 + 0.8 * wide)];
  const shut = clamp(lids + 0.12 * Math.max(0, gazeY), 0, 1);
  const bottomAt = (x: number) => radiusY * Math.sqrt(Math.max(0, 1 - x * x)) * (1 - 0.5 * shut - 1.3 * squint);
  const topAt = (x: number) => {
    const arc = Math.sqrt(Math.max(0, 1 - x * x));
    const lid = radiusY * arc * (1.6 * shut - 1 + 0.9 * slant * x * outward * smoothstep(0, 0.25, shut) * (1 - shut));
    return Math.min(bottomAt(x), Math.max(-radiusY * arc, lid));
  };
  const places = steps(8, -Math.PI / 2, Math.PI / 2).map(Math.sin);
  const top = places.map((x): Knot => [x * radiusX, topAt(x)]);
  const sketch = new Sketch();
  if (bottomAt(0) - topAt(0) > 0.02) {
    sketch.fill(
      [
        ...top,
        ...places
          .slice(1, -1)
          .reverse()
          .map((x): Knot => [x * radiusX, bottomAt(x)]),
      ],
      '#fffdf8',
    );
    const iris = shape.radiusX * 0.76 * (1 - 0.9 * wide);
    const [x, y] = [
      clamp(gazeX, -1, 1) * (radiusX - iris * narrowing * 0.72),
      clamp(gazeY, -1, 1) * (radiusY - iris * 0.7) + 0.01,
    ];
    /** A disc, less what the lids cover. */
    const disc = (centreX: number, centreY: number, radius: number, color: string) => {
      const corners = steps(28, 0, 2 * Math.PI)
        .slice(1)
        .map((angle) => {
          const across = clamp((centreX + radius * narrowing * Math.cos(angle)) / radiusX, -1, 1);
          return {
            x: across * radiusX,
            y: clamp(centreY + radius * 1.08 * Math.sin(angle), topAt(across), bottomAt(across)),
          };
        });
      sketch.nodes.push(filledPath('', polygonPath(corners), color));
    };
    disc(x, y, iris, person.traits.eyeColor);
    disc(x, y, iris * 0.66, INK);
    disc(x - iris * 0.3 * facing, y - iris * 0.4, iris * 0.3, '#ffffff');
  }
  sketch.line(top, INK, 0.026);
  sketch.stroke(cornered(top), INK, person.traits.lashes ? 0.07 : 0.052);
  if (person.traits.lashes) {
    const [x, y] = [outward * radiusX * 0.88, topAt(outward * 0.88)];
    sketch.stroke(
      [
        [x - outward * 0.03, y - 0.02],
        [x + outward * 0.04, y - 0.012],
        [x + outward * 0.105 * narrowing, y - 0.055],
      ],
      INK,
      0.045,
    );
  }
  if (person.traits.age === 'elder') {
    sketch.stroke(
      [
        [-radiusX * 0.6, radiusY * 1.16],
        [0, radiusY * 1.32],
        [radiusX * 0.6, radiusY * 1.16],
      ],
      fadedColor(SHADOW, 0.24),
      0.028,
    );
    for (const rise of [-0.05, 0.05]) {
      const at = (share: number): Knot => [
        outward * (radiusX + 0.04 + 0.12 * share * narrowing),
        0.04 + rise * (0.4 + share),
      ];
      sketch.stroke([at(0), at(0.5), at(1)], fadedColor(SHADOW, 0.28), 0.024);
    }
  }
  return sketch.nodes;
}

/** How far above its eye a brow is, in head radii. */
export const browHeightOf = (person: Person, { brow }: Posture): number =>
  eyeShapeOf(person).radiusY + 0.125 + 0.095 * clamp(brow, -1, 1.5);

export function drawBrow(
  { traits }: Person,
  { slant, brow }: Posture,
  outward: number,
  narrowing: number,
): DisplayNode[] {
  const sketch = new Sketch();
  const half = 0.165 * narrowing * outward;
  const arch = 0.04 + 0.015 * brow - 0.055 * Math.max(0, slant) - 0.03 * Math.max(0, -slant);
  const knots: Knot[] = [
    [-half, -0.085 * slant + 0.005],
    [0, -arch - 0.02 * slant],
    [half, 0.035 + 0.055 * slant],
  ];
  const color = mixColors(traits.hairColor, INK, traits.age === 'elder' ? 0.3 : 0.4);
  const width = 0.06 + 0.026 * traits.brows - (traits.age === 'child' ? 0.008 : 0);
  sketch.line(knots, color, width * 0.72);
  sketch.stroke(knots, color, width * 1.25);
  return sketch.nodes;
}
