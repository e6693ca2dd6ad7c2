import svgpath from 'svgpath';
import type { Path } from '../../geometry/index.js';
import { quote, thousands, type ValueType } from '../../schema/index.js';

const MOST_COMMANDS = 20_000;
/** Pixels. No picture is this large, and rasterizers overflow not far beyond. */
const FURTHEST = 1e7;

const NUMBER = String.raw`[\s,]*[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?!\d)`;
const FLAG = String.raw`[\s,]*[01]`;
/** One arc's seven arguments. Its two flags need no space after them, so `0010` there is 0, 0 and 10. */
const ARC = new RegExp(`((?:${NUMBER}){3})(${FLAG})(${FLAG})((?:${NUMBER}){2})`, 'giy');

/** SVG allows a number such as `09`, which the library refuses. */
const withoutLeadingZeros = (text: string) =>
  text.replace(/(?<=a)[^a-df-z]+/gi, (arcs) => arcs.replace(ARC, '$1$2 $3 $4')).replace(/(?<![\d.])0+(?=\d)/g, '');

/** Whether there are more runs of digits and letters than the most commands could have. Parsing those would fill memory. */
function isTooLong(text: string): boolean {
  // An arc has a letter and seven numbers, each of which may have an exponent.
  const most = 15 * MOST_COMMANDS;
  const token = /[a-df-z]|[\d.]+/gi;
  let count = 0;
  while (count <= most && token.test(text)) count++;
  return count > most;
}

export const pathValue: ValueType<Path> = {
  expected: `SVG path data such as "M0 0 L100 0 C150 0 150 80 100 80 Z", of up to ${thousands(MOST_COMMANDS)} commands`,
  parse(text) {
    if (isTooLong(text)) return undefined;
    const data = svgpath(withoutLeadingZeros(text));
    if (data.err || data.segments.length === 0 || data.segments.length > MOST_COMMANDS) return undefined;
    let verbs = '';
    const points: number[] = [];
    // Arcs become curves last, or a smooth curve after one would mirror a control point that it never had.
    data
      .abs()
      .unshort()
      .unarc()
      .iterate(([verb, ...numbers], _, x, y) => {
        const [first = 0] = numbers;
        verbs += verb === 'H' || verb === 'V' ? 'L' : verb;
        points.push(...(verb === 'H' ? [first, y] : verb === 'V' ? [x, first] : numbers));
      });
    return /^M[MLQCZ]*$/.test(verbs) && points.every((number) => Math.abs(number) <= FURTHEST)
      ? { verbs, points }
      : undefined;
  },
  cause(typed) {
    if (isTooLong(typed)) return undefined;
    const text = withoutLeadingZeros(typed);
    const [, at] = /\(at pos (\d+)\)/.exec(svgpath(text).err) ?? [];
    if (at === undefined) return /^\s*m/i.test(text) ? undefined : 'it must start with M';
    return Number(at) >= text.length
      ? 'it ends before its last command has all its numbers'
      : `it goes wrong at ${quote(text.slice(Number(at), Number(at) + 12))}`;
  },
};
