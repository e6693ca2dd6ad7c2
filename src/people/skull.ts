import { clamp } from '../geometry/index.js';
import type { Person } from './person.js';
import { type Knot, steps } from './sketch.js';

/** Radians that a face is turned from the viewer, in three-quarter view. */
const TURN = 0.4;

/**
 * The surface of a head as it is turned. Lengths are in head radii from its middle. A place on it is given by its
 * radians round from the nose, and its height.
 */
export class Skull {
  readonly yaw: number;
  readonly chin: number;
  readonly #nod: number;
  readonly #squareness: number;
  readonly #cheek: number;

  /** `jaw` is how far the mouth is open. */
  constructor({ traits, physique }: Person, turn: number, nod: number, jaw: number) {
    this.yaw = TURN * clamp(turn, -1.2, 1.2);
    this.chin = physique.chin + 0.07 * jaw;
    this.#nod = nod;
    this.#squareness = 2.3 + 0.35 * traits.jaw + (traits.build === 'round' ? 0.15 : 0);
    this.#cheek =
      (traits.age === 'child' ? 0.055 : -0.035) +
      (traits.build === 'round' ? 0.025 : traits.build === 'slim' ? -0.02 : 0);
  }

  halfWidthAt(y: number): number {
    if (y <= 0) return Math.sqrt(Math.max(0, 1 - y * y));
    const down = Math.min(1, y / this.chin);
    return Math.sqrt(1 - down ** this.#squareness) * (1 + this.#cheek * Math.sin(Math.PI * down) ** 2);
  }

  /** The chin goes the way that the face does. */
  #middleAt(y: number): number {
    return 0.55 * this.yaw * (Math.max(0, y) / this.chin) ** 2;
  }

  /** What is round the back lands on the outline. `lift` stands it off the skin. */
  at(round: number, y: number, lift = 0): Knot {
    const angle = clamp(round + this.yaw, -Math.PI / 2, Math.PI / 2);
    const half = this.halfWidthAt(y) + lift;
    return [
      this.#middleAt(y) * (1 - 0.45 * Math.cos(angle)) + half * Math.sin(angle),
      y + 0.42 * this.#nod * half * Math.cos(angle),
    ];
  }

  /** How much something at a place is narrowed by being seen from the side. */
  foreshortening(round: number): number {
    return 0.45 + 0.55 * Math.cos(clamp(round + this.yaw, -Math.PI / 2, Math.PI / 2));
  }

  /** A point of the outline, by its radians clockwise from the crown, and `lift` further out. */
  rim(angle: number, lift = 0): Knot {
    const y = -Math.cos(angle) * (Math.cos(angle) < 0 ? this.chin : 1);
    const x = this.#middleAt(y) + Math.sign(Math.sin(angle)) * this.halfWidthAt(y);
    return [x + lift * Math.sin(angle), y - lift * Math.cos(angle)];
  }

  /** The angle of `rim` that is at a height, on the right. */
  angleAt(y: number): number {
    return Math.acos(clamp(-y / (y > 0 ? this.chin : 1), -1, 1));
  }

  outline(): Knot[] {
    return steps(20, -Math.PI, Math.PI)
      .slice(1)
      .map((angle) => this.rim(angle));
  }

  /** The stretch of a line round the head that shows, with the heights at which it goes out of sight. */
  trace(line: readonly Knot[], lift = 0): { knots: Knot[]; from: number; to: number } {
    const [first, last] = [-Math.PI / 2 - this.yaw, Math.PI / 2 - this.yaw];
    const heightAt = (round: number) => {
      const next = Math.max(
        1,
        line.findIndex(([one]) => one >= round),
      );
      const [[fromRound, fromY], [toRound, toY]] = [line[next - 1] as Knot, line[next] as Knot];
      return fromY + ((toY - fromY) * (round - fromRound)) / (toRound - fromRound);
    };
    const [from, to] = [heightAt(first), heightAt(last)];
    const inside = line.filter(([round]) => round > first + 0.02 && round < last - 0.02);
    const knots = ([[first, from, 1], ...inside, [last, to, 1]] as Knot[]).map(([round, y, corner]): Knot => {
      const [x, height] = this.at(round, y, lift);
      return corner ? [x, height, 1] : [x, height];
    });
    return { knots, from, to };
  }
}
