import type { Mouth } from './utterance.js';

/** How a phone is made, which says how it sounds in a recording and how long it usually lasts. */
export type Manner = 'open' | 'close' | 'glide' | 'nasal' | 'stop' | 'hiss' | 'breath' | 'pause';

/** A phone, by its ARPAbet name in lower case, that lasts until `end`. */
export interface TimedPhone {
  readonly name: string;
  /** Seconds. */
  readonly end: number;
  /** The index of its word. A pause has none. */
  readonly word?: number | undefined;
}

export const PAUSE = 'pau';

interface Phone {
  readonly manner: Manner;
  /** A diphthong has two. `h` has none, since it takes the mouth of what follows. */
  readonly mouths: readonly Mouth[];
}

const TABLE: readonly (readonly [names: string, manner: Manner, ...mouths: Mouth[]])[] = [
  ['aa ae', 'open', 'D'],
  ['ah eh', 'open', 'C'],
  ['ao', 'open', 'E'],
  ['ay', 'open', 'D', 'B'],
  ['aw', 'open', 'D', 'F'],
  ['ey', 'open', 'C', 'B'],
  ['ow', 'open', 'E', 'F'],
  ['oy', 'open', 'E', 'B'],
  ['ax', 'close', 'C'],
  ['ih iy', 'close', 'B'],
  ['er axr', 'close', 'E'],
  ['uh uw', 'close', 'F'],
  ['l el', 'glide', 'H'],
  ['r y', 'glide', 'B'],
  ['w', 'glide', 'F'],
  ['m em', 'nasal', 'A'],
  ['n ng en nx', 'nasal', 'B'],
  ['b p', 'stop', 'A'],
  ['d t g k dx', 'stop', 'B'],
  ['s z sh zh ch jh', 'hiss', 'B'],
  ['f v', 'breath', 'G'],
  ['th dh', 'breath', 'B'],
  ['hh hv', 'breath'],
];

const PHONES = new Map<string, Phone>(
  TABLE.flatMap(([names, manner, ...mouths]) => names.split(' ').map((name) => [name, { manner, mouths }] as const)),
);

const SILENCE: Phone = { manner: 'pause', mouths: ['X'] };

export const phoneOf = (name: string): Phone => PHONES.get(name) ?? SILENCE;

export const isVowel = (name: string): boolean => ['open', 'close'].includes(phoneOf(name).manner);

/** How long a phone usually lasts, beside the others. */
export const USUAL_LENGTH: Readonly<Record<Manner, number>> = {
  open: 1.35,
  close: 0.95,
  glide: 0.9,
  nasal: 0.85,
  stop: 0.95,
  hiss: 1.3,
  breath: 0.9,
  pause: 1,
};
