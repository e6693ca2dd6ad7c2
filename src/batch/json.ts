import { LIMITS, messageOf, type Source } from '../schema/index.js';
import { badTable, type TableRecord, tooManyRows } from './record.js';

/** A string, even one that is never closed, a bracket, or a bare word such as a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|[^\s"[\]{},:]+/g;

/** The items of a JSON list, or of JSON Lines. */
export function jsonRecords(source: Source): TableRecord[] {
  const { text } = source;
  if (text.trimStart().startsWith('[')) {
    const starts = rowStarts(source, 1);
    const values = parsed(source, text, 0) as unknown[];
    return starts.map((start, index) => ({ line: source.locate(start).line, value: values[index] }));
  }
  return rowStarts(source, 0).map((start, index, starts) => ({
    line: source.locate(start).line,
    value: parsed(source, text.slice(start, starts[index + 1]), start),
  }));
}

/** Where each value starts that is inside `level` brackets. `JSON.parse` tells no places. */
function rowStarts({ file, text }: Source, level: number): number[] {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === ']' || token === '}') depth--;
    else if (depth === level && starts.push(index) > LIMITS.rows) throw tooManyRows(file);
    if (token === '[' || token === '{') depth++;
  }
  return starts;
}

/** A number stays as it is typed, so that 9.50 keeps its zero and a long one its digits. */
function parsed(source: Source, text: string, offset: number): unknown {
  try {
    JSON.parse(text);
  } catch (error) {
    const [, cause = '', position = 0] =
      /^(.*?)(?: in JSON at position (\d+).*|, (?:\.\.\.)?".*)?$/s.exec(messageOf(error)) ?? [];
    const { line } = source.locate(offset + (Number(position) || guessFault(text)));
    throw badTable(source.file, line, `this is not valid JSON: ${cause.replaceAll('\n', '\\n')}`);
  }
  return JSON.parse(text.replace(TOKEN, (token) => (/^-?\d/.test(token) ? `"${token}"` : token)));
}

/** The offset of a stray word, a trailing comma or the end. The engine gives no position for these. */
function guessFault(text: string): number {
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (!/^(["[\]{}]|-?\d|(true|false|null)$)/.test(token)) return index;
  }
  return text.search(/,\s*\]|$/);
}
