import { InputError, LIMITS, thousands } from '../schema/index.js';

/** One row as its format gives it, and the line that it starts on. */
export interface TableRecord {
  readonly line: number | undefined;
  readonly value: unknown;
}

/** Whether a column is one that the scene or the output's name asks for. */
export type IsWanted = (header: string) => boolean;

export const badTable = (file: string | undefined, line: number | undefined, message: string): InputError =>
  new InputError([{ code: 'bad-table', file, line, message }]);

export const tooManyRows = (file: string | undefined): InputError =>
  badTable(file, undefined, `the table has more rows than the limit of ${thousands(LIMITS.rows)}`);
