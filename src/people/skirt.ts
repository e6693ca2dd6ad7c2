import { SIDES } from '../acting/index.js';
import type { Paint } from '../drawing/index.js';
import { lerp } from '../geometry/index.js';
import type { Figure } from './person.js';
import { cornered, type Knot, linear, type Sketch, shade, steps } from './sketch.js';
import type { Torso } from './torso.js';
import { Tube } from './tube.js';

export interface Skirt {
  /** The level of the torso that it hangs from, and how far down the legs it reaches. */
  readonly waist: number;
  readonly length: number;
  /** Pixels that its hem stands out from the legs. */
  readonly flare: number;
  readonly paint: Paint;
  readonly dots?: string | undefined;
}

/** Cloth that hangs from the waist, around both legs wherever they are. */
export function drawSkirt(
  sketch: Sketch,
  figure: Figure,
  torso: Torso,
  { waist, length, flare, paint, dots }: Skirt,
): void {
  const { physique, body, sway } = figure;
  const tubes = SIDES.map((side) => new Tube(figure.legs[side], physique.leg));
  const knees = tubes.map((tube) => tube.at(length));
  const radius = physique.leg[0] * 0.8 + flare;
  const hang = Math.min(-physique.ankle * 0.4, body.y + length * physique.anatomy.legLength * 0.96);
  const hemAt = (way: number): Knot => {
    const [x, y] = knees.reduce((most, knee) => (knee[0] * way > most[0] * way ? knee : most));
    const out = way * Math.max(way * (x - body.x) + radius, physique.hip + flare);
    // It hangs straight on a side that no knee holds out.
    const held = Math.min(1, Math.max(0, (way * (x - body.x)) / physique.hip - 0.6));
    return [
      body.x + out + sway.x * flare * 1.1,
      lerp(hang, Math.min(hang, y + 2), held) - (Math.abs(sway.x) * 0.3 - sway.y) * flare * 0.5,
    ];
  };
  const [back, front] = [hemAt(-1), hemAt(1)];
  const dip = (front[0] - back[0]) * 0.075;
  const hem = (share: number): Knot => [
    lerp(back[0], front[0], share),
    Math.min(0, lerp(back[1], front[1], share) + dip * 4 * share * (1 - share)),
  ];
  const top = (share: number) => torso.at(lerp(-2, 1.6, share), waist);
  const side = (way: number, end: Knot): Knot[] => {
    const [from, hip] = [torso.at(way * 3, waist), torso.at(way * 3, 0)];
    const middle = [lerp(from[0], end[0], 0.5), lerp(from[1], end[1], 0.42)] as const;
    return cornered([from, [way * Math.max(way * middle[0], way * hip[0] + 1.5), lerp(middle[1], hip[1], 0.6)], end]);
  };
  const outline = [
    ...side(-1, back),
    ...steps(4, 0, 1).slice(1, -1).map(hem),
    ...side(1, front).reverse(),
    top(0.6),
    top(0.35),
  ];
  for (const tube of tubes) sketch.fill(tube.outline(0, length, 1.2), paint);
  sketch.fill(outline, paint);
  const across = (share: number, down: number): Knot => {
    const [from, to] = [top(0.5 + (share - 0.5) * 0.75), hem(share)];
    return [lerp(from[0], to[0], down), lerp(from[1], to[1], down)];
  };
  if (dots) {
    for (const [row, down] of [0.25, 0.53, 0.82].entries()) {
      for (const share of row % 2 ? [0.24, 0.5, 0.76] : [0.12, 0.37, 0.63, 0.88])
        sketch.oval(...(across(share, down) as [number, number]), 2.3, 2.3, dots);
    }
  }
  for (const share of [0.3, 0.7])
    sketch.stroke([across(share, 0.3), across(share, 0.65), across(share, 0.99)], shade(0.1), 2.6);
  sketch.fill(outline, sideShade(figure, back, front));
}

/** Soft shade down both sides of the body, and more of it at the back. */
export function sideShade({ act: { bearing } }: Figure, back: Knot, front: Knot): Paint {
  return linear(
    back,
    front,
    [0, shade(0.14 + 0.12 * bearing.profile)],
    [0.42, shade(0)],
    [0.72, shade(0)],
    [1, shade(0.14 - 0.04 * bearing.profile)],
  );
}
