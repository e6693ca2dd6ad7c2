import { pastLimit, unescapeXml } from '../document/index.js';
import { LIMITS, type Place, type Problems, quote, type Source } from '../schema/index.js';
import { type Cue, WORD_JOINER } from './cue.js';

const TIME = String.raw`(?:(\d{1,6}):)?([0-5]?\d):([0-5]\d)(?:[.,](\d{1,3}))?`;
/** After the times, either format may say where the cue goes. */
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}(?:\s.*)?$`);
/** A line that is meant to hold a cue's times, even if it has a mistake. */
const LIKE_TIMING = /^\d+:\d.*[-–—]>|^[\d:.,\s]*-->/;
/** A line and its end. Each careless conversion to Windows line ends has added one more carriage return. */
const LINE = /([^\r\n]*)(?:\r{0,8}\n|\r|$)/g;
/** Blocks of a WebVTT file that are not cues. */
const NO_CUE = /^(WEBVTT|NOTE|STYLE|REGION)(\s|$)/;
/** Styles, voices and karaoke times, and the overrides that SRT has borrowed from SubStation Alpha. */
const MARKUP = /<\/?(?:[biusc]|v|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:.]+\.\d{3}>|\{\\[^{}]*\}/gi;
const NAMED = { '&nbsp;': '\u00a0', '&lrm;': '\u200e', '&rlm;': '\u200f' };

interface Line extends Place {
  readonly text: string;
}

/** The cues of a SubRip or a WebVTT file, as plain text. Whatever is not a good cue is an error at its line. */
export function readCues(source: Source, problems: Problems): (Cue & { readonly place: Place })[] {
  const isWebVtt = /^\s*WEBVTT/.test(source.text);
  const cues: (Cue & { place: Place })[] = [];
  const fail = (place: Place, message: string) => problems.error(place, 'bad-subtitles', message);
  for (const block of blocksOf(source)) {
    if (problems.isFull('bad-subtitles')) break;
    const [first] = block;
    const at = block.findIndex(({ text }) => LIKE_TIMING.test(text));
    const place = block[at];
    if (!first || (isWebVtt && NO_CUE.test(first.text) && !place)) continue;
    if (!place || at > 1) {
      const culprit = /^\d+$/.test(first.text) ? (block[1] ?? first) : first;
      fail(culprit, `found ${quote(culprit.text)}, but expected a cue's times, such as 00:00:01,500 --> 00:00:04,000`);
      continue;
    }
    const fields = TIMING.exec(place.text)?.slice(1);
    const [start, end] = [secondsOf(fields?.slice(0, 4)), secondsOf(fields?.slice(4))];
    const typed = block.slice(at + 1).map(({ text }) => text);
    if (!fields)
      fail(place, `the cue's times are ${quote(place.text)}, but expected such as 00:00:01,500 --> 00:00:04,000`);
    else if (end <= start) fail(place, `the cue ends at ${end} s, which is not after its start at ${start} s`);
    else cues.push({ start, end, text: plainText(typed.join('\n'), isWebVtt), place });
    if (cues.length > LIMITS.cues) throw pastLimit(place, 'the file has more cues', LIMITS.cues);
  }
  return cues.filter(({ text }) => text !== '');
}

/**
 * Runs of lines that are not blank. A line of times starts a new one, with its number, even with no blank before it.
 * They are found one at a time, so that a file past the limit is not held in memory as lines.
 */
function* blocksOf(source: Source): Generator<Line[]> {
  let block: Line[] = [];
  let isTimed = false;
  for (const { 1: typed = '', index: offset } of source.text.matchAll(LINE)) {
    const text = typed.trim();
    const isTiming = LIKE_TIMING.test(text);
    if (text === '' || (isTiming && (isTimed || block[0]?.text.startsWith('WEBVTT')))) {
      const number = isTiming && /^\d+$/.test(block.at(-1)?.text ?? '') ? block.splice(-1) : [];
      if (block.length > 0) yield block;
      [block, isTimed] = [number, false];
    }
    if (text !== '') block.push({ source, offset, text });
    isTimed ||= isTiming;
  }
  if (block.length > 0) yield block;
}

function secondsOf([hours = '0', minutes = '0', seconds = '0', fraction = '0']: readonly string[] = []): number {
  return Number(`${3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)}.${fraction}`);
}

function plainText(typed: string, isWebVtt: boolean): string {
  const bare = typed.replace(MARKUP, '').replace(/<br ?\/?>|\\N/g, '\n');
  const named = () => bare.replace(/&(nbsp|lrm|rlm);/g, (name) => NAMED[name as keyof typeof NAMED]);
  return (isWebVtt ? unescapeXml(named()) : bare).replaceAll(WORD_JOINER, '').normalize('NFC').trim();
}
