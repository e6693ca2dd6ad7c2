import {
  anyText,
  BUNDLED_FONT,
  colorValue,
  counted,
  type Element,
  LIMITS,
  numberIn,
  oneOf,
  type Painter,
  type Problems,
  placeOf,
  quote,
  someText,
  type TextStyle,
  type Values,
  wholeIn,
} from '../../kit/index.js';
import { FontError, fontsFor, layOut, type TextBox, type Block as TextLayout } from '../../text/index.js';
import type { Making } from '../things/thing.js';
import { KINDS, type Speech } from '../timeline/channel-kinds.js';
import type { Channels } from '../timeline/channels.js';
import type { Track } from '../timeline/track.js';
import { chooseFace, FACE_CHOICE } from './font-element.js';
import type { Typesetter } from './typesetter.js';

const MOST_LINES = 1000;

/** The attributes of anything that shows text. */
export const LETTERED = {
  text: { type: anyText, doc: 'What it says, until its `text` channel changes that. `&#10;` breaks a line.' },
  font: {
    type: someText('a path relative to this file'),
    doc: 'A TrueType, OpenType or WOFF file, tried before any `<font>`. By default, the bundled Nunito Bold.',
  },
  ...FACE_CHOICE,
  size: { type: numberIn(1, LIMITS.side), doc: 'The height of the type, in pixels.' },
  color: { type: colorValue, doc: 'Of the letters.' },
  width: { type: numberIn(1, LIMITS.side * 100), doc: 'Longer lines wrap.' },
  lines: { type: wholeIn(1, MOST_LINES), doc: 'The most lines that it should take. More are drawn, with a warning.' },
  fit: {
    type: oneOf(['wrap', 'shrink']),
    default: 'wrap',
    doc: '`shrink` makes the type smaller until the text fits `width` and `lines`, or with no `lines` needs no wrapping.',
  },
} as const;

export const TEXT_CONTENT = 'What it says, in place of `text`.';

/** In ems. */
const LINE_HEIGHT = 1.25;
const BASELINE = 0.95;

/** Wrapped text, measured in pixels. */
export interface Block extends TextLayout {
  readonly height: number;
}

/** Text through time, in one font and size. */
export class Lettering {
  readonly speech: Track<Speech>;
  /** As it was asked for. Text that shrinks to fit is smaller. */
  readonly size: number;
  readonly #color: string;
  readonly #box: TextBox;
  readonly #typesetter: Typesetter;
  #last: { text: string; block: Block } | undefined;

  constructor(
    element: Element,
    values: Values<typeof LETTERED>,
    defaults: { size: number; color: string; width: number },
    channels: Channels,
    { library, problems }: Making,
  ) {
    const font = library.fonts.load(
      { name: values.font ?? BUNDLED_FONT, place: placeOf(element, 'font') },
      (faces, declared) => chooseFace(element, values, faces, problems, declared),
    );
    const text = values.text ?? element.text?.value.normalize('NFC').trim().replace(/\s+/g, ' ') ?? '';
    this.speech = channels.track('text', KINDS.speech, { text, mirror: undefined, place: placeOf(element, 'text') });
    this.size = values.size ?? defaults.size;
    this.#color = values.color ?? defaults.color;
    const { width = defaults.width, lines, fit } = values;
    this.#box = { size: this.size, width, lines, shrinks: fit === 'shrink' };
    this.#typesetter = library.fonts.typesetter(font);

    const speeches = [this.speech.declared, ...this.speech.keyframes.map(({ value }) => value)];
    this.#warnOfMissingGlyphs(speeches, problems);
    // Laying out is otherwise left to the frames that show the text. The bundled font cannot be damaged.
    const isLimited = lines !== undefined || fit === 'shrink';
    for (const speech of speeches) {
      if (isLimited || font !== BUNDLED_FONT || this.#typesetter.stack.fallsBack(speech.text)) {
        this.#check(speech, problems);
      }
    }
  }

  /** Undefined while there is nothing to say. */
  blockAt(frame: number): Block | undefined {
    const { text } = this.speech.at(frame);
    return text === '' ? undefined : this.#blockOf(text);
  }

  /** Draws a block with its top edge at `top`. */
  draw(
    painter: Painter,
    { lines, size }: Block,
    x: number,
    top: number,
    { align = 'center', outline }: Partial<TextStyle> = {},
  ): void {
    const style = { size, color: this.#color, align, outline };
    lines.forEach((line, index) => {
      this.#typesetter.draw(painter, line, x, top + (index * LINE_HEIGHT + BASELINE) * size, style);
    });
  }

  #blockOf(text: string): Block {
    if (this.#last?.text !== text) {
      const layout = layOut(text, this.#typesetter.stack, this.#box);
      this.#last = { text, block: { ...layout, height: layout.lines.length * LINE_HEIGHT * layout.size } };
    }
    return this.#last.block;
  }

  #warnOfMissingGlyphs(speeches: readonly Speech[], problems: Problems): void {
    const reported = new Set<string>();
    for (const { text, place } of speeches) {
      const missing = this.#typesetter.stack.missing(text).filter((letter) => !reported.has(letter));
      if (missing.length === 0) continue;
      for (const letter of missing) reported.add(letter);
      problems.warn(place, 'missing-glyph', missingGlyphMessage(missing));
    }
  }

  /** Lays text out ahead of its frame, to report a damaged glyph, or too many lines. */
  #check({ text, place }: Speech, problems: Problems): void {
    try {
      const { lines, size, overflows } = this.#blockOf(text);
      if (overflows === undefined) return;
      const advice = this.#box.shrinks
        ? `, even at a size of ${Number(size.toFixed(1))}; shorten it, or raise "lines" or "width"`
        : '; shorten it, raise "lines" or "width", or set fit="shrink"';
      const message = `${quote(text)} takes ${counted(lines.length, 'line')} and not ${overflows}${advice}`;
      problems.warn(place, 'text-overflow', message);
    } catch (error) {
      if (!(error instanceof FontError)) throw error;
      const font = error.font === undefined ? 'its font' : `the font ${quote(error.font)}`;
      problems.error(place, 'bad-font', `cannot draw ${quote(text)} in ${font}: ${error.message}`);
    }
  }
}

function missingGlyphMessage(characters: readonly string[]): string {
  const families = fontsFor(characters);
  const example = families.length === 0 ? '' : `, such as ${families.join(' and ')}`;
  const what = quote(characters.join(' '));
  return `no font of the scene has a glyph for ${what}, so a box is drawn; add a <font src="…"/> that has${example}`;
}
