import { CsvError, parse } from 'csv-parse/sync';
import { columnKey } from '../document/index.js';
import { counted, LIMITS, quote, type Source } from '../schema/index.js';
import { badTable, type IsWanted, type TableRecord, tooManyRows } from './record.js';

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

/** No row comes after it. */
const NO_HEADER: Line = { line: Infinity, cells: [] };

/** A file's column names, and the rows under them. A row has only the cells that are not blank. */
export function readCsv(source: Source, isWanted: IsWanted): { headers: string[]; records: TableRecord[] } {
  const { file } = source;
  const { header, delimiter } = findHeader(source, isWanted);
  const keys = header.cells.map(columnKey);
  const width = header.cells.findLastIndex((name) => name !== '') + 1;
  const isHeaderAgain = ({ cells }: Line) =>
    width > 1 && cells.length === keys.length && cells.every((cell, index) => columnKey(cell) === keys[index]);
  const lines: Line[] = [];
  const badLine = readLines(source, delimiter, (one) => {
    if (one.line > header.line && !isHeaderAgain(one) && lines.push(one) > LIMITS.rows) throw tooManyRows(file);
  });
  if (badLine !== undefined) throw badTable(file, badLine, `this row cannot be read: ${BAD_QUOTES}`);
  const twice = header.cells.find((name, index) => isWanted(name) && keys.indexOf(columnKey(name)) < index);
  if (twice !== undefined) throw badTable(file, header.line, `two columns are named ${quote(twice)}; rename one`);
  const records = lines.map(({ line, cells }) => {
    const used = cells.findLastIndex((cell) => cell !== '') + 1;
    if (used > width) {
      const advice = `put a cell that has ${quote(delimiter)} in double quotes`;
      throw badTable(file, line, `this row has ${counted(used, 'cell')}, but the header has ${width}; ${advice}`);
    }
    const named = cells.flatMap((cell, index) => (cell && header.cells[index] ? [[header.cells[index], cell]] : []));
    return { line, value: Object.fromEntries(named) };
  });
  return { headers: header.cells.filter((name) => name !== ''), records };
}

/** The header is the first row that names a wanted column, or else the first row. It tells the delimiter too. */
function findHeader(source: Source, isWanted: IsWanted): { header: Line; delimiter: string } {
  const delimiters = /\.(tsv|tab)$/i.test(source.file) ? ['\t', ...DELIMITERS] : DELIMITERS;
  const [best] = delimiters
    .flatMap((delimiter) => {
      const lines: Line[] = [];
      readLines(source, delimiter, (one) => lines.push(one), HEADER_REACH);
      const named = lines.find(({ cells }) => cells.some(isWanted));
      const header = named ?? lines[0];
      return header ? { delimiter, header, rank: named ? named.line : Number.MAX_SAFE_INTEGER } : [];
    })
    .sort((one, other) => one.rank - other.rank || other.header.cells.length - one.header.cells.length);
  return best ?? { header: NO_HEADER, delimiter: ',' };
}

/** Gives `visit` each row that is not blank, up to the line `to`. Returns the first line that cannot be read, if any. */
function readLines({ text }: Source, delimiter: string, visit: (line: Line) => void, to?: number): number | undefined {
  let line = 1;
  let badLine: number | undefined;
  const take = (record: string[], { lines: last }: { lines: number }) => {
    // A quote that was never closed runs on to the next one, and is then kept as a part of the cell.
    const ranOn = record.some((cell) => /^".*\n/.test(cell) && !text.includes(`"${cell.replaceAll('"', '""')}`));
    if (ranOn) badLine ??= line;
    const cells = record.map((cell) => cell.trim());
    if (!NO_ROW.test(cells.join(''))) visit({ line, cells });
    line = last + 1;
    return null;
  };
  try {
    parse(text, { delimiter, to_line: to, ltrim: true, relax_quotes: true, relax_column_count: true, on_record: take });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    badLine ??= line;
  }
  return badLine;
}
