import { lerp, type Point, smoothstep } from '../../geometry/index.js';
import { seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Rules, TickContext } from '../playback.js';
import { BAT_END_ANGLE, BAT_LENGTH, BAT_READY_ANGLE, contact, ROPE_LENGTH, WIDEST_ANGLE } from './geometry.js';

/** The period of the piñata's swing, before any hit. */
const FIRST_PERIOD_TICKS = seconds(3);
/** What each hit adds, as a share of the first speed. */
const SPEED_PER_HIT = 0.2;
const FORWARD_TICKS = seconds(0.2);
/** The bat's return after a hit. It is capped at half a period, so that the bat is clear when the piñata returns. */
const REBOUND_TICKS = seconds(0.3);
/** After a miss the piñata is drawn back to where it began, and then the bat comes back behind it. */
const RESET_TICKS = seconds(0.8);
const DRAW_BACK_TICKS = seconds(0.4);
const BAT_WAIT_TICKS = seconds(0.25);
/** Pixels a tick, at its tip. */
const BAT_SPEED = (BAT_LENGTH * (BAT_READY_ANGLE - BAT_END_ANGLE)) / FORWARD_TICKS;
/** The most that the bat and the piñata close in between two tests for a hit, however fast it is. */
const MOST_STRIDE_PIXELS = 4;
/** The work of one such test. */
const TEST_WORK = 15;
/** It begins at the right end of its swing. */
const FIRST_PHASE = Math.PI / 2;

/** Times here are on the game's own clock, which stops during a pause. */
export interface Pinata {
  score: number;
  highScore: number;
  /** The tick on which the present pause began. */
  pausedAt: number | undefined;
  /** Ticks spent in earlier pauses. */
  pausedTicks: number;
  /** The piñata's angle is the sine of a phase, which was `phase` at `time`. */
  swing: { readonly time: number; readonly phase: number };
  /** When the bat set off, while it is going forward. */
  struck: number | undefined;
  /** The bat's latest return to its ready position, from `angle`. */
  retreat: { readonly time: number; readonly end: number; readonly angle: number } | undefined;
  hit: { readonly time: number; readonly at: Point } | undefined;
  miss: { readonly time: number; readonly angle: number; readonly score: number } | undefined;
}

export type Cue = Timed & { readonly kind: 'swing' | 'pause' };

export type BatPhase = 'ready' | 'forward' | 'back';

export const clockOf = (state: Pinata, time: number): number => (state.pausedAt ?? time) - state.pausedTicks;

/** Radians of phase a tick. */
const speedOf = ({ score }: Pick<Pinata, 'score'>) =>
  ((2 * Math.PI) / FIRST_PERIOD_TICKS) * (1 + SPEED_PER_HIT * score);

/** How many times in a tick to test for a hit. */
const testsAt = (state: Pick<Pinata, 'score'>) =>
  Math.ceil((BAT_SPEED + speedOf(state) * WIDEST_ANGLE * ROPE_LENGTH) / MOST_STRIDE_PIXELS);

export function pinataAngle(state: Pinata, clock: number): number {
  const { swing, miss } = state;
  if (miss && clock < swing.time)
    return lerp(miss.angle, WIDEST_ANGLE, smoothstep(0, DRAW_BACK_TICKS, clock - miss.time));
  return WIDEST_ANGLE * Math.sin(swing.phase + speedOf(state) * (clock - swing.time));
}

export function batAngle({ struck, retreat }: Pinata, clock: number): number {
  if (struck !== undefined) return lerp(BAT_READY_ANGLE, BAT_END_ANGLE, (clock - struck) / FORWARD_TICKS);
  return retreat ? lerp(retreat.angle, BAT_READY_ANGLE, smoothstep(retreat.time, retreat.end, clock)) : BAT_READY_ANGLE;
}

export function batPhase({ struck, retreat }: Pinata, clock: number): BatPhase {
  if (struck !== undefined) return 'forward';
  return retreat && clock < retreat.end ? 'back' : 'ready';
}

export const canSwing = (state: Pinata, time: number): boolean =>
  state.pausedAt === undefined && batPhase(state, clockOf(state, time)) === 'ready';

export const RULES: Rules<Pinata, Cue> = {
  begin: () => ({
    score: 0,
    highScore: 0,
    pausedAt: undefined,
    pausedTicks: 0,
    swing: { time: 0, phase: FIRST_PHASE },
    struck: undefined,
    retreat: undefined,
    hit: undefined,
    miss: undefined,
  }),

  copy: (state) => ({ ...state }),

  applyCue(state, { kind }, { tick, sound }) {
    if (kind === 'pause') {
      state.pausedTicks += tick - (state.pausedAt ?? tick);
      state.pausedAt = state.pausedAt === undefined ? tick : undefined;
    } else if (canSwing(state, tick)) {
      state.struck = clockOf(state, tick);
      sound('whoosh');
    }
  },

  nextStep: ({ struck, pausedAt }, tick) => (struck === undefined || pausedAt !== undefined ? Infinity : tick),

  /** Tests for a hit at several times within the tick that has just ended. */
  step(state, now) {
    const clock = clockOf(state, now.tick);
    const tests = testsAt(state);
    now.spend?.(tests * TEST_WORK);
    for (let test = 1; test <= tests; test++) {
      const time = clock - 1 + test / tests;
      const at = contact(batAngle(state, time), pinataAngle(state, time));
      if (at) return hit(state, time, at, now);
    }
    if (clock - (state.struck ?? clock) >= FORWARD_TICKS) miss(state, clock, now);
  },

  bounds(ticks, cues) {
    const steps = Math.min(ticks + 1, cues * (FORWARD_TICKS + 2));
    return { steps, work: steps * testsAt({ score: cues }) * TEST_WORK };
  },
};

/** The bat rebounds at once, so it cannot hit twice or go on through. */
function hit(state: Pinata, time: number, at: Point, { sound }: TickContext): void {
  // Of the two phases with this angle, the arcsine is the one that moves right, as the bat does.
  state.swing = { time, phase: Math.asin(pinataAngle(state, time) / WIDEST_ANGLE) };
  state.retreat = { time, end: time + Math.min(REBOUND_TICKS, Math.PI / speedOf(state)), angle: batAngle(state, time) };
  state.struck = undefined;
  state.hit = { time, at };
  state.miss = undefined;
  state.score++;
  state.highScore = Math.max(state.highScore, state.score);
  sound('whack');
}

function miss(state: Pinata, time: number, { sound }: TickContext): void {
  state.miss = { time, angle: pinataAngle(state, time), score: state.score };
  state.swing = { time: time + RESET_TICKS, phase: FIRST_PHASE };
  state.retreat = { time: time + BAT_WAIT_TICKS, end: time + RESET_TICKS, angle: BAT_END_ANGLE };
  state.struck = undefined;
  state.score = 0;
  sound('miss');
}
