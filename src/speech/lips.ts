import { phoneOf, type TimedPhone } from './phones.js';
import type { Mouth, MouthCue } from './utterance.js';

/** Mouths change on hundredths of a second, as Rhubarb's do. The lengths below are in these ticks. */
export const TICKS_A_SECOND = 100;
/** Shut lips last longer than a frame at 24 frames a second, so one always shows them. */
const SHUT = 6;
/** Any other mouth lasts longer than a frame at 30, or is left out. */
const SHORTEST = 4;

interface Run {
  mouth: Mouth;
  length: number;
}

/** The mouths that speak some phones, in a line that lasts `seconds`. */
export function mouthsOf(phones: readonly TimedPhone[], seconds: number): MouthCue[] {
  const ticks = new Array<Mouth>(Math.floor(seconds * TICKS_A_SECOND)).fill('X');
  const tickAt = (index: number) => Math.min(ticks.length, Math.round((phones[index]?.end ?? 0) * TICKS_A_SECOND));
  for (const [index, { name }] of phones.entries()) {
    const own = phoneOf(name).mouths;
    const [first = 'B', last = first] = own.length > 0 ? own : openingOf(phones[index + 1]);
    const [start, end] = [tickAt(index - 1), tickAt(index)];
    ticks.fill(last, start, end).fill(first, start, Math.round(start + (end - start) * 0.65));
  }
  // The lips meet before the sound is heard, so a short closure grows backwards.
  for (const [index, { name }] of phones.entries()) {
    if (phoneOf(name).mouths[0] !== 'A') continue;
    const start = Math.max(0, Math.min(tickAt(index - 1), tickAt(index) - SHUT));
    ticks.fill('A', start, Math.max(tickAt(index), start + SHUT));
  }
  return cuesOf(ticks);
}

function openingOf(next: TimedPhone | undefined): Mouth[] {
  const mouth = next && phoneOf(next.name).mouths[0];
  return mouth && 'CDEF'.includes(mouth) ? [mouth] : [];
}

/** Turns a mouth for each tick into cues that can be watched: none flickers, and none jumps from shut to wide open. */
export function cuesOf(ticks: readonly Mouth[]): MouthCue[] {
  const runs = withInBetweens(withoutFlicker(joined(ticks.map((mouth) => ({ mouth, length: 1 })))));
  let tick = 0;
  return joined([...runs, { mouth: 'X', length: 0 }]).map(({ mouth, length }) => {
    tick += length;
    return { time: (tick - length) / TICKS_A_SECOND, mouth };
  });
}

function joined(runs: readonly Run[]): Run[] {
  const result: Run[] = [];
  for (const { mouth, length } of runs) {
    const last = result.at(-1);
    if (last?.mouth === mouth) last.length += length;
    else result.push({ mouth, length });
  }
  return result;
}

const isShut = (run: Run | undefined) => !run || run.mouth === 'A' || run.mouth === 'X';

/** A mouth that is too short to see goes to a neighbour. One between two closures stays, or the lips would not part. */
function withoutFlicker(runs: readonly Run[]): Run[] {
  const kept: Run[] = [];
  for (const [index, run] of runs.entries()) {
    const heir = [kept.at(-1), runs[index + 1]].find((neighbour) => !isShut(neighbour));
    if (run.length < SHORTEST && run.mouth !== 'A' && index > 0 && heir) heir.length += run.length;
    else kept.push(run);
  }
  return joined(kept);
}

/** C goes between a nearly shut mouth and D, and E between an open one and F. Each is cut from the more open mouth. */
function withInBetweens(runs: readonly Run[]): Run[] {
  const opened = easedInto(runs, 'D', 'ABGX', 'C');
  return easedInto(easedInto(opened, 'D', 'F', 'E'), 'C', 'F', 'E');
}

function easedInto(runs: readonly Run[], wide: Mouth, narrow: string, between: Mouth): Run[] {
  const needs = (neighbour: Run | undefined) => narrow.includes(neighbour?.mouth ?? 'X');
  const eased = runs.flatMap((run, index): Run[] => {
    if (run.mouth !== wide) return [run];
    const [before, after] = [needs(runs[index - 1]) ? SHORTEST : 0, needs(runs[index + 1]) ? SHORTEST : 0];
    const left = run.length - before - after;
    if (before + after > 0 && left < SHORTEST) return [{ mouth: between, length: run.length }];
    const parts = [before, left, after].map((length, part) => ({ mouth: part === 1 ? wide : between, length }));
    return parts.filter(({ length }) => length > 0);
  });
  return joined(eased);
}
