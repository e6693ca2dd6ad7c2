import { clamp, lerp, smoothstep, toOuter } from '../geometry/index.js';
import type { Figure } from './person.js';
import { cornered, type Knot, steps } from './sketch.js';

/** Radians that the middle of the chest is turned from the viewer, in three-quarter view. */
const TURN = 0.42;
/** The level from which the shoulders round off. */
const SHOULDERS = 0.7;
const LEVELS = [-0.05, 0.1, 0.25, 0.4, 0.55, 0.7, 0.79, 0.87, 0.93, 0.97];

/** An edge of a panel: radians round the body from the middle of the chest, at each level. */
export type Edge = number | ((level: number) => number);

/** The surface of a torso, in the figure's coordinates. Levels run from 0 at the hips to 1 at the neck. */
export class Torso {
  readonly #figure: Figure;
  readonly #ease: number;

  constructor(figure: Figure, ease: number) {
    this.#figure = figure;
    this.#ease = ease;
  }

  halfWidthAt(level: number): number {
    const { hip, waist, chest, neck } = this.#figure.physique;
    const trunk = lerp(lerp(hip, waist, smoothstep(-0.08, 0.3, level)), chest, smoothstep(0.3, 0.76, level));
    const rounding = (1 - clamp((level - SHOULDERS) / (1 - SHOULDERS), 0, 1) ** 2.5) ** 0.62;
    return lerp(neck, (trunk + this.#ease) * lerp(1.1, 1, this.#figure.act.bearing.profile), rounding);
  }

  at(round: number, level: number): Knot {
    const { physique, act, body } = this.#figure;
    const { profile } = act.bearing;
    const angle = clamp(round + TURN * profile, -Math.PI / 2, Math.PI / 2);
    const half = this.halfWidthAt(level);
    const forward =
      physique.belly * Math.exp(-(((level - 0.28) / 0.3) ** 2)) + physique.anatomy.neck.x * smoothstep(0.6, 1, level);
    const shrug =
      act.posture.shrug * physique.torso * 0.07 * smoothstep(0.3, 0.8, level) * (1 - 0.7 * smoothstep(0.9, 1, level));
    // A level is seen from a little above, so it dips in the middle.
    const { x, y } = toOuter(body, {
      x: forward * profile + half * Math.sin(angle),
      y: -level * physique.torso - shrug + half * 0.13 * Math.cos(angle),
    });
    return [x, y];
  }

  /** The outline of the part between two levels and two edges. By default it goes all the way round. */
  panel(bottom: number, top: number, back: Edge = -Math.PI, front: Edge = Math.PI): Knot[] {
    const turn = TURN * this.#figure.act.bearing.profile;
    const roundOf = (edge: Edge, level: number) =>
      clamp(typeof edge === 'number' ? edge : edge(level), -Math.PI / 2 - turn, Math.PI / 2 - turn);
    const levels = [bottom, ...LEVELS.filter((level) => level > bottom + 0.02 && level < top - 0.02), top];
    const side = (edge: Edge) => cornered(levels.map((level) => this.at(roundOf(edge, level), level)));
    const rim = (level: number, from: Edge, to: Edge) =>
      steps(4, roundOf(from, level), roundOf(to, level))
        .slice(1, -1)
        .map((round) => this.at(round, level));
    return [...side(back), ...rim(top, back, front), ...side(front).reverse(), ...rim(bottom, front, back)];
  }
}
