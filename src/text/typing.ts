import type { FontStack, Line } from './font-stack.js';
import type { SetLine } from './layout.js';
import { graphemesOf } from './segments.js';

/** Keeps a share that is a whole number of characters from being rounded down to one less. */
const SLACK = 1e-9;

/** Some lines as far as a share of their characters has been typed. A line that is only begun keeps its whole width. */
export function typedLines(lines: readonly SetLine[], share: number, fonts: FontStack): Line[] {
  const characters = lines.map(({ text }) => graphemesOf(text));
  let left = Math.floor(share * characters.flat().length + SLACK);
  return lines.map((line, index) => {
    const all = characters[index] ?? [];
    const text = all.slice(0, Math.max(0, left)).join('');
    left -= all.length;
    if (left >= 0) return line;
    if (text === '') return { spans: [], width: line.width };
    const { levels } = line;
    const begun = fonts.line(text, levels && { base: levels.base, levels: levels.levels.subarray(0, text.length) });
    // A right-to-left line grows from its right end.
    const shift = levels && levels.base % 2 === 1 ? line.width - begun.width : 0;
    return { spans: begun.spans.map(({ font, text, x }) => ({ font, text, x: x + shift })), width: line.width };
  });
}
