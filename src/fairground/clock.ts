/**
 * The fairground's clock, which starts at an attraction's `start`. It is as fine as the fastest movie, so each frame
 * has a tick of its own and a cue never shows before its frame.
 */
export const TICKS_PER_SECOND = 240;

/** A duration in whole ticks. */
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

/** The tick in which a time lies. The epsilon keeps a time that should be whole from rounding down. */
export const wholeTick = (time: number): number => Math.floor(time + 1e-6);

/** The first multiple of `period` that is not before `tick`. */
export const nextBeat = (tick: number, period: number): number => Math.ceil(tick / period) * period;
