import { type AttributeSpecs, fileValue, numberIn, oneOf } from '../../schema/index.js';
import { PACE, PITCH, VOICES } from '../../speech/index.js';

/** The attributes of whoever has a voice. */
export const VOICED = {
  voice: { type: oneOf(VOICES), doc: 'The English voice that speaks its lines. Without one, they are silent.' },
  pitch: {
    type: numberIn(PITCH.low, PITCH.high),
    default: '1',
    doc: "A factor on the voice's pitch, which leaves its timing alone. A child's is about 1.3.",
  },
  pace: { type: numberIn(PACE.low, PACE.high), default: '1', doc: "A factor on the voice's speed." },
} as const satisfies AttributeSpecs;

/** The attributes of a line that was recorded. */
export const RECORDED = {
  src: {
    type: fileValue('a path relative to this file'),
    doc: 'A recording of the line, in place of a voice: a WAV, MP3, M4A, FLAC or Ogg file.',
  },
  cues: {
    type: fileValue('a path relative to this file'),
    doc: "The line's mouths, as a TSV or JSON file from Rhubarb Lip Sync. By default, they are worked out.",
  },
} as const satisfies AttributeSpecs;
