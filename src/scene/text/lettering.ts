import { ALIGNMENT, BUNDLED_FONT, type Painter, type TextStyle } from '../../drawing/index.js';
import {
  anyText,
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
import { FontError, layOut, type TextBox, type Block as TextLayout, typedLines } from '../../text/index.js';
import type { BuildContext } from '../context.js';
import type { Channels } from '../timeline/channels.js';
import type { Speech } from '../timeline/properties.js';
import { TEXT_PROPERTIES, THING_PROPERTIES } from '../timeline/properties.js';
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
  ...TEXT_PROPERTIES,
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
/** How far the body of a line reaches above and below its baseline. */
const [ASCENT, DESCENT] = [0.7, 0.1];

/** Wrapped text at one frame, measured in pixels. */
export interface Block extends TextLayout {
  readonly height: number;
  /** Text that shrinks to fit has a smaller `size`. */
  readonly askedSize: number;
  readonly color: string;
  /** The share of it that has been typed. */
  readonly typed: number;
  readonly speech: Speech;
}

/** Text through time, in one font. */
export class Lettering {
  readonly speech: Track<Speech>;
  readonly #size: Track<number>;
  readonly #color: Track<string>;
  readonly #typed: Track<number>;
  readonly #box: Omit<TextBox, 'size'>;
  readonly #element: Element;
  readonly #isUsersFont: boolean;
  readonly #typesetter: Typesetter;
  #last: { text: string; size: number; layout: TextLayout } | undefined;

  constructor(
    element: Element,
    values: Values<typeof LETTERED>,
    defaults: { size: number; color: string; width: number },
    channels: Channels,
    { library, problems }: Pick<BuildContext, 'library' | 'problems'>,
  ) {
    const font = library.fonts.load(
      { name: values.font ?? BUNDLED_FONT, place: placeOf(element, 'font') },
      (faces, declared) => chooseFace(element, values, faces, problems, declared),
    );
    const text = values.text ?? element.text?.value.normalize('NFC').trim().replace(/\s+/g, ' ') ?? '';
    const declared = { text, mirror: undefined, place: placeOf(element, 'text') };
    this.speech = channels.track<Speech>('text', THING_PROPERTIES.text, declared, (speech) =>
      this.check([speech], problems),
    );
    this.#size = channels.track('size', TEXT_PROPERTIES.size, values.size ?? defaults.size);
    this.#color = channels.track('color', TEXT_PROPERTIES.color, values.color ?? defaults.color);
    this.#typed = channels.track('draw', TEXT_PROPERTIES.draw, values.draw);
    const { width = defaults.width, lines, fit } = values;
    this.#box = { width, lines, shrinks: fit === 'shrink' };
    this.#typesetter = library.fonts.typesetter(font);
    this.#element = element;
    this.#isUsersFont = font !== BUNDLED_FONT;
    this.check([this.speech.declared, ...this.speech.keyframes.map(({ value }) => value)], problems);
  }

  /** Warns of what cannot be shown of some things that it will say. */
  check(speeches: readonly Speech[], problems: Problems): void {
    warnOfMissingGlyphs(speeches, this.#typesetter.stack, problems);
    const isLimited = this.#box.lines !== undefined || this.#box.shrinks;
    const largest = this.#size.keyframes.reduce((most, { value }) => Math.max(most, value), this.#size.at(0));
    for (const speech of speeches) {
      // Most text is laid out only in the frames that show it, but each character of a user's font is tried once now.
      const isUsersFont = this.#isUsersFont || this.#typesetter.stack.fallsBack(speech.text);
      if (isLimited || (isUsersFont && this.#typesetter.meetsNewCharacter(speech.text))) {
        this.#warnOfOverflow(speech, largest, problems);
      }
    }
  }

  /** Undefined while there is nothing to say. */
  blockAt(frame: number): Block | undefined {
    const speech = this.speech.at(frame);
    return speech.text === '' ? undefined : this.blockOf(speech, frame);
  }

  /** Any words, as they would look at a frame. */
  blockOf(speech: Speech, frame: number): Block {
    const askedSize = this.#size.at(frame);
    const { lines, size, width, overflows } = this.#layOut(speech, askedSize);
    const height = lines.length * LINE_HEIGHT * size;
    return {
      lines,
      size,
      width,
      overflows,
      height,
      askedSize,
      color: this.#color.at(frame),
      typed: this.#typed.at(frame),
      speech,
    };
  }

  /** Draws a block with its top edge at `top`. Letters that have been typed are where they will stay. */
  draw(
    painter: Painter,
    { lines, size, color, typed, speech }: Block,
    x: number,
    top: number,
    { align = 'center', outline }: Partial<TextStyle> = {},
  ): void {
    if (painter.read) {
      const boxes = lines.map(({ width }, index) => {
        const [left, baseline] = [x - width * size * ALIGNMENT[align], top + (index * LINE_HEIGHT + BASELINE) * size];
        return { left, top: baseline - ASCENT * size, right: left + width * size, bottom: baseline + DESCENT * size };
      });
      if (typed > 0) painter.read({ text: speech.text, place: speech.place, element: this.#element, lines: boxes });
      return;
    }
    const shown = typed < 1 ? typedLines(lines, typed, this.#typesetter.stack) : lines;
    shown.forEach((line, index) => {
      this.#typesetter.draw(painter, line, x, top + (index * LINE_HEIGHT + BASELINE) * size, {
        size,
        color,
        align,
        outline,
      });
    });
  }

  /** Throws an `InputError` if one of the text's glyphs cannot be drawn. */
  #layOut({ text, place }: Speech, size: number): TextLayout {
    if (this.#last?.text === text && this.#last.size === size) return this.#last.layout;
    try {
      this.#last = { text, size, layout: layOut(text, this.#typesetter.stack, { ...this.#box, size }) };
      return this.#last.layout;
    } catch (error) {
      if (!(error instanceof FontError)) throw error;
      const font = error.font === undefined ? 'its font' : `the font ${quote(error.font)}`;
      throw new InputError([problemAt(place, 'bad-font', `cannot draw ${quote(text)} in ${font}: ${error.message}`)]);
    }
  }

  #warnOfOverflow(speech: Speech, askedSize: number, problems: Problems): void {
    const { lines, size, overflows } = this.#layOut(speech, askedSize);
    if (overflows === undefined) return;
    const advice = this.#box.shrinks
      ? `, even at a size of ${Number(size.toFixed(1))}; shorten it, or raise "lines" or "width"`
      : '; shorten it, raise "lines" or "width", or set fit="shrink"';
    const message = `${quote(speech.text)} takes ${counted(lines.length, 'line')} and not ${overflows}${advice}`;
    problems.warn(speech.place, 'text-overflow', message);
  }
}
