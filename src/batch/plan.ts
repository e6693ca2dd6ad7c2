import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Project } from '../assets/index.js';
import { checkedTarget, checkSounds, type ExportOptions, identitiesOf, outlineOf } from '../export/index.js';
import { InputError, type Problem, quote } from '../schema/index.js';
import { MOST_LISTED, RowProblems } from './row-problems.js';
import type { Row, Table } from './table.js';
import type { Template } from './template.js';

/** A row that has been checked. */
export interface RowPlan {
  readonly row: Row;
  /** The files that it writes, or the pattern of its sequence. */
  readonly outputs: readonly string[];
  readonly isSequence: boolean;
  readonly frames: number;
  /** How many workers the machine has room for at its size. */
  readonly mostJobs: number;
  /** A hash of all that decides its bytes. */
  readonly key: string;
  readonly warnings: readonly Problem[];
}

export interface BatchPlan {
  readonly rows: readonly RowPlan[];
  /** The params that any row's scene declares. */
  readonly params: ReadonlySet<string>;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Reads the scene for every row, and paints nothing. */
export async function planBatch(template: Template, table: Table, signal?: AbortSignal): Promise<BatchPlan> {
  const [errors, warnings] = [new RowProblems(table), new RowProblems(table)];
  const media = new MediaChecks();
  const params = new Set<string>();
  const inputs = new Set(table.file === undefined ? [] : [table.file]);
  const owners = new Map<string, Row>();
  const rows: RowPlan[] = [];
  for (const row of table.rows) {
    const { project, disk, ...reading } = await template.read(row);
    for (const name of reading.params.keys()) params.add(name);
    for (const file of disk.inputs) inputs.add(file);
    const rowWarnings = warnings.add(row, reading.warnings);
    try {
      if (!project) throw new InputError(reading.errors);
      const options = template.optionsFor(project, table.columns);
      const outline = outlineOf(project, options);
      await media.check(project);
      rows.push({ row, ...outline, outputs: claim(options, row, owners), warnings: rowWarnings });
      errors.add(row, []);
    } catch (error) {
      errors.add(row, problemsOf(error));
    }
    if (row.number - rows.length > MOST_LISTED) break;
    await setImmediate();
    signal?.throwIfAborted();
  }
  // One row must not write what another reads, so this waits until all the inputs are known.
  const identities = identitiesOf([...inputs]);
  const unwritable = new RowProblems(table);
  for (const { row, outputs, isSequence } of rows) {
    try {
      for (const output of isSequence ? [] : outputs) checkedTarget(output, identities);
      unwritable.add(row, []);
    } catch (error) {
      unwritable.add(row, problemsOf(error));
    }
  }
  return { rows, params, errors: [...errors.list(), ...unwritable.list()], warnings: warnings.list() };
}

function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

/** Takes a row's files for it. Letter case is ignored, as it is by the disks of Windows and macOS. */
function claim({ output, atlas }: ExportOptions, row: Row, owners: Map<string, Row>): string[] {
  const outputs = atlas === undefined ? [output] : [output, atlas];
  for (const path of outputs) {
    const key = resolve(path).normalize('NFC').toLowerCase();
    const owner = owners.get(key);
    if (owner) {
      const other = `row ${owner.number}${owner.line === undefined ? '' : `, on line ${owner.line},`}`;
      throw new InputError(`it would write ${quote(path)}, as ${other} does; put {row} in the name to tell them apart`);
    }
    owners.set(key, row);
  }
  return outputs;
}

/** Decodes images and sounds to find the damaged ones, leaving out those that an earlier row has shown to be whole. */
class MediaChecks {
  readonly #images = new Set<string>();
  readonly #sounds = new Set<string>();

  async check({ film, artwork }: Project): Promise<void> {
    const sounds = JSON.stringify([...new Set(film.sounds().map(({ asset, offset }) => `${offset} ${asset}`))]);
    const problems = [
      ...(await artwork.verify(this.#images)),
      ...(this.#sounds.has(sounds) ? [] : await checkSounds(film)),
    ];
    if (problems.length > 0) throw new InputError(problems);
    for (const { asset } of film.library.images.named) this.#images.add(asset);
    this.#sounds.add(sounds);
  }
}
