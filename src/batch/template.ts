import { type Disk, type Examination, examineProject, type Project, type ReadOptions } from '../assets/index.js';
import { columnKey, givenValue } from '../document/index.js';
import { type ExportOptions, fillPath } from '../export/index.js';
import type { Row } from './table.js';

export interface BatchOptions extends ReadOptions, Omit<ExportOptions, 'frame' | 'frames'> {
  /** The frames to render, which depend on a row's rate. */
  readonly framesOf: (project: Project) => Pick<ExportOptions, 'frame' | 'frames'>;
}

/** The name that stands for a row's number, unless the table has such a column. */
export const ROW = 'row';

/** A scene that is read again for each row. What one reading took from the disk, the next takes from memory. */
export class Template {
  readonly #file: string;
  readonly #bytes: Uint8Array | undefined;
  readonly #options: BatchOptions;
  #earlier: Disk | undefined;

  /** `bytes` stands in for what is in `file`. */
  constructor(file: string, bytes: Uint8Array | undefined, options: BatchOptions) {
    this.#file = file;
    this.#bytes = bytes;
    this.#options = options;
  }

  async read(row?: Row): Promise<Examination> {
    const cells = row && { [ROW]: String(row.number), ...row.cells };
    const examination = await examineProject(this.#file, { ...this.#options, row: cells }, this.#bytes, this.#earlier);
    this.#earlier = examination.disk;
    return examination;
  }

  /** The options for one row's export. A name in a path is a param's, or else a column's. */
  optionsFor(project: Project, columns: ReadonlyMap<string, string>): ExportOptions {
    const { output, atlas, framesOf } = this.#options;
    const valueFor = (name: string) =>
      project.params.get(name) ?? givenValue(project.request, name) ?? (columns.has(columnKey(name)) ? '' : undefined);
    return {
      ...this.#options,
      ...framesOf(project),
      output: fillPath(output, valueFor),
      atlas: atlas && fillPath(atlas, valueFor),
      shard: undefined,
    };
  }
}
