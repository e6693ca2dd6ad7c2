import { tracked } from '../ui/tracked.js';
import type { Version } from './autosave.js';

const MOST_STEPS = 500;
/** Each step that is kept through a merge has to be merged too. */
const MOST_MERGED_STEPS = 30;

/** The versions that Undo and Redo go to. */
export class History {
  @tracked accessor #past: readonly Version[] = [];
  @tracked accessor #future: readonly Version[] = [];

  get previous(): Version | undefined {
    return this.#past.at(-1);
  }

  get next(): Version | undefined {
    return this.#future.at(-1);
  }

  /** Each of these three takes the version that is being left. */
  add(left: Version): void {
    [this.#past, this.#future] = [[...this.#past, left].slice(-MOST_STEPS), []];
  }

  stepBack(left: Version): void {
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, left]];
  }

  stepForward(left: Version): void {
    [this.#past, this.#future] = [[...this.#past, left], this.#future.slice(0, -1)];
  }

  clear(): void {
    [this.#past, this.#future] = [[], []];
  }

  /** Makes every step one that was edited from this file. */
  rebase({ bytes: ancestor, base }: Version): void {
    const rebased = (steps: readonly Version[]) => steps.map(({ bytes }) => ({ bytes, base, ancestor }));
    [this.#past, this.#future] = [rebased(this.#past), rebased(this.#future)];
  }

  /** Replaces the nearest steps with what `merged` makes of them, as far as it can, and forgets the rest. */
  merge(merged: (step: Version) => Version | undefined): void {
    const nearest = (steps: readonly Version[]) => {
      const all = steps.slice(-MOST_MERGED_STEPS).map(merged);
      return all.slice(all.lastIndexOf(undefined) + 1).filter((step) => step !== undefined);
    };
    [this.#past, this.#future] = [nearest(this.#past), nearest(this.#future)];
  }
}
