import { formatProblem, type Problem, thousands } from '../schema/index.js';
import type { Row, Table } from './table.js';

/** How many problems of single rows are listed. */
export const MOST_LISTED = 200;

/** Moves a problem to its row's line in the table. Its own place goes into its message. */
export const atRow = ({ file }: Table, { line, number }: Row, problem: Problem): Problem => ({
  code: problem.code,
  ...(file === undefined ? {} : { file, line }),
  message: `row ${number}: ${formatProblem(problem)}`,
});

/** Collects rows' problems. One that every row has is the scene's, and is listed once. */
export class RowProblems {
  readonly #table: Table;
  readonly #found = new Map<string, { problem: Problem; rows: Row[] }>();
  #rowsSeen = 0;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Call it for every row. Gives the problems back, sharing those that other rows have had. */
  add(row: Row, problems: readonly Problem[]): Problem[] {
    this.#rowsSeen++;
    return problems.map((problem) => {
      const entry = this.#found.get(formatProblem(problem)) ?? { problem, rows: [] };
      this.#found.set(formatProblem(problem), entry);
      if (entry.rows.at(-1) !== row) entry.rows.push(row);
      return entry.problem;
    });
  }

  list(): Problem[] {
    const entries = [...this.#found.values()];
    const isCommon = ({ rows }: { rows: Row[] }) => rows.length > 1 && rows.length === this.#rowsSeen;
    const single = entries
      .filter((entry) => !isCommon(entry))
      .flatMap(({ problem, rows }) => rows.map((row) => ({ problem, row })))
      .sort((one, other) => one.row.number - other.row.number);
    const next = single[MOST_LISTED];
    const rest = `${thousands(single.length - MOST_LISTED)} more, from here on, are not listed`;
    return [
      ...entries.filter(isCommon).map(({ problem }) => problem),
      ...single.slice(0, MOST_LISTED).map(({ row, problem }) => atRow(this.#table, row, problem)),
      ...(next ? [atRow(this.#table, next.row, { code: next.problem.code, message: rest })] : []),
    ];
  }
}
