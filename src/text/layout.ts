import { type Levels, levelsOf } from './bidi.js';
import type { FontStack, Line } from './font-stack.js';
import { type Measure, SOFT_HYPHEN, type Wrapping, wrap } from './wrap.js';

/** The room that text has. Lengths are in pixels. */
export interface TextBox {
  /** The height of an em. */
  readonly size: number;
  readonly width: number;
  /** The most lines. By default any number, or with `shrinks` one for each paragraph. */
  readonly lines?: number | undefined;
  /** Whether the type is made smaller until the text fits. */
  readonly shrinks?: boolean;
}

/** A shaped line, with what it was shaped from. */
export interface SetLine extends Line {
  readonly text: string;
  readonly levels: Levels | undefined;
}

/** Text in lines. None of it is left out, so it has more lines than its box allows if it does not fit. */
export interface Block {
  readonly lines: readonly SetLine[];
  /** The height of an em, after any shrinking, in pixels. */
  readonly size: number;
  /** Of the widest line, in pixels. */
  readonly width: number;
  /** The lines that the box allows, if the text has more. */
  readonly overflows: number | undefined;
}

/** Type shrinks to this many pixels, or to this share of its size if that is less. */
const SMALLEST = { pixels: 6, share: 0.25 };
/** Halvings of the range of sizes, which leave a step of under a thousandth of the size. */
const SHRINK_STEPS = 10;

/** Wraps text and shapes its lines. Throws a `FontError` if a font is damaged. */
export function layOut(text: string, fonts: FontStack, box: TextBox): Block {
  const paragraphs = text.split(/\r?\n|[\u2028\u2029]/).map((paragraph) => paragraph.replace(/[ \t]+/g, ' '));
  const allowed = box.lines ?? (box.shrinks ? paragraphs.length : Infinity);
  const most = Math.max(allowed, paragraphs.length);
  const measure = measureIn(fonts);

  const setAt = (size: number) => {
    const wrapAll = (tight: boolean) => paragraphs.map((each) => wrap(each, box.width / size, measure, tight));
    const loose = wrapAll(false);
    const wrappings = loose.flatMap(({ lines }) => lines).length <= most ? loose : wrapAll(true);
    const lines = wrappings.flatMap((wrapping, index) => shapeLines(paragraphs[index] ?? '', wrapping, fonts));
    const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0) * size;
    const fits = lines.length <= most && width <= box.width && !wrappings.some(({ cutsWord }) => cutsWord);
    return { fits, block: { lines, size, width, overflows: lines.length > allowed ? allowed : undefined } };
  };

  const full = setAt(box.size);
  if (full.fits || !box.shrinks) return full.block;
  let best = setAt(Math.min(SMALLEST.pixels, SMALLEST.share * box.size));
  let tooLarge = box.size;
  for (let step = 0; best.fits && step < SHRINK_STEPS; step++) {
    const trial = setAt((best.block.size + tooLarge) / 2);
    if (trial.fits) best = trial;
    else tooLarge = trial.block.size;
  }
  return best.block;
}

/** Measures in ems, and remembers each width, since wrapping asks for the same words again and again. */
function measureIn(fonts: FontStack): Measure {
  const widths = new Map<string, number>();
  return (text) => {
    const width = widths.get(text) ?? fonts.line(text).width;
    widths.set(text, width);
    return width;
  };
}

/** Directions are resolved over the whole paragraph, so a line that starts with an English word can still be Hebrew. */
function shapeLines(paragraph: string, { lines }: Wrapping, fonts: FontStack): SetLine[] {
  const whole = levelsOf(paragraph);
  return lines.map(({ start, end }) => {
    const isHyphenated = paragraph[end - 1] === SOFT_HYPHEN && (paragraph[end] ?? ' ') !== ' ';
    const text = isHyphenated ? `${paragraph.slice(start, end - 1)}-` : paragraph.slice(start, end);
    const levels = whole && { base: whole.base, levels: whole.levels.subarray(start, end) };
    const { spans, width } = fonts.line(text, levels);
    return { spans, width, text, levels };
  });
}
