import { countUpTo } from '../geometry/index.js';

/** What the rules are given for a cue or a step: its tick, and ways to make a sound and to count work. */
export interface TickContext {
  readonly tick: number;
  /** Plays a bundled sound. */
  sound(name: string): void;
  /** Counts work towards the scene's limit, in units of about 20 ns. It is there only while work is being counted. */
  readonly spend?: ((work: number) => void) | undefined;
}

/** How a game's state changes. Nothing but the state, the cue and the tick may decide it. */
export interface Rules<State, Cue> {
  begin(): State;
  /** A copy for a checkpoint, deep enough that later changes to `state` do not affect it. */
  copy(state: State): State;
  applyCue(state: State, cue: Cue, now: TickContext): void;
  /** The first tick from `tick` on that needs a `step`. `Infinity` while the game rests, which then costs nothing. */
  nextStep(state: State, tick: number): number;
  /** Advances the game. It runs after the cues of the same tick. */
  step(state: State, now: TickContext): void;
  /** Upper bounds, for a game of so many ticks and cues, on its steps and on what all its events `spend`. */
  bounds(ticks: number, cues: number): { readonly steps: number; readonly work: number };
}

export interface SoundEvent {
  readonly tick: number;
  readonly name: string;
}

/** A game part of the way through its events: its cues and steps. */
interface Cursor<State> {
  readonly state: State;
  events: number;
  /** The tick of the latest event. */
  tick: number;
  nextCue: number;
  /** The earliest tick on which the next step can happen. */
  earliestStep: number;
}

const FIRST_SPACING_EVENTS = 256;
/** Past this, every other checkpoint is dropped and the spacing doubles, so memory does not grow with the movie. */
const MOST_CHECKPOINTS = 128;

/** What any cue or step costs, besides what its rules spend. */
const EVENT_WORK = 50;

const silence = () => {};

/** Gives a game's state at any tick, in any order. A seek restarts from the nearest checkpoint before it. */
export class Playback<State, Cue extends { readonly tick: number }> {
  readonly #rules: Rules<State, Cue>;
  readonly #cues: readonly Cue[];
  #checkpoints: Cursor<State>[] = [];
  #checkpointTicks: number[] = [];
  #spacing = FIRST_SPACING_EVENTS;
  #cursor: Cursor<State>;

  /** `cues` are in the order in which they happen. */
  constructor(rules: Rules<State, Cue>, cues: readonly Cue[]) {
    this.#rules = rules;
    this.#cues = cues;
    this.#cursor = this.#beginning();
  }

  /** The state after all that happens on `tick`. It must not be changed, and is valid until the next call. */
  at(tick: number): State {
    const checkpoint = this.#checkpoints[countUpTo(this.#checkpointTicks, tick) - 1];
    if (this.#cursor.tick > tick || this.#cursor.events < (checkpoint?.events ?? 0)) {
      this.#cursor = checkpoint ? this.#copy(checkpoint) : this.#beginning();
    }
    while (this.#advance(this.#cursor, tick, silence)) this.#saveCheckpoint(this.#cursor);
    return this.#cursor.state;
  }

  /** Every sound up to a tick. One that is made several times on a tick is listed once. */
  sounds(until: number): SoundEvent[] {
    const sounds: SoundEvent[] = [];
    const latest = new Map<string, number>();
    const cursor = this.#beginning();
    const sound = (name: string) => {
      if (latest.get(name) !== cursor.tick) sounds.push({ tick: cursor.tick, name });
      latest.set(name, cursor.tick);
    };
    while (this.#advance(cursor, until, sound)) this.#saveCheckpoint(cursor);
    return sounds;
  }

  /** An upper bound on `work`, found without playing. */
  mostWork(until: number): number {
    const { steps, work } = this.#rules.bounds(Math.max(0, until), this.#cues.length);
    return (steps + this.#cues.length) * EVENT_WORK + work;
  }

  /** The cost of simulating up to a tick. Counting stops once it is over `most`. */
  work(until: number, most: number): number {
    const cursor = this.#beginning();
    let work = 0;
    const spend = (more: number) => {
      work += more;
    };
    while (work <= most && this.#advance(cursor, until, silence, spend)) {
      work += EVENT_WORK;
      this.#saveCheckpoint(cursor);
    }
    return work;
  }

  #beginning(): Cursor<State> {
    return { state: this.#rules.begin(), events: 0, tick: -Infinity, nextCue: 0, earliestStep: 0 };
  }

  #copy(cursor: Cursor<State>): Cursor<State> {
    return { ...cursor, state: this.#rules.copy(cursor.state) };
  }

  /** Plays the next event, unless it comes after `until`. */
  #advance(cursor: Cursor<State>, until: number, sound: TickContext['sound'], spend?: TickContext['spend']): boolean {
    const cue = this.#cues[cursor.nextCue];
    const tick = Math.min(cue?.tick ?? Infinity, this.#rules.nextStep(cursor.state, cursor.earliestStep));
    if (tick > until) return false;
    cursor.tick = tick;
    cursor.events++;
    if (cue?.tick === tick) {
      this.#rules.applyCue(cursor.state, cue, { tick, sound, spend });
      cursor.nextCue++;
      cursor.earliestStep = tick;
    } else {
      this.#rules.step(cursor.state, { tick, sound, spend });
      cursor.earliestStep = tick + 1;
    }
    return true;
  }

  /** Saves a checkpoint, if enough events have passed since the last one. */
  #saveCheckpoint(cursor: Cursor<State>): void {
    if (cursor.events < (this.#checkpoints.at(-1)?.events ?? 0) + this.#spacing) return;
    this.#checkpoints.push(this.#copy(cursor));
    if (this.#checkpoints.length > MOST_CHECKPOINTS) {
      this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2;
    }
    this.#checkpointTicks = this.#checkpoints.map(({ tick }) => tick);
  }
}
