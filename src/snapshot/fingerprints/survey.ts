import type { Film } from '../../scene/index.js';
import { ABSENT, likeness } from './fingerprint.js';
import { FrameTracer } from './frame.js';
import { Series } from './series.js';
import type { Tally } from './tally.js';

/** Pixels. Far above the noise of a double, and a quarter of the shift that changes an edge pixel by one level. */
const FRAME_STEP = 1e-3;
/** Finer, so that whatever tips a frame's sums, even through a zoom, shows under its own name. */
const NAMED_STEP = FRAME_STEP / 64;
/** How long the event loop may wait, and with it Ctrl-C and the progress bar. */
const LONGEST_BLOCK_MS = 50;
const NO_THINGS: ReadonlyMap<string, Tally> = new Map();

export interface Fingerprints {
  readonly whole: Series;
  /** Of things, parts, `camera`, `wind` and `background`. */
  readonly named: ReadonlyMap<string, Series>;
}

export interface Survey extends Fingerprints {
  readonly overlays: ReadonlySet<string>;
  /** How much each frame shows: by its things and parts, and then by its marks. */
  readonly fullness: Float64Array;
}

/**
 * Fingerprints every frame of a movie, and paints none. `yieldToEvents` is awaited now and then, with the frames done. A frame
 * that is as in `known` has nothing to blame, so its things are left out.
 */
export async function survey(
  film: Film,
  yieldToEvents: (done: number) => Promise<void>,
  known?: Series,
): Promise<Survey> {
  const { frames } = film.settings;
  const tracer = new FrameTracer(film);
  const whole = new Series();
  const named = new Map<string, Series>();
  const fullness = new Float64Array(frames);
  let lastYield = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const tallies = tracer.tally(frame);
    const fingerprint = tallies.whole.fingerprint(FRAME_STEP);
    const things = known && likeness(known.at(frame), fingerprint) === 'same' ? NO_THINGS : tallies.byName();
    whole.append(fingerprint);
    fullness[frame] = things.size + tallies.marks / (tallies.marks + 1);
    for (const [name, tally] of things) {
      const series = named.get(name) ?? new Series();
      named.set(name, series);
      series.append(ABSENT, frame - series.length);
      series.append(tally.fingerprint(NAMED_STEP));
    }
    if (performance.now() - lastYield < LONGEST_BLOCK_MS) continue;
    await yieldToEvents(frame + 1);
    lastYield = performance.now();
  }
  for (const series of named.values()) series.append(ABSENT, frames - series.length);
  return { whole, named, overlays: tracer.overlays, fullness };
}
