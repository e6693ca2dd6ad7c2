import type { RenderResult } from '../export/result.js';
import type { Problem } from '../schema/index.js';

/** What was written for one row of a table. */
export interface RowResult extends RenderResult {
  /** Counted from 1, leaving out the header and blank rows. */
  readonly row: number;
  /** Where the row starts in its file. */
  readonly line?: number;
  /** `kept` if an earlier run wrote it, and nothing has changed since. */
  readonly status: 'written' | 'kept';
}

export interface BatchResult {
  /** In the table's order. With `shard`, those of that share. */
  readonly rows: readonly RowResult[];
  /** Each once. One that only some rows have is given at their lines. */
  readonly warnings: readonly Problem[];
}
