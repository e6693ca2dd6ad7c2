import { messageOf, type Source } from '../schema/index.js';
import { badTable, type TableRecord } from './record.js';

/** A string, a bracket, or a bare word such as a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s"[\]{},:]+/g;

/** The items of a JSON list, or of JSON Lines. */
export function jsonRecords(source: Source): TableRecord[] {
  const { text } = source;
  if (text.trimStart().startsWith('[')) {
    const values = parsed(source, text, 0) as unknown[];
    return startsAt(text, 1).map((start, index) => ({ line: source.locate(start).line, value: values[index] }));
  }
  return startsAt(text, 0).map((start, index, starts) => ({
    line: source.locate(start).line,
    value: parsed(source, text.slice(start, starts[index + 1]), start),
  }));
}

/** Where each value starts that is inside `level` brackets. `JSON.parse` tells no places. */
function startsAt(text: string, level: number): number[] {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === ']' || token === '}') depth--;
    else if (depth === level) starts.push(index);
    if (token === '[' || token === '{') depth++;
  }
  return starts;
}

/** A number stays as it is typed, so that 9.50 keeps its zero and a long one its digits. */
function parsed(source: Source, text: string, offset: number): unknown {
  try {
    JSON.parse(text);
  } catch (error) {
    const [, cause, position = 0] =
      /^(.*?)(?: in JSON at position (\d+).*|, (?:\.\.\.)?".*)?$/s.exec(messageOf(error)) ?? [];
    // The engine gives no position for a stray word.
    const stray = [...text.matchAll(TOKEN)].find(([token]) => !/^(["[\]{}]|-?\d|(true|false|null)$)/.test(token));
    const { line } = source.locate(offset + (Number(position) || (stray?.index ?? text.search(/,\s*\]|$/))));
    throw badTable(source.file, line, `this is not valid JSON: ${cause}`);
  }
  return JSON.parse(text.replace(TOKEN, (token) => (/^-?\d/.test(token) ? `"${token}"` : token)));
}
