import type { LimbJoints } from '../acting/index.js';
import { fadedColor, type Paint } from '../drawing/index.js';
import { lerp, smoothstep } from '../geometry/index.js';
import { cornered, type Knot, SHADOW, type Sketch, steps } from './sketch.js';

/** The share of a limb, on each side of its middle joint, over which it bends. */
const BEND = 0.13;

/** A limb as one smooth, tapered shape. Places along it run from 0 at its root to 1 at its tip. */
export class Tube {
  readonly #joints: LimbJoints;
  readonly #radii: readonly [number, number];

  constructor(joints: LimbJoints, radii: readonly [number, number]) {
    this.#joints = joints;
    this.#radii = radii;
  }

  radiusAt(along: number): number {
    return lerp(this.#radii[0], this.#radii[1], along);
  }

  /** A point `across` pixels in front of the middle line, and `ahead` pixels on from a place. */
  at(along: number, across = 0, ahead = 0): Knot {
    const { root, middle, tip } = this.#joints;
    const [upperX, upperY, lowerX, lowerY] = [middle.x - root.x, middle.y - root.y, tip.x - middle.x, tip.y - middle.y];
    const turn = Math.min(1, Math.max(0, (along - 0.5 + BEND) / (2 * BEND)));
    // How much of each bone has been gone along. In the bend these make a parabola.
    const lower = 2 * BEND * turn ** 2 + 2 * Math.max(0, along - 0.5 - BEND);
    const upper = 2 * along - lower;
    const [dx, dy] = [lerp(upperX, lowerX, turn), lerp(upperY, lowerY, turn)];
    const length = Math.hypot(dx, dy) || 1;
    return [
      root.x + upperX * upper + lowerX * lower + (dy * across + dx * ahead) / length,
      root.y + upperY * upper + lowerY * lower + (dy * ahead - dx * across) / length,
    ];
  }

  /** The radius along a stretch that is `extra` pixels wider than the limb, and `flare` more at its end. */
  #radiusOf(from: number, to: number, extra: number, flare: number): (along: number) => number {
    return (along) => this.radiusAt(along) + extra + flare * smoothstep(from, to + (to - from), along) * 2;
  }

  /** The front edge of a stretch on the way down, and its back edge on the way up. */
  edges(from: number, to: number, extra: number, flare: number): [Knot[], Knot[]] {
    const radius = this.#radiusOf(from, to, extra, flare);
    const side = (way: number) => placesIn(from, to).map((along) => this.at(along, way * radius(along)));
    return [side(1), side(-1).reverse()];
  }

  /** The outline of a stretch. It is round at the root, and curves like a hem elsewhere. */
  outline(from: number, to: number, extra = 0, flare = 0): Knot[] {
    const radius = this.#radiusOf(from, to, extra, flare);
    const [front, back] = this.edges(from, to, extra, flare);
    const cuff = (along: number) => this.at(along, 0, radius(along) * 0.22);
    if (from > 0) return [...cornered(front), cuff(to), ...cornered(back), cuff(from)];
    const cap = [0.25, 0.5, 0.75].map((turn) =>
      this.at(0, -Math.cos(Math.PI * turn) * radius(0), -Math.sin(Math.PI * turn) * radius(0)),
    );
    return [
      front[0] as Knot,
      ...cornered(front).slice(1),
      cuff(to),
      ...cornered(back).slice(0, -1),
      back.at(-1) as Knot,
      ...cap,
    ];
  }

  /** Paints a stretch, with shade down both edges. In three-quarter view the shade at the back is the wider. */
  paint(
    sketch: Sketch,
    paint: Paint,
    profile: number,
    from: number,
    to: number,
    extra = 0,
    flare = 0,
    shade = 0.16,
  ): void {
    sketch.fill(this.outline(from, to, extra, flare), paint);
    const radius = this.#radiusOf(from, to, extra, flare);
    const places = placesIn(Math.max(from, 0.03), to);
    for (const way of [1, -1]) {
      const width = (along: number) => (0.3 - way * 0.16 * profile) * smoothstep(0.02, 0.26, along);
      const edge = places.map((along) => this.at(along, way * radius(along)));
      const inner = places.map((along) =>
        this.at(along, way * radius(along) * (1 - width(along)), along === to ? radius(to) * 0.3 * width(to) : 0),
      );
      sketch.fill([...cornered(edge), ...cornered(inner.reverse())], fadedColor(SHADOW, shade));
    }
  }
}

const PLACES = [0.1, 0.22, ...steps(6, 0.5 - BEND, 0.5 + BEND), 0.7, 0.82];

const placesIn = (from: number, to: number) => [
  from,
  ...PLACES.filter((along) => along > from + 0.02 && along < to - 0.02),
  to,
];
