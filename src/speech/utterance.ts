/** The mouths of Rhubarb Lip Sync. A is shut for M, B and P, D is wide open, and X is at rest. */
export const MOUTHS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'X'] as const;

export type Mouth = (typeof MOUTHS)[number];

/** A mouth that is held until the next cue. */
export interface MouthCue {
  readonly time: number;
  readonly mouth: Mouth;
}

export interface SpokenWord {
  /** As it was typed, with its punctuation. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** How much it stands out, from 0 to 1. */
  readonly stress: number;
}

/** One line of speech. Times are in seconds from its start. */
export interface Utterance {
  /** Its sound. A silent line has none. */
  readonly asset: string | undefined;
  readonly seconds: number;
  /** In order. The first is at 0, and the last is X. */
  readonly mouths: readonly MouthCue[];
  readonly words: readonly SpokenWord[];
}
