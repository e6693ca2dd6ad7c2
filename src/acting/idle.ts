import { lerp, Random, smoothstep } from '../geometry/index.js';
import type { Bearing } from './anatomy.js';
import { hump, wave } from './layer.js';
import type { Posture } from './posture.js';

/** Seconds. */
const PERIODS = { breath: 3.6, blink: 3.3, weight: 4.7, glance: 1.9 };
const BLINK = 0.2;

/**
 * The life of someone who is doing nothing: breath, blinks, shifts of weight and small moves of the eyes. With a `loop`,
 * all of it comes round in that many seconds.
 */
export class Idle {
  readonly #seed: number;
  readonly #phase: number;

  constructor(seed: number) {
    this.#seed = seed;
    this.#phase = new Random(seed, 100).real();
  }

  apply(posture: Posture, { profile, far, near }: Bearing, seconds: number, loop: number | undefined): void {
    const breath = wave(seconds / fitted(PERIODS.breath, loop) + this.#phase);
    const weight = this.#held(PERIODS.weight, 1.1, seconds, loop);
    posture.shrug += 0.11 * breath;
    posture.shift += 0.028 * weight;
    posture.lean -= 0.026 * weight + 0.005 * breath;
    posture.tilt += 0.035 * this.#held(PERIODS.weight, 1.5, seconds, loop) + 0.006 * breath;
    posture.arms[far].angle += 0.012 * breath - 0.02 * weight * profile;
    posture.arms[near].angle -= 0.012 * breath + 0.02 * weight * profile;
    posture.gazeX += 0.3 * profile;
  }

  /** This goes on whatever they look at. */
  applyToEyes(posture: Posture, { facing }: Bearing, seconds: number, loop: number | undefined): void {
    posture.gazeX += 0.1 * facing * this.#held(PERIODS.glance, 0.09, seconds, loop);
    posture.gazeY += 0.08 * this.#held(PERIODS.glance, 0.1, seconds, loop);
    // Blinks keep clear of each period's ends, so that a first frame has its eyes open.
    const period = fitted(PERIODS.blink, loop);
    const turn = Math.floor(seconds / period);
    blink(posture, seconds - (turn + 0.55 + 0.33 * this.#chance(turn, period, loop, 0)) * period);
  }

  /** A number from -1 to 1 that holds for a period, and then takes `change` seconds to become another. */
  #held(usual: number, change: number, seconds: number, loop: number | undefined): number {
    const period = fitted(usual, loop);
    const turns = seconds / period + this.#phase;
    const [from, to] = [0, 1].map((next) => this.#chance(Math.floor(turns) + next, period, loop, change * 100)) as [
      number,
      number,
    ];
    return lerp(from, to, smoothstep(0, Math.min(1, change / period), turns % 1));
  }

  #chance(turn: number, period: number, loop: number | undefined, stream: number): number {
    const index = loop === undefined ? turn : turn % Math.round(loop / period);
    return new Random(this.#seed + 7919 * index, Math.round(stream)).real(-1, 1);
  }
}

/** The period nearest to a usual one that goes into a loop a whole number of times. */
const fitted = (period: number, loop: number | undefined) =>
  loop === undefined ? period : loop / Math.max(1, Math.round(loop / period));

/** Shuts the lids for a moment, from `seconds` 0 on. */
export function blink(posture: Posture, seconds: number): void {
  posture.lids = lerp(posture.lids, 1, Math.min(1, 1.5 * hump(0, BLINK, seconds)));
}
