/** One subtitle. Times are in seconds. */
export interface Cue {
  readonly start: number;
  readonly end: number;
  /** Plain, with `\n` between its lines. */
  readonly text: string;
  readonly speaker?: string | undefined;
}

/** This invisible character is put inside whatever a player would take for markup, where the format has no escape. */
export const WORD_JOINER = '\u2060';
