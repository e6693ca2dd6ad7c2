import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Cache, digestOf, startKey } from '../assets/index.js';
import type { RenderResult } from '../export/result.js';
import type { RowPlan } from './plan.js';

/**
 * Which rows have been written, so that a batch goes on where it stopped. It is one log in the cache, and since each
 * row adds to it, it is the last entry to be dropped. A row counts as written while its scene, its options and the
 * size and time of its files are as they were.
 */
export class Journal {
  readonly #cache: Cache | undefined;
  readonly #key: string;
  readonly #written = new Map<string, string>();

  /** `name` tells this batch from others that share the cache. What no longer holds for `plans` is forgotten. */
  constructor(cache: Cache | undefined, name: unknown, plans: readonly RowPlan[]) {
    this.#cache = cache;
    this.#key = startKey('batch').update(JSON.stringify(name)).digest('hex');
    const lines = new Map((cache?.readLog(this.#key) ?? []).map((line) => [line.split(' ', 1)[0], line]));
    for (const plan of lines.size > 0 ? plans : []) {
      const line = lines.get(stampOf(plan));
      if (line) this.#written.set(plan.outputs.join(), line);
    }
    cache?.writeLog(this.#key, [...this.#written.values()], 'anew');
  }

  /** What an earlier run reported of a row, if its files are still those that it wrote. */
  resultOf(plan: RowPlan): RenderResult | undefined {
    const line = this.#written.get(plan.outputs.join());
    return line === undefined ? undefined : JSON.parse(line.slice(line.indexOf(' ')));
  }

  note(plan: RowPlan, result: RenderResult): void {
    const stamp = stampOf(plan);
    if (stamp) this.#cache?.writeLog(this.#key, [`${stamp} ${JSON.stringify(result)}`], 'append');
  }
}

/** A hash of a row's key and of its files' sizes and times. A sequence has none, since it is many files. */
function stampOf({ key, outputs, isSequence }: RowPlan): string | undefined {
  if (isSequence) return undefined;
  const files = outputs.map((output) => {
    const stats = statSync(output, { throwIfNoEntry: false });
    return [output, resolve(output), stats?.size, stats?.mtimeMs];
  });
  return digestOf(JSON.stringify([key, files]));
}
