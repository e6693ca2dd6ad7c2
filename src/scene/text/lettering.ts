import { BUNDLED_FONT, type Painter, type TextStyle } from '../../drawing/index.js';
import {
  anyText,
  colorValue,
  counted,
  type Element,
  fileValue,
  InputError,
  LIMITS,
  numberIn,
  oneOf,
  type Problems,
  placeOf,
  problemAt,
  quote,
  type Values,
  wholeIn,
} from '../../schema/index.js';
import { FontError, layOut, type TextBox, type Block as TextLayout } from '../../text/index.js';
import type { BuildContext } from '../context.js';
import type { Channels } from '../timeline/channels.js';
import type { Speech } from '../timeline/properties.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { chooseFace, FACE_CHOICE } from './font-element.js';
import { warnOfMissingGlyphs } from './missing-glyphs.js';
import type { Typesetter } from './typesetter.js';

const MOST_LINES = 1000;

/** The attributes of anything that shows text. */
export const LETTERED = {
  text: { type: anyText, doc: 'What it says, until its `text` channel changes that. `&#10;` breaks a line.' },
  font: {
    type: fileValue('a path relative to this file'),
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
    { library, problems }: BuildContext,
  ) {
    const font = library.fonts.load(
      { name: values.font ?? BUNDLED_FONT, place: placeOf(element, 'font') },
      (faces, declared) => chooseFace(element, values, faces, problems, declared),
    );
    const text = values.text ?? element.text?.value.normalize('NFC').trim().replace(/\s+/g, ' ') ?? '';
    this.speech = channels.track('text', THING_PROPERTIES.text, {
      text,
      mirror: undefined,
      place: placeOf(element, 'text'),
    });
    this.size = values.size ?? defaults.size;
    this.#color = values.color ?? defaults.color;
    const { width = defaults.width, lines, fit } = values;
    this.#box = { size: this.size, width, lines, shrinks: fit === 'shrink' };
    this.#typesetter = library.fonts.typesetter(font);

    const speeches = [this.speech.declared, ...this.speech.keyframes.map(({ value }) => value)];
    warnOfMissingGlyphs(speeches, this.#typesetter.stack, problems);
    const isLimited = lines !== undefined || fit === 'shrink';
    for (const speech of speeches) {
      // Most text is laid out only in the frames that show it, but each character of a user's font is tried once now.
      const isUsersFont = font !== BUNDLED_FONT || this.#typesetter.stack.fallsBack(speech.text);
      if (isLimited || (isUsersFont && this.#typesetter.meetsNewCharacter(speech.text))) {
        this.#warnOfOverflow(speech, problems);
      }
    }
  }

  /** Undefined while there is nothing to say. */
  blockAt(frame: number): Block | undefined {
    const speech = this.speech.at(frame);
    return speech.text === '' ? undefined : this.#blockOf(speech);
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

  /** Throws an `InputError` if one of the text's glyphs cannot be drawn. */
  #blockOf({ text, place }: Speech): Block {
    if (this.#last?.text === text) return this.#last.block;
    try {
      const layout = layOut(text, this.#typesetter.stack, this.#box);
      this.#last = { text, block: { ...layout, height: layout.lines.length * LINE_HEIGHT * layout.size } };
      return this.#last.block;
    } catch (error) {
      if (!(error instanceof FontError)) throw error;
      const font = error.font === undefined ? 'its font' : `the font ${quote(error.font)}`;
      throw new InputError([problemAt(place, 'bad-font', `cannot draw ${quote(text)} in ${font}: ${error.message}`)]);
    }
  }

  #warnOfOverflow(speech: Speech, problems: Problems): void {
    const { lines, size, overflows } = this.#blockOf(speech);
    if (overflows === undefined) return;
    const advice = this.#box.shrinks
      ? `, even at a size of ${Number(size.toFixed(1))}; shorten it, or raise "lines" or "width"`
      : '; shorten it, raise "lines" or "width", or set fit="shrink"';
    const message = `${quote(speech.text)} takes ${counted(lines.length, 'line')} and not ${overflows}${advice}`;
    problems.warn(speech.place, 'text-overflow', message);
  }
}
