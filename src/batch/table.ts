import { columnKey, decodeText } from '../document/index.js';
import { LIMITS, quote, Source } from '../schema/index.js';
import { readCsv } from './csv.js';
import { jsonRecords } from './json.js';
import { badTable, type IsWanted, type TableRecord, tooManyRows } from './record.js';

export interface Row {
  /** Counted from 1, leaving out the header and blank rows. */
  readonly number: number;
  /** Where it starts in its file. */
  readonly line: number | undefined;
  /** By `columnKey`. A blank cell is left out. */
  readonly cells: Readonly<Record<string, string>>;
}

export interface Table {
  /** Missing if a program gave the rows. */
  readonly file: string | undefined;
  /** Each header as it is typed, by its `columnKey`. */
  readonly columns: ReadonlyMap<string, string>;
  readonly rows: readonly Row[];
}

/** Reads CSV, TSV, JSON or JSON Lines. */
export function parseTable(file: string, bytes: Uint8Array, isWanted: IsWanted): Table {
  const { text, encoding, damagedAt } = decodeText(bytes);
  if (text.startsWith('PK\x03\x04') || text.startsWith('ÐÏ\x11'))
    throw badTable(file, undefined, 'this is a workbook or an archive; save the sheet as "CSV UTF-8"');
  if (damagedAt !== undefined) {
    const { line } = new Source(file, text).locate(damagedAt);
    throw badTable(file, line, `this line is not valid ${encoding.charset.toUpperCase()}; save the table as UTF-8`);
  }
  const source = new Source(file, text.replace(/\r\n?/g, '\n'));
  const isJson = /\.(jsonl?|ndjson)$/i.test(file) || /^\s*(\[\s*)?\{\s*"/.test(text);
  if (isJson) return tableOf(file, jsonRecords(source), isWanted);
  const { headers, records } = readCsv(source, isWanted);
  return tableOf(file, records, isWanted, headers);
}

/** The columns are `headers`, and any others that the records name. */
export function tableOf(
  file: string | undefined,
  records: readonly TableRecord[],
  isWanted: IsWanted,
  headers: readonly string[] = [],
): Table {
  if (records.length === 0) throw badTable(file, undefined, 'the table has no rows');
  if (records.length > LIMITS.rows) throw tooManyRows(file);
  const columns = new Map<string, string>();
  const addColumn = (header: string) => {
    const key = columnKey(header);
    if (!columns.has(key)) columns.set(key, header);
    return key;
  };
  headers.forEach(addColumn);
  const rows = records.map(({ line, value }, index): Row => {
    const refuse = (fault: string) => badTable(file, line, `row ${index + 1} ${fault}`);
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw refuse('is not an object of names and values');
    const cells = new Map<string, string>();
    for (const [header, cell] of Object.entries(value)) {
      const key = addColumn(header);
      if (cell === undefined || cell === null) continue;
      const isPlain = typeof cell !== 'object' && typeof cell !== 'function';
      if (isWanted(header) && !isPlain) throw refuse(`has a list or an object for ${quote(header)}; expected text`);
      if (isWanted(header) && cells.has(key)) throw refuse(`has two values for ${quote(header)}; remove one`);
      if (isPlain) cells.set(key, String(cell));
    }
    return { number: index + 1, line, cells: Object.fromEntries(cells) };
  });
  return { file, columns, rows };
}
