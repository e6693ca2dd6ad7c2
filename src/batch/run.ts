import { resolve } from 'node:path';
import { openCache, readWithin, sortWarnings } from '../assets/index.js';
import { columnKey } from '../document/index.js';
import { ExportSession, exportProject, shareOf } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { InputError, LIMITS, messageOf, type Problem } from '../schema/index.js';
import { columnProblems, namesInPaths } from './columns.js';
import { Journal } from './journal.js';
import { planBatch, type RowPlan } from './plan.js';
import { badTable } from './record.js';
import type { BatchResult, RowResult } from './result.js';
import { atRow } from './row-problems.js';
import { parseTable, type Table, tableOf } from './table.js';
import { type BatchOptions, Template } from './template.js';

/** Rows between trims of the cache, each of which looks at every entry. */
const TRIM_EVERY = 25;

/** Renders a scene once for each row of a table, which is a file or a list of objects. `bytes` stands in for `file`. */
export async function renderBatch(
  file: string,
  bytes: Uint8Array | undefined,
  data: string | readonly unknown[],
  options: BatchOptions,
): Promise<BatchResult> {
  const template = new Template(file, bytes, options);
  const { params, errors } = await template.read();
  // With no param known, the scene could not be read, and nothing could be said of the table.
  if (params.size === 0 && errors.length > 0) throw new InputError(errors);
  const table = readTable(data, new Set([...params.keys(), ...namesInPaths(options)].map(columnKey)));
  const plan = await planBatch(template, table, options.signal);
  const columns = columnProblems(table, plan.params, options);
  const sorted = sortWarnings(columns.warnings, options);
  const warnings: Problem[] = [];
  const warn = (warning: Problem) => {
    if (warnings.some(({ message, line }) => message === warning.message && line === warning.line)) return;
    warnings.push(warning);
    options.onWarning?.(warning);
  };
  for (const warning of sorted.warnings) warn(warning);
  if (columns.errors.length > 0) throw new InputError(columns.errors);
  if (sorted.errors.length + plan.errors.length > 0) throw new InputError([...sorted.errors, ...plan.errors]);
  for (const warning of plan.warnings) warn(warning);
  const rows = await renderRows(template, table, shareOf(plan.rows, options.shard), { ...options, onWarning: warn });
  return { rows, warnings };
}

function readTable(data: string | readonly unknown[], wanted: ReadonlySet<string>): Table {
  const isWanted = (header: string) => header !== '' && wanted.has(columnKey(header));
  if (typeof data !== 'string') {
    const records = data.map((value) => ({ line: undefined, value }));
    return tableOf(undefined, records, isWanted);
  }
  let bytes: Uint8Array;
  try {
    bytes = readWithin(data, LIMITS.fileBytes);
  } catch (error) {
    throw badTable(data, undefined, `cannot read the table: ${messageOf(error)}`);
  }
  return parseTable(data, bytes, isWanted);
}

/** Rows go side by side, each whole to workers of its own, so that only those read its scene. */
async function renderRows(template: Template, table: Table, plans: readonly RowPlan[], options: BatchOptions) {
  const { shard, onProgress, onWarning } = options;
  const cache = options.cache === false ? undefined : openCache(options.cacheDir, () => undefined);
  const journal = new Journal(cache, [resolve(options.output), shard], plans);
  const results: RowResult[] = [];
  const total = plans.reduce((sum, { frames }) => sum + frames, 0);
  let done = 0;
  const finish = ({ row }: RowPlan, status: RowResult['status'], result: RenderResult) =>
    results.push({ row: row.number, ...(row.line === undefined ? {} : { line: row.line }), status, ...result });

  const waiting = plans.filter((plan) => {
    const kept = journal.resultOf(plan);
    if (!kept) return true;
    finish(plan, 'kept', { ...kept, cachedFrames: kept.frames, warnings: plan.warnings });
    done += plan.frames;
    return false;
  });
  onProgress?.({ done, total });

  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const renderRow = async (plan: RowPlan, session: ExportSession, jobs: number) => {
    const { project, errors } = await template.read(plan.row);
    if (!project) throw new InputError(errors);
    let counted = 0;
    const advance = (progress: { done: number; total: number }) => {
      const frames = Math.round((plan.frames * progress.done) / progress.total);
      [done, counted] = [done + frames - counted, frames];
      onProgress?.({ done, total });
    };
    const own = { ...template.optionsFor(project, table.columns), session, jobs, signal, onWarning };
    const result = await exportProject(project, { ...own, onProgress: advance });
    journal.note(plan, { ...result, warnings: [] });
    if (finish(plan, 'written', result) % TRIM_EVERY === 0) cache?.trim();
  };

  const jobs = options.jobs ?? waiting.reduce((most, plan) => Math.min(most, plan.mostJobs), Infinity);
  const lanes = Math.min(jobs, waiting.length);
  const queue = waiting.values();
  const runLane = async () => {
    const session = new ExportSession();
    for (const plan of queue) {
      if (signal.aborted) break;
      await renderRow(plan, session, Math.floor(jobs / lanes)).catch((error: unknown) => {
        const problems = error instanceof InputError && error.problems.map((one) => atRow(table, plan.row, one));
        failure.abort(problems ? new InputError(problems) : error);
      });
    }
    await session.close();
  };
  await Promise.all(Array.from({ length: lanes }, runLane));
  cache?.trim();
  signal.throwIfAborted();
  return results.sort((one, other) => one.row - other.row);
}
