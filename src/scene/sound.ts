import {
  defineElement,
  type Element,
  fileValue,
  flagValue,
  frameValue,
  numberIn,
  type ParseContext,
  type Place,
  placeOf,
  readElement,
} from '../schema/index.js';
import type { Library } from './library/library.js';
import type { Settings } from './settings.js';

/** A stretch of the movie's audio. Times are in the movie's frames, and may lie between them. */
export interface Sound {
  /** A bundled sound's name, or a file. */
  readonly asset: string;
  readonly start: number;
  /** It stops here, if it has not ended by then. */
  readonly end: number;
  /** How far into its file it starts. By default, 0. */
  readonly offset?: number;
  /** Where an offset was given, to report one that lies past the end of the file. */
  readonly offsetPlace?: Place;
  readonly gain: number;
  readonly fadeIn: number;
  /** Counted back from where it stops. */
  readonly fadeOut: number;
  readonly loop: boolean;
  /** Tracks with `duck` are lowered from its start to its end. */
  readonly isSpeech?: boolean;
  /** A factor on its gain while there is speech. By default, 1. */
  readonly duck?: number;
}

export const AUDIO = defineElement({
  doc: 'A sound track. Tracks are mixed into any video whose format takes audio.',
  attributes: {
    src: {
      type: fileValue("a bundled sound's name, or a path relative to this file"),
      required: true,
      doc: 'A WAV, MP3, M4A, FLAC or Ogg file.',
    },
    start: { type: frameValue, default: '0', doc: 'When it starts.' },
    end: { type: frameValue, doc: 'When it is cut off. By default, at the end of the movie.' },
    offset: {
      type: frameValue,
      default: '0',
      doc: 'How far into its file it starts. A loop goes on from there, and then repeats the whole file.',
    },
    gain: { type: numberIn(0, 100), default: '1', doc: 'A factor on its amplitude: 0.5 is 6 dB quieter.' },
    'fade-in': { type: frameValue, default: '0', doc: 'How long it takes to reach its gain.' },
    'fade-out': { type: frameValue, default: '0', doc: 'How long it takes to fall silent before it stops.' },
    loop: { type: flagValue, default: 'false', doc: 'Repeats it until `end`.' },
    duck: {
      type: numberIn(0, 1),
      default: '1',
      doc: 'A factor on its gain while anyone speaks, in any shot. 0.25 suits music.',
    },
  },
});

export function readSound(element: Element, context: ParseContext, library: Library, { frames }: Settings): Sound[] {
  const values = readElement(element, AUDIO, context);
  const asset = values && library.loadSound({ name: values.src, place: placeOf(element, 'src') });
  if (!values || asset === undefined) return [];
  const { start, offset, gain, loop, duck } = values;
  const end = Math.min(values.end ?? frames, frames);
  if (start >= end) {
    context.problems.warn(
      element,
      'no-effect',
      `the audio starts at frame ${start} and ends at ${end}, so it is never heard`,
    );
    return [];
  }
  const fades = { fadeIn: values['fade-in'], fadeOut: values['fade-out'] };
  const sound = { asset, start, end, offset, gain, ...fades, loop, ...(duck < 1 && { duck }) };
  return [offset > 0 ? { ...sound, offsetPlace: placeOf(element, 'offset') } : sound];
}
