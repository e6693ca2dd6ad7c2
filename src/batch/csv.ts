import { CsvError, parse } from 'csv-parse/sync';
import { columnKey } from '../document/index.js';
import { counted, quote, type Source } from '../schema/index.js';
import { badTable, type IsWanted, type TableRecord } from './record.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be, under a title or notes. */
const HEADER_REACH = 20;
/** A blank row, or the fence around a table that was copied from a chat. */
const NO_ROW = /^(```\w*)?$/;
const BAD_QUOTES = 'its quotes do not pair up; put a cell that has one in quotes, and double those inside it';

interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The rows under the header, which is the first row that names a wanted column. That tells the delimiter too. */
export function csvRecords(source: Source, isWanted: IsWanted): TableRecord[] {
  const { file } = source;
  const delimiters = /\.(tsv|tab)$/i.test(file) ? ['\t', ...DELIMITERS] : DELIMITERS;
  const [best] = delimiters
    .flatMap((delimiter) => {
      const { lines } = linesOf(source, delimiter, HEADER_REACH);
      const named = lines.find(({ cells }) => cells.some(isWanted));
      const header = named ?? lines[0];
      return header ? { delimiter, header, rank: named ? named.line : Number.MAX_SAFE_INTEGER } : [];
    })
    .sort((one, other) => one.rank - other.rank || other.header.cells.length - one.header.cells.length);
  const { lines, badLine } = linesOf(source, best?.delimiter ?? ',');
  if (badLine !== undefined) throw badTable(file, badLine, `this row cannot be read: ${BAD_QUOTES}`);
  if (!best) return [];
  const { header, delimiter } = best;
  const keys = header.cells.map(columnKey);
  const twice = header.cells.find((name, index) => isWanted(name) && keys.indexOf(columnKey(name)) < index);
  if (twice !== undefined) throw badTable(file, header.line, `two columns are named ${quote(twice)}; rename one`);
  const width = header.cells.findLastIndex((name) => name !== '') + 1;
  const isHeaderAgain = ({ cells }: Line) => width > 1 && cells.map(columnKey).join('\n') === keys.join('\n');
  return lines
    .filter((one) => one.line > header.line && !isHeaderAgain(one))
    .map(({ line, cells }) => {
      const used = cells.findLastIndex((cell) => cell !== '') + 1;
      if (used > width) {
        const advice = `put a cell that has ${quote(delimiter)} in double quotes`;
        throw badTable(file, line, `this row has ${counted(used, 'cell')}, but the header has ${width}; ${advice}`);
      }
      const named = header.cells.flatMap((name, index) => (name === '' ? [] : [[name, cells[index] || undefined]]));
      return { line, value: Object.fromEntries(named) };
    });
}

/** The rows that are not blank, up to the first that cannot be read. */
function linesOf({ text }: Source, delimiter: string, to?: number): { lines: Line[]; badLine?: number } {
  const lines: Line[] = [];
  let line = 1;
  let badLine: number | undefined;
  const take = (record: string[], { lines: last }: { lines: number }) => {
    // A quote that was never closed runs on to the next one, and is then kept as a part of the cell.
    const ranOn = record.some((cell) => /^".*\n/.test(cell) && !text.includes(`"${cell.replaceAll('"', '""')}`));
    if (ranOn) badLine ??= line;
    const cells = record.map((cell) => cell.trim());
    if (!NO_ROW.test(cells.join(''))) lines.push({ line, cells });
    line = last + 1;
    return null;
  };
  try {
    parse(text, { delimiter, to_line: to, ltrim: true, relax_quotes: true, relax_column_count: true, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    badLine ??= line;
  }
  return { lines, badLine };
}
