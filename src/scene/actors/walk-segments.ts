import type { Motion } from '../things/motion.js';

/** A part of a walk's journey on which the actor keeps its direction and its facing. */
export interface WalkSegment {
  readonly start: number;
  /** The actor's `x` at the start. */
  readonly origin: number;
  /** Pixels that one cycle of the clip covers. */
  readonly stride: number;
  /** A whole number of steps, two to a cycle. */
  readonly cycles: number;
  /** The share of their full length that the steps are shortened to, so that the last ends just where the segment does. */
  readonly share: number;
  readonly isMirrored: boolean;
  /** The cycles of the segments before it, so that the feet go on taking turns. */
  readonly phase: number;
}

interface Stretch {
  readonly start: number;
  /** The actor's `x` at its two ends. */
  readonly from: number;
  to: number;
  readonly isMirrored: boolean;
}

/** Pixels. Less than this is standing still. */
const LEAST_DISTANCE = 1;

/** Cuts the frames of a walk into segments, for a `stride` at scale 1. There are none if the actor goes nowhere. */
export function walkSegmentsOf(motion: Motion, start: number, end: number, stride: number): WalkSegment[] {
  const { position, mirror, scale } = motion;
  const whole = { start, from: position.at(start).x, to: position.at(end).x, isMirrored: mirror.at(start) };
  const stretches = stretchesOf(motion, start, end);
  const segments: WalkSegment[] = [];
  let phase = 0;
  for (const stretch of isOneSegment(whole, stretches, stride * scale.at(start)) ? [whole] : stretches) {
    const { from, to, isMirrored } = stretch;
    const [distance, full] = [Math.abs(to - from), stride * scale.at(stretch.start)];
    if (full === 0 || distance < LEAST_DISTANCE) continue;
    const cycles = Math.ceil((2 * distance) / full) / 2;
    const share = distance / (cycles * full);
    segments.push({ start: stretch.start, origin: from, stride: full, cycles, share, isMirrored, phase });
    phase += cycles;
  }
  return segments;
}

/**
 * An actor who never turns round just steps backwards when it goes back. That needs no new segment, unless it ends so near
 * its start that steps which were fitted to that distance would be far too short for the ground that it covers.
 */
function isOneSegment(whole: Stretch, stretches: readonly Stretch[], stride: number): boolean {
  if (stretches.some(({ isMirrored }) => isMirrored !== whole.isMirrored)) return false;
  const distance = Math.abs(whole.to - whole.from);
  return distance >= stride / 2 || stretches.every(({ to }) => Math.abs(to - whole.from) <= 2 * distance);
}

/** The stretches in which the actor moves one way and faces one way. A pause does not end one. */
function stretchesOf({ position, mirror }: Motion, start: number, end: number): Stretch[] {
  const keyed = [...position.framesBetween(start, end), ...mirror.framesBetween(start, end)];
  const stretches: Stretch[] = [];
  let before = start;
  for (const frame of [...keyed.sort((one, other) => one - other), end]) {
    const [from, to, isMirrored] = [position.at(before).x, position.at(frame).x, mirror.at(before)];
    const last = stretches.at(-1);
    if (last?.isMirrored === isMirrored && (last.to - last.from) * (to - from) > 0) last.to = to;
    else if (to !== from) stretches.push({ start: before, from, to, isMirrored });
    before = frame;
  }
  return stretches;
}
