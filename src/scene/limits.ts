import {
  anyNumber,
  badValue,
  type Element,
  InputError,
  LIMITS,
  type Place,
  placeOf,
  problemAt,
  textOf,
  thousands,
} from '../kit/index.js';
import { ANIM, refuseNewerVersion } from './settings.js';
import type { Guard } from './xml/parse.js';

const ROOT_LIMITS = [
  ['numframes', LIMITS.frames],
  ['framerate', LIMITS.fps],
  ['width', LIMITS.side],
  ['height', LIMITS.side],
] as const;

/** Refuses a file that is too new or past a limit at the tag that shows it, however much of the file is left. */
export function guardLimits(): Guard {
  const trees: Element[] = [];
  const counts = { keyframes: 0, elements: 0 };
  return (element) => {
    if (counts.elements === 0 && element.name === 'anim') refuseRoot(element);
    const kind = element.name === 'keyframe' ? 'keyframes' : 'elements';
    if (++counts[kind] > LIMITS[kind]) throw pastLimit(element, `the file has more ${kind}`, LIMITS[kind]);
    if (element.name === 'tree' && trees.push(element)) refuseTooManyTrees(trees);
  };
}

/** What a whole scene may have only so much of, each with the start of its message. */
const TOTALS = {
  sceneCharacters: 'the scene and its includes have more characters',
  sceneKeyframes: 'the scene and its includes have more keyframes',
  sceneElements: 'the scene and its includes have more elements',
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

export function refuseTooManyTrees(trees: readonly Place[]): void {
  const extra = trees[LIMITS.trees];
  if (extra) throw pastLimit(extra, 'the scene has more trees', LIMITS.trees);
}

export const pastLimit = (place: Place, what: string, limit: number): InputError =>
  new InputError([problemAt(place, 'limit', `${what} than the limit of ${thousands(limit)}`)]);

function refuseRoot(root: Element): void {
  refuseNewerVersion(root);
  const problems = ROOT_LIMITS.flatMap(([name, limit]) => {
    const text = textOf(root, name) ?? '';
    if ((anyNumber.parse(text, 0) ?? 0) <= limit) return [];
    return problemAt(placeOf(root, name), 'limit', badValue(`"${name}" of <anim>`, text, ANIM.attributes[name].type));
  });
  if (problems.length > 0) throw new InputError(problems);
}
