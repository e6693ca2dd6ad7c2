import { type Element, InputError, LIMITS, type Place, problemAt, thousands } from '../schema/index.js';

/** What a whole scene may have only so much of, each with the start of its message. */
const TOTALS = {
  sceneCharacters: 'the scene and its includes have more characters',
  sceneKeyframes: 'the scene and its includes have more keyframes',
  sceneElements: 'the scene and its includes have more elements',
  paramCharacters: 'the values of params, each as often as it is used, have more characters',
  parts: 'the actors have more parts',
  shots: 'the film has more shots',
  steps: 'the scripts have more steps',
  attractions: 'the scene has more attractions',
  pieces: 'the attractions have more jewels, peanuts, places for marbles and cars',
  playWork: "the attractions play for too long: by the movie's end they take more units of work",
} as const;

/** Adds up what a scene asks for, so that many files or things, each within its own limits, cannot pass them together. */
export class Totals {
  /** The most work that the attractions could take. Only if that is past the limit need they be played to find out. */
  mostPlayWork = 0;
  readonly #used = new Map<keyof typeof TOTALS, number>();

  left(kind: keyof typeof TOTALS): number {
    return LIMITS[kind] - (this.#used.get(kind) ?? 0);
  }

  /** Throws an `InputError` at `place` if the total is then past its limit. */
  add(kind: keyof typeof TOTALS, count: number, place: Place): void {
    if (count > this.left(kind)) throw pastLimit(place, TOTALS[kind], LIMITS[kind]);
    this.#used.set(kind, (this.#used.get(kind) ?? 0) + count);
  }

  /** Counts a file, by its root. `place` is where it is included. */
  addFile(root: Element, place: Place): void {
    const counts = { keyframes: 0, elements: 0 };
    const count = ({ name, children }: Element) => {
      counts[name === 'keyframe' ? 'keyframes' : 'elements']++;
      children.forEach(count);
    };
    count(root);
    this.add('sceneCharacters', root.source.text.length, place);
    this.add('sceneKeyframes', counts.keyframes, place);
    this.add('sceneElements', counts.elements, place);
  }
}

export const pastLimit = (place: Place, what: string, limit: number): InputError =>
  new InputError([problemAt(place, 'limit', `${what} than the limit of ${thousands(limit)}`)]);
