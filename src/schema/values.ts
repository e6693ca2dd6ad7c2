import { colord, extend } from 'colord';
import cssNames from 'colord/plugins/names';
import { LIMITS, thousands } from './limits.js';
import { didYouMean, nearestName } from './names.js';
import { quote } from './problems.js';

extend([cssNames]);

/** How one kind of value is typed, in a file or on the command line. */
export interface ValueType<Value> {
  /** Completes "expected ...", in messages and in the reference. */
  readonly expected: string;
  /** For the XML Schema: the words to offer, and a pattern for whatever else is allowed. With neither, any text is. */
  readonly choices?: readonly string[];
  readonly pattern?: string;
  /** A limit on the size of a number that `expected` does not state, since only a mistake would reach it. */
  readonly largest?: number;
  /** The value is the name of a bundled file, or a path from the file that it is typed in. */
  readonly namesFile?: true;
  /** The value may name a thing, a part or a channel of one, or several things with commas between. */
  readonly namesThings?: true;
  /** `text` has no space at its ends. Returns undefined for a bad value. `fps` turns seconds into frames. */
  parse(text: string, fps: number): Value | undefined;
  /** What is wrong with a bad value, if that may not show at a glance. */
  cause?(text: string): string | undefined;
}

/** Frames a second, as an exact fraction. */
export interface Rate {
  readonly numerator: number;
  readonly denominator: number;
}

export const perSecond = (rate: Rate): number => rate.numerator / rate.denominator;

const NUMBER = String.raw`[+\-]?(\d+(\.\d*)?|\.\d+)([eE][+\-]?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
/** No coordinate, angle or size needs more, and products of a few such numbers stay finite. */
const LARGEST = 1e9;

function within(value: number | undefined, low: number, high: number): number | undefined {
  return value !== undefined && value >= low && value <= high ? value + 0 : undefined;
}

const parseNumber = (text: string) => (IS_NUMBER.test(text) ? Number(text) : undefined);
const wholeOnly = (value: number | undefined) => (Number.isInteger(value) ? value : undefined);
const range = (low: number, high: number) => `from ${thousands(low)} to ${thousands(high)}`;

export const anyText: ValueType<string> = { expected: 'text', parse: (text) => text.normalize('NFC') };

export const someText = (expected: string): ValueType<string> => ({ expected, parse: (text) => text || undefined });

export const fileValue = (expected: string): ValueType<string> => ({ ...someText(expected), namesFile: true });

export const namingThings = (type: ValueType<string>): ValueType<string> => ({ ...type, namesThings: true });

export const anyNumber: ValueType<number> = {
  expected: 'a number',
  largest: LARGEST,
  pattern: NUMBER,
  parse: (text) => within(parseNumber(text), -LARGEST, LARGEST),
};

export const numberIn = (low: number, high: number): ValueType<number> => ({
  expected: `a number ${range(low, high)}`,
  pattern: NUMBER,
  parse: (text) => within(parseNumber(text), low, high),
});

export const wholeIn = (low: number, high: number): ValueType<number> => ({
  expected: `a whole number ${range(low, high)}`,
  pattern: NUMBER,
  parse: (text) => within(wholeOnly(parseNumber(text)), low, high),
});

export const seedValue = wholeIn(0, 2 ** 32 - 1);

export const sideValue: ValueType<number> = {
  ...wholeIn(1, LIMITS.side),
  expected: `a whole number of pixels from 1 to the limit of ${thousands(LIMITS.side)}`,
};

export const angleValue: ValueType<number> = {
  expected: 'an angle in radians, or in degrees such as 45deg',
  largest: LARGEST,
  pattern: `${NUMBER}(deg)?`,
  parse(text, fps) {
    const degrees = /(deg|°)$/i.exec(text);
    const value = anyNumber.parse(degrees ? text.slice(0, degrees.index).trimEnd() : text, fps);
    return value !== undefined && degrees ? (value * Math.PI) / 180 : value;
  },
};

/** A whole number of frames, or seconds, which go to the nearest frame. */
export const framesFrom = (low: number): ValueType<number> => ({
  expected: `a whole number of frames from ${thousands(low)} to the limit of ${thousands(LIMITS.frames)}, or seconds such as 2.5s`,
  pattern: `${NUMBER}s?`,
  parse(text, fps) {
    const seconds = /s$/i.test(text) ? parseNumber(text.slice(0, -1).trimEnd()) : undefined;
    return within(seconds === undefined ? wholeOnly(parseNumber(text)) : Math.round(seconds * fps), low, LIMITS.frames);
  },
});

export const frameValue = framesFrom(0);

export const rateValue: ValueType<Rate> = {
  expected: `frames a second such as 30, 29.97 or 30000/1001, from 0.1 to the limit of ${LIMITS.fps}`,
  pattern: String.raw`${NUMBER}|\d+/\d+`,
  parse(text) {
    const fraction = /^(\d{1,6})\s*\/\s*(\d{1,6})$/.exec(text);
    const fps = within(fraction ? Number(fraction[1]) / Number(fraction[2]) : parseNumber(text), 0.1, LIMITS.fps);
    if (fps === undefined) return undefined;
    if (fraction) return reduced(Number(fraction[1]), Number(fraction[2]));
    const ntsc = [24, 30, 48, 60, 120, 240].find((nominal) => Math.abs(nominal / 1.001 - fps) < 0.005);
    return ntsc ? reduced(ntsc * 1000, 1001) : reduced(Math.round(fps * 1000), 1000);
  },
};

function reduced(numerator: number, denominator: number): Rate {
  let [divisor, rest] = [numerator, denominator];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

const TRUE_WORDS = ['true', 'yes', '1'];
const FALSE_WORDS = ['false', 'no', '0'];

export const flagValue: ValueType<boolean> = {
  expected: 'true or false',
  choices: [...TRUE_WORDS, ...FALSE_WORDS],
  parse(text) {
    const word = text.toLowerCase();
    return TRUE_WORDS.includes(word) || (FALSE_WORDS.includes(word) ? false : undefined);
  },
};

/** Gives `#rrggbb`, or `#rrggbbaa` when it is not opaque. */
export const colorValue: ValueType<string> = {
  expected: 'a CSS colour such as #cfe8ff, rgb(60, 174, 184) or skyblue',
  parse(text) {
    const color = text.length < 64 && !(text.toLowerCase() in Object.prototype) ? colord(text) : undefined;
    return color?.isValid() ? color.toHex() : undefined;
  },
};

export const oneOf = <const Word extends string>(choices: readonly Word[]): ValueType<Word> => ({
  expected: `one of ${choices.join(', ')}`,
  choices,
  parse: (text) => choices.find((choice) => choice.toLowerCase() === text.toLowerCase()),
});

/** Values with `separator` between them. */
export const listOf = <Value>(item: ValueType<Value>, expected: string, separator = /\s+/): ValueType<Value[]> => ({
  expected,
  parse(text, fps) {
    const values = text === '' ? [] : text.split(separator).map((word) => item.parse(word, fps));
    return values.every((value) => value !== undefined) ? values : undefined;
  },
});

/** What to say of a value that `type` refuses: what was found, what was expected and, if it shows, the cause. */
export function badValue(label: string, text: string, type: ValueType<unknown>): string {
  const found = `${label} is ${quote(text)}, but expected ${type.expected}`;
  if (/^[+-]?\d+,\d+(e[+-]?\d+|s|deg)?$/i.test(text)) {
    return `${found}; write a decimal comma as a point (${text.replace(',', '.')}), and no comma between thousands`;
  }
  if (/^[−–—]/.test(text)) return `${found}; it starts with a typographic dash, so type a plain "-"`;
  if (/[“”‘’]/.test(text)) return `${found}; remove the curly quotes`;
  const cause = type.cause?.(text);
  if (cause) return `${found}; ${cause}`;
  const { largest = Infinity, choices = [] } = type;
  if (Math.abs(parseNumber(text) ?? 0) > largest) return `${found}, of at most ${thousands(largest)}`;
  return nearestName(text, choices) === undefined ? found : found + didYouMean(text, choices);
}
