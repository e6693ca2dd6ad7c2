import svgpath from 'svgpath';
import type { Path } from '../../geometry/index.js';
import { quote, thousands, type ValueType } from '../../schema/index.js';

const MOST_COMMANDS = 20_000;
/** Pixels. No picture is this large, and rasterizers overflow not far beyond. */
const FURTHEST = 1e7;

export const pathValue: ValueType<Path> = {
  expected: `SVG path data such as "M0 0 L100 0 C150 0 150 80 100 80 Z", of up to ${thousands(MOST_COMMANDS)} commands`,
  parse(text) {
    const data = svgpath(text);
    if (data.err || data.segments.length === 0 || data.segments.length > MOST_COMMANDS) return undefined;
    let verbs = '';
    const points: number[] = [];
    data
      .abs()
      .unarc()
      .unshort()
      .iterate(([verb, ...numbers], _, x, y) => {
        const [first = 0] = numbers;
        verbs += verb === 'H' || verb === 'V' ? 'L' : verb;
        points.push(...(verb === 'H' ? [first, y] : verb === 'V' ? [x, first] : numbers));
      });
    return /^M[MLQCZ]*$/.test(verbs) && points.every((number) => Math.abs(number) <= FURTHEST)
      ? { verbs, points }
      : undefined;
  },
  cause(text) {
    const [, at] = /\(at pos (\d+)\)/.exec(svgpath(text).err) ?? [];
    if (at === undefined) return /^\s*m/i.test(text) ? undefined : 'it must start with M';
    return Number(at) >= text.length
      ? 'it ends before its last command has all its numbers'
      : `it goes wrong at ${quote(text.slice(Number(at), Number(at) + 12))}`;
  },
};
