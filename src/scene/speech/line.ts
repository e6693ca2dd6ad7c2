import { decodeText, NotReady } from '../../document/index.js';
import { type Element, LIMITS, messageOf, type ParseContext, placeOf, quote, thousands } from '../../schema/index.js';
import {
  cuesWithin,
  firstUnreadable,
  LONGEST_PROMPT,
  loudnessName,
  parseCues,
  parseLoudness,
  promptOf,
  readingTime,
  recordedUtterance,
  silentUtterance,
  soundName,
  synthesizedUtterance,
  type Transcript,
  transcriptName,
  type Utterance,
  type Voice,
} from '../../speech/index.js';
import type { Library } from '../library/library.js';

/** What is said, with the values of `VOICED` and `RECORDED`. */
export interface Line {
  readonly text: string;
  readonly voice?: Voice | undefined;
  readonly pitch: number;
  readonly pace: number;
  readonly src?: string | undefined;
  readonly cues?: string | undefined;
}

type Context = ParseContext & { readonly library: Library };

/** Seconds by which cues may outlast their line before they are taken for another line's. */
const CUE_SLACK = 0.25;
const FASTEST_PACE = 2;

/** Works out a line's sound, length, mouths and words. A voice hurries to fit `seconds`. After an error, the line is silent. */
export function readLine(element: Element, line: Line, context: Context, seconds = Infinity): Utterance {
  const { text, src, voice, cues } = line;
  if (text.length > LIMITS.lineCharacters) {
    const found = `the line has ${thousands(text.length)} characters`;
    const message = `${found}, over the limit of ${thousands(LIMITS.lineCharacters)}; split it into several`;
    context.problems.error(element.text ?? element, 'limit', message);
    return silentUtterance('', readingTime(text));
  }
  const heard =
    src === undefined ? voice && synthesize(element, { ...line, voice }, context) : record(element, src, text, context);
  const hurry = heard && src === undefined ? heard.seconds / seconds : 1;
  // In whole hundredths, and a little over, since a line does not shrink quite in proportion.
  const pace = Math.min(FASTEST_PACE, Math.ceil(102 * line.pace * hurry) / 100);
  const hurried =
    voice && hurry > 1 && pace > line.pace ? synthesize(element, { ...line, voice, pace }, context) : heard;
  const utterance = hurried ?? silentUtterance(text);
  return cues === undefined ? utterance : withCues(utterance, element, cues, context);
}

/** Gives undefined for a file that is still being made. The scene is read again once it is there. */
function ifReady(library: Library, name: string): Uint8Array | undefined {
  try {
    return library.files.bytes(name);
  } catch (error) {
    if (error instanceof NotReady) return undefined;
    throw error;
  }
}

function record(element: Element, src: string, text: string, { library }: Context): Utterance | undefined {
  return library.files.load('sounds', { name: src, place: placeOf(element, 'src') }, (asset) => {
    const bytes = ifReady(library, loudnessName(library.fileOf(asset)));
    return bytes && recordedUtterance(asset, text, parseLoudness(bytes));
  });
}

function synthesize(element: Element, line: Line & { voice: Voice }, { library, problems }: Context) {
  const place = element.text ?? element;
  const prompt = promptOf(line.text);
  // A line of punctuation alone, such as "...", is meant to be silent.
  const unreadable = firstUnreadable(line.text) ?? (prompt.text ? undefined : /[^\s\p{P}]/u.exec(line.text)?.[0]);
  if (unreadable !== undefined) {
    const cause = `the voices read only English, and not ${quote(unreadable)}`;
    problems.warn(place, 'unspoken', `${cause}, so the line is silent; give it a recording with "src"`);
  }
  if (unreadable !== undefined || !prompt.text) return undefined;
  library.spokenCharacters += line.text.length;
  if (library.spokenCharacters > LIMITS.spokenCharacters) {
    const message = `the voices have more than the limit of ${thousands(LIMITS.spokenCharacters)} characters to say`;
    if (library.spokenCharacters - line.text.length <= LIMITS.spokenCharacters) problems.error(place, 'limit', message);
    return undefined;
  }
  const delivery = { ...line, text: prompt.text };
  try {
    if (prompt.text.length > LONGEST_PROMPT) throw new Error('it is too long once its signs are spelled out');
    const bytes = ifReady(library, transcriptName(delivery));
    const transcript: Transcript | undefined = bytes && JSON.parse(new TextDecoder().decode(bytes));
    return transcript && synthesizedUtterance(soundName(delivery), prompt, transcript);
  } catch (error) {
    return void problems.error(place, 'bad-sound', `cannot speak the line: ${messageOf(error)}`);
  }
}

function withCues(utterance: Utterance, element: Element, name: string, { library, problems }: Context): Utterance {
  const place = placeOf(element, 'cues');
  const cues = library.files.load('cues', { name, place }, (file) =>
    parseCues(decodeText(library.files.bytes(file, LIMITS.cueFileBytes)).text),
  );
  if (!cues) return utterance;
  const { seconds } = utterance;
  const last = cues.at(-1)?.time ?? 0;
  if (last > seconds + CUE_SLACK) {
    const lengths = `the cues go on for ${last.toFixed(2)} s, but the line lasts ${seconds.toFixed(2)} s`;
    problems.warn(place, 'no-effect', `${lengths}, so the rest are not shown; are they another recording's?`);
  }
  return { ...utterance, mouths: cuesWithin(cues, seconds) };
}
