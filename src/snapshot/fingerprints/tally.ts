import { type Pose, Random } from '../../geometry/index.js';
import { type Fingerprint, fingerprintOf } from './fingerprint.js';

/** Pixels. A turn, a scale or an opacity counts as the movement that it would make this far from the pivot. */
export const REACH = 1000;
/** Pixels. Nothing further off is drawn, and one such number would drown the rest of a sum. */
const HORIZON = 1e9;

/** From 1 to 2, with either sign: no number is slighted, and two changes seldom cancel in both sums. */
const WEIGHTS = new Float64Array(2 ** 14);
const random = new Random(0);
for (let index = 0; index < WEIGHTS.length; index++) WEIGHTS[index] = random.real(1, 2) * (random.chance(0.5) ? 1 : -1);

/** Gathers a fingerprint: whole numbers that must match exactly, and lengths that may carry noise. Order counts. */
export class Tally {
  #hash = 0;
  #first = 0;
  #second = 0;
  #place = 0;

  mix(bits: number): void {
    const product = Math.imul(this.#hash ^ bits, 0x85ebca6b);
    this.#hash = ((product ^ (product >>> 15)) + 0x632be5ab) | 0;
  }

  add(pixels: number): void {
    if (Math.abs(pixels) < HORIZON) this.#weigh(pixels, pixels);
  }

  /**
   * Adds two triangle waves, a quarter turn apart. Like a sine and a cosine they name the direction and have no jump
   * at a whole turn, but they cost far less.
   */
  addAngle(radians: number, reach: number): void {
    const turns = radians / (2 * Math.PI);
    const length = 2 * Math.PI * reach;
    this.add(Math.abs(turns - Math.floor(turns) - 0.5) * length);
    this.add(Math.abs(turns + 0.25 - Math.floor(turns + 0.25) - 0.5) * length);
  }

  /** `unit` is the pixels in one unit of the pose's position. */
  addPose({ x, y, angle, scale, mirror }: Pose, unit = 1): void {
    this.add(x * unit);
    this.add(y * unit);
    this.addAngle(angle, REACH);
    this.add(scale * REACH);
    this.add(mirror ? REACH : 0);
  }

  /** Adds all that another tally holds, magnified by `scale`. */
  include(other: Tally, scale = 1): void {
    this.mix(other.#hash);
    this.#weigh(other.#first * scale, other.#second * scale);
  }

  /** `step` is in pixels: a difference of less than one is noise, and one of two or more is a change. */
  fingerprint(step: number): Fingerprint {
    return fingerprintOf(this.#hash, this.#first / step, this.#second / step);
  }

  #weigh(first: number, second: number): void {
    const place = this.#place;
    this.#first += first * (WEIGHTS[place] as number);
    this.#second += second * (WEIGHTS[place + 1] as number);
    this.#place = (place + 2) & (WEIGHTS.length - 1);
  }
}
