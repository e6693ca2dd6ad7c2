import { type Cue, WORD_JOINER } from './cue.js';

export const SUBTITLE_FORMATS = ['srt', 'vtt'] as const;
export type SubtitleFormat = (typeof SUBTITLE_FORMATS)[number];

/** The start of a tag or an override, the arrow between times, and any arrow on a line such as `9:00 -> lunch`. */
const LIKE_SRT_MARKUP = /<(?=\/?[a-z\d])|\{(?=\w:)|-(?=>)(?<=--)|[-–—](?=>)(?<=^\d+:\d.*)/gim;

/** The text of a SubRip or a WebVTT file. */
export function writeCues(cues: readonly Cue[], format: SubtitleFormat): string {
  if (format === 'srt') {
    const plain = (text: string) => text.replace(LIKE_SRT_MARKUP, `$&${WORD_JOINER}`);
    return cues.map((cue, index) => `${index + 1}\n${timing(cue, ',')}\n${plain(linesOf(cue))}\n\n`).join('');
  }
  const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const voice = ({ speaker }: Cue) => (speaker ? `<v ${escaped(speaker).replace(/\s+/g, ' ')}>` : '');
  return `WEBVTT\n\n${cues.map((cue) => `${timing(cue, '.')}\n${voice(cue)}${escaped(linesOf(cue))}\n\n`).join('')}`;
}

/** A blank line would end the cue, and players take SubStation Alpha's `{\…}` and `\N` for markup in either format. */
const linesOf = ({ text }: Cue) =>
  text
    .trim()
    .replace(/\s*[\r\n]\s*/g, '\n')
    .replace(/\{(?=\\)|\\(?=N)/g, `$&${WORD_JOINER}`);

const timing = ({ start, end }: Cue, point: string) => `${timestamp(start, point)} --> ${timestamp(end, point)}`;

function timestamp(seconds: number, point: string): string {
  const all = Math.round(seconds * 1000);
  const digits = (value: number, count = 2) => String(Math.floor(value)).padStart(count, '0');
  return `${digits(all / 3_600_000)}:${digits((all / 60_000) % 60)}:${digits((all / 1000) % 60)}${point}${digits(all % 1000, 3)}`;
}
