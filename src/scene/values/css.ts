import { anyNumber } from '../../schema/index.js';

/** Splits a CSS value where `separator` matches outside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const pieces = [''];
  let depth = 0;
  for (const character of text) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (depth === 0 && separator.test(character)) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces.map((piece) => piece.trim());
}

export const cssWords = (text: string): string[] => splitOutsideBrackets(text, /\s/).filter(Boolean);

/** A number of pixels, with or without `px`. */
export const pixelsIn = (word: string): number | undefined => anyNumber.parse(word.replace(/px$/i, ''), 0);

/** A percentage, as a share. */
export function shareIn(word: string): number | undefined {
  const percent = word === '0' ? 0 : word.endsWith('%') ? anyNumber.parse(word.slice(0, -1), 0) : undefined;
  return percent === undefined ? undefined : percent / 100;
}
