import { LIMITS } from '../schema/index.js';

// What is worked out for speech reaches a scene as files. Each one's name says all that is needed to make it. The
// names are URLs, so no path that a scene gives can be one.

export const VOICES = ['alto', 'tenor', 'baritone'] as const;
export type Voice = (typeof VOICES)[number];

export const PITCH = { low: 0.5, high: 2 } as const;
export const PACE = { low: 0.5, high: 2 } as const;

/** One line for the synthesizer. */
export interface Delivery {
  readonly voice: Voice;
  readonly pace: number;
  readonly pitch: number;
  /** Tokens as `spokenForm` gives them, with spaces between. */
  readonly text: string;
}

export type SpeechFile =
  /** A line's sound as a WAV file, or its `Transcript` as JSON. */
  | ({ readonly kind: 'sound' | 'transcript' } & Delivery)
  /** A recording's `Loudness`. */
  | { readonly kind: 'loudness'; readonly file: string };

/** Characters. A line may grow as its signs are named. */
export const LONGEST_PROMPT = 2 * LIMITS.lineCharacters;

const SCHEME = 'speech://';
const LINE = /^(sound|transcript)\/(\w+)\/([\d.]+)\/([\d.]+)\/([ -~]+)$/;

export const soundName = ({ voice, pace, pitch, text }: Delivery): string =>
  `${SCHEME}sound/${voice}/${pace}/${pitch}/${text}`;

/** Timing does not depend on pitch. */
export const transcriptName = ({ voice, pace, text }: Delivery): string =>
  `${SCHEME}transcript/${voice}/${pace}/1/${text}`;

export const loudnessName = (file: string): string => `${SCHEME}loudness/${file}`;

export const isSynthesized = (asset: string): boolean => asset.startsWith(`${SCHEME}sound/`);

/** Gives undefined for the name of any other file. */
export function parseSpeechName(name: string): SpeechFile | undefined {
  if (!name.startsWith(SCHEME)) return undefined;
  if (name.startsWith(loudnessName(''))) return { kind: 'loudness', file: name.slice(loudnessName('').length) };
  const [, kind, given, paceText, pitchText, text] = LINE.exec(name.slice(SCHEME.length)) ?? [];
  const [voice, pace, pitch] = [VOICES.find((one) => one === given), Number(paceText), Number(pitchText)];
  const isInRange = pace >= PACE.low && pace <= PACE.high && pitch >= PITCH.low && pitch <= PITCH.high;
  if (!voice || !text || text.length > LONGEST_PROMPT || !isInRange) return undefined;
  return { kind: kind === 'sound' ? kind : 'transcript', voice, pace, pitch, text };
}
