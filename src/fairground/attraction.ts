import type { Painter } from '../drawing/index.js';
import type { AttributeSpecs, ElementSpec, Values } from '../schema/index.js';
import { wholeTick } from './clock.js';
import { type AttractionContext, inOrder, type Timed } from './context.js';
import type { Input, NewCue } from './input.js';
import { Playback, type Rules, type SoundEvent } from './playback.js';

/** Its fields in `inspect`, as plain data. */
export type Report = Readonly<Record<string, unknown>>;

/** How a game stands for its player. */
export interface Outcome {
  /** A few words, such as `Score 3, best 5`. */
  readonly summary: string;
  readonly isFinished: boolean;
}

/**
 * All that one attraction has to supply. `time` is in ticks, and may lie between two. The origin is on the ground,
 * under its middle.
 */
export interface Game<State, Cue extends Timed> {
  /** In any order. */
  readonly cues: readonly Cue[];
  readonly rules: Rules<State, Cue>;
  /** One line that tells a player what to do. */
  readonly hint: string;
  draw(painter: Painter, state: State, time: number): void;
  report(state: State, time: number): Report;
  /** The cues for what a player does: none, if it would change nothing. */
  respond(input: Input, state: State, time: number): NewCue[];
  /** Whether a cue is the player's, and not part of the setting or a rival's. By default, all are. */
  isPlayers?(cue: Cue): boolean;
  outcome?(state: State): Outcome;
}

/** A game as a scene sees it: a pure function of time. Before time 0 it shows its initial state. */
export interface Attraction {
  readonly cues: readonly Timed[];
  readonly playersCues: readonly Timed[];
  readonly hint: string;
  draw(painter: Painter, time: number): void;
  report(time: number): Report;
  outcome(time: number): Outcome | undefined;
  respond(input: Input, time: number): NewCue[];
  sounds(until: number): SoundEvent[];
  /** An upper bound on `work`, found without playing. */
  mostWork(until: number): number;
  /** The cost of simulating up to a time, in the units of `spend`. Counting stops once it is over `most`. */
  work(until: number, most: number): number;
}

export interface AttractionKind {
  readonly spec: ElementSpec;
  /** `values` are the element's attributes, read by `spec`. Returns undefined after reporting an error. */
  open(values: Values<AttributeSpecs>, context: AttractionContext): Attraction | undefined;
}

export function defineAttraction<const Attributes extends AttributeSpecs, State, Cue extends Timed>(
  spec: ElementSpec<Attributes>,
  read: (values: Values<Attributes>, context: AttractionContext) => Game<State, Cue> | undefined,
): AttractionKind {
  return {
    spec,
    open(values, context) {
      const game = read(values as Values<Attributes>, context);
      if (!game) return undefined;
      const cues = inOrder(context, game.cues);
      const playback = new Playback(game.rules, cues);
      const stateAt = (time: number) => playback.at(wholeTick(time));
      // Rounding can leave a time just below the tick that it counts as, so it is raised to that tick.
      const settled = (time: number) => Math.max(0, time, wholeTick(time));
      return {
        cues,
        playersCues: cues.filter((cue) => game.isPlayers?.(cue) ?? true),
        hint: game.hint,
        outcome: (time) => game.outcome?.(stateAt(time)),
        draw: (painter, time) => game.draw(painter, stateAt(time), settled(time)),
        report: (time) => game.report(stateAt(time), settled(time)),
        respond: (input, time) => (time < 0 ? [] : game.respond(input, stateAt(time), settled(time))),
        sounds: (until) => playback.sounds(until),
        mostWork: (until) => playback.mostWork(until),
        work: (until, most) => playback.work(until, most),
      };
    },
  };
}
