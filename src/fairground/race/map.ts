import {
  type Attribute,
  counted,
  type Element,
  type Place,
  type Problems,
  quote,
  thousands,
} from '../../schema/index.js';
import { type Cell, Grid, groundOf } from './course.js';

export interface RaceMap {
  readonly grid: Grid;
  /** By letter, in reading order. */
  readonly cars: ReadonlyMap<string, Cell>;
}

export const isCarSymbol = (symbol: string): boolean => /^[A-Za-z\d]$/.test(symbol);

const LEGEND = 'expected "." for road, "#" for a wall, "*" for a goal, "+" for a pit stop, or a car\'s letter or digit';
/** At most this many are reported: more are likely to be one mistake, repeated. */
const MOST_FAULTS = 20;

/** Reads a `<map>`. Indentation and blank lines mean nothing. Returns undefined after reporting its faults. */
export function readMap(element: Element, problems: Problems): RaceMap | undefined {
  const { text } = element;
  const rows = (text?.value ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
  if (!text || rows.length === 0) {
    problems.error(element, 'bad-map', '<map> is empty; type a line for each row, such as A..#..*');
    return undefined;
  }
  const columns = commonest(rows.map(({ length }) => length));
  const faults: Fault[] = [];
  for (const [row, { length }] of rows.entries()) {
    if (length === columns) continue;
    const message = `this row of the map has ${counted(length, 'cell')}, but expected ${thousands(columns)} like the others`;
    if (faults.push({ row, column: 0, message: `${message}; fill it with "." for road` }) >= MOST_FAULTS) break;
  }
  const map = faults.length === 0 ? readCells(rows, columns, faults) : undefined;
  const placeOfRow = rowFinder(text, rows);
  for (const { row, column, message } of faults) {
    const { source, offset } = placeOfRow(row);
    problems.error({ source, offset: offset + column }, 'bad-map', message);
  }
  return faults.length === 0 ? map : undefined;
}

interface Fault extends Cell {
  readonly message: string;
}

/** The most frequent number, or the first of those that tie. */
function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Adds at most one fault for each row. */
function readCells(rows: readonly string[], columns: number, faults: Fault[]): RaceMap {
  const grid = new Grid(rows.length, columns);
  const cars = new Map<string, Cell>();
  for (const [row, line] of rows.entries()) {
    for (let column = 0; column < columns && faults.length < MOST_FAULTS; column++) {
      const ground = groundOf(line.charCodeAt(column));
      if (ground) {
        grid.set({ row, column }, ground);
        continue;
      }
      const symbol = String.fromCodePoint(line.codePointAt(column) ?? 0);
      if (isCarSymbol(symbol) && !cars.has(symbol)) {
        cars.set(symbol, { row, column });
        continue;
      }
      const message = cars.has(symbol)
        ? `the map has a second car ${quote(symbol)}; give each car a letter of its own`
        : `the map has ${quote(symbol)}, but ${LEGEND}`;
      faults.push({ row, column, message });
      break;
    }
  }
  return { grid, cars };
}

/** Matches source that adds no visible character to an element's text, or else captures source that adds one. */
const TOKEN = /<!--[\s\S]*?-->|<!\[CDATA\[|\]\]>|&#(?:x0*(?:9|a|d|20)|0*(?:9|10|13|32));|(&#?\w+;|\S)/gi;

/**
 * Finds where rows start in the file, when asked from top to bottom. Comments, references and CRLF line ends make the
 * file differ from the text, so it counts the visible characters of both.
 */
function rowFinder({ source, offset }: Attribute, rows: readonly string[]): (row: number) => Place {
  const tokens = source.text.slice(offset).matchAll(TOKEN);
  let [rowsCounted, wanted, seen, found] = [0, 1, 0, 0];
  return (row) => {
    for (; rowsCounted < row; rowsCounted++) wanted += rows[rowsCounted]?.replace(/\s/g, '').length ?? 0;
    while (seen < wanted) {
      const { value } = tokens.next();
      if (!value) break;
      if (value[1] !== undefined) seen++;
      found = value.index;
    }
    return { source, offset: offset + found };
  };
}
