import {
  anyText,
  BUNDLED_FONT,
  colorValue,
  type Element,
  LIMITS,
  numberIn,
  type Painter,
  placeOf,
  quote,
  someText,
  type TextStyle,
  type Typeface,
  type Values,
} from '../../kit/index.js';
import type { Making } from '../things/thing.js';
import { KINDS, type Speech } from '../timeline/channel-kinds.js';
import type { Channels } from '../timeline/channels.js';
import type { Track } from '../timeline/track.js';

/** The attributes of anything that shows text. */
export const LETTERED = {
  text: { type: anyText, doc: 'What it says, until its `text` channel changes that. `&#10;` breaks a line.' },
  font: {
    type: someText('a path relative to this file'),
    doc: 'A TrueType, OpenType or WOFF file. By default, the bundled Nunito Bold.',
  },
  size: { type: numberIn(1, LIMITS.side), doc: 'The height of the type, in pixels.' },
  color: { type: colorValue, doc: 'Of the letters.' },
  width: { type: numberIn(1, LIMITS.side * 100), doc: 'Longer lines wrap.' },
} as const;

export const TEXT_CONTENT = 'What it says, in place of `text`.';

/** In ems. */
const LINE_HEIGHT = 1.25;
const BASELINE = 0.95;

/** Wrapped text, measured in pixels. */
export interface Block {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

/** Text through time, in one font and size. */
export class Lettering {
  readonly speech: Track<Speech>;
  readonly size: number;
  readonly #style: TextStyle;
  readonly #typeface: Typeface;
  readonly #ems: number;
  #last: { text: string; block: Block } | undefined;

  constructor(
    element: Element,
    values: Values<typeof LETTERED>,
    defaults: { size: number; color: string; width: number },
    channels: Channels,
    { library, problems }: Making,
  ) {
    const own =
      values.font === undefined
        ? undefined
        : library.fonts.load({ name: values.font, place: placeOf(element, 'font') });
    const text = values.text ?? element.text?.value.normalize('NFC').trim().replace(/\s+/g, ' ') ?? '';
    this.speech = channels.track('text', KINDS.speech, { text, mirror: undefined, place: placeOf(element, 'text') });
    this.size = values.size ?? defaults.size;
    this.#style = { size: this.size, color: values.color ?? defaults.color, font: own ?? BUNDLED_FONT };
    this.#typeface = library.typeface(own ?? BUNDLED_FONT);
    this.#ems = (values.width ?? defaults.width) / this.size;

    const reported = new Set<string>();
    for (const { text, place } of [this.speech.declared, ...this.speech.keyframes.map(({ value }) => value)]) {
      const missing = this.#typeface.missing(text).filter((letter) => !reported.has(letter));
      if (missing.length === 0) continue;
      for (const letter of missing) reported.add(letter);
      const message = `the font has no glyph for ${quote(missing.join(' '))}, so a box is drawn; set "font" to one that has`;
      problems.warn(place, 'missing-glyph', message);
    }
  }

  /** Undefined while there is nothing to say. */
  blockAt(frame: number): Block | undefined {
    const { text } = this.speech.at(frame);
    if (text === '') return undefined;
    if (this.#last?.text !== text) {
      const measure = (line: string) => this.#typeface.run(line).width;
      const lines = text.split(/\r?\n/).flatMap((paragraph) => balancedLines(paragraph, this.#ems, measure));
      const width = lines.reduce((widest, line) => Math.max(widest, measure(line)), 0) * this.size;
      this.#last = { text, block: { lines, width, height: lines.length * LINE_HEIGHT * this.size } };
    }
    return this.#last.block;
  }

  /** Draws a block with its top edge at `top`. */
  draw(
    painter: Painter,
    { lines }: Block,
    x: number,
    top: number,
    { align = 'center', outline }: Partial<TextStyle> = {},
  ): void {
    const { size, color, font } = this.#style;
    lines.forEach((line, index) => {
      painter.text(line, x, top + (index * LINE_HEIGHT + BASELINE) * size, { size, color, font, align, outline });
    });
  }
}

/** As few lines as fit, and of about equal length, so that no last word is left alone. */
function balancedLines(paragraph: string, most: number, measure: (text: string) => number): string[] {
  const words = paragraph
    .split(/[ \t]+/)
    .flatMap((word) => (measure(word) <= most ? [word] : fill(lettersOf(word, measure), '', 0, most)))
    .map((text) => ({ text, width: measure(text) }));
  const wrap = (width: number) => fill(words, ' ', measure(' '), width);
  const count = wrap(most).length;
  let width = most;
  for (let step = most / 2; count > 1 && step > most / 100; step /= 2) {
    if (wrap(width - step).length <= count) width -= step;
  }
  return wrap(width);
}

/** Each letter with the accents and joined emoji that belong to it. */
const lettersOf = (word: string, measure: (text: string) => number) =>
  (word.match(/.(?:\p{M}|\u200d.)*/gsu) ?? []).map((text) => ({ text, width: measure(text) }));

function fill(pieces: readonly { text: string; width: number }[], joint: string, gap: number, most: number): string[] {
  const lines: string[] = [];
  let room = -Infinity;
  for (const { text, width } of pieces) {
    const fits = gap + width <= room;
    lines.push(fits ? `${lines.pop()}${joint}${text}` : text);
    room = fits ? room - gap - width : most - width;
  }
  return lines;
}
