import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, optionName, quote } from '../../schema/index.js';
import { stemOf } from '../baselines/places.js';
import { store } from '../baselines/stored.js';
import { problemsOf } from '../job.js';
import type { SnapshotResult } from '../result.js';
import { toJunit } from './junit.js';
import { ScenePictures } from './scene-pictures.js';

export const DIFFS = '__diffs__';
const PAGE = 'index.html';

export interface ReportOptions {
  /** The folder for the page and the pictures, or `false` for none. */
  readonly report?: string | false | undefined;
  readonly junit?: string | undefined;
}

/** The files that tell of one run. */
export class Report {
  readonly #options: ReportOptions;
  readonly #folder: string | undefined;
  readonly #scenePictures = new Map<string, ScenePictures>();
  readonly #names = new Set([PAGE]);

  constructor(options: ReportOptions) {
    this.#options = options;
    this.#folder = options.report === false ? undefined : (options.report ?? DIFFS);
  }

  picturesFor(scene: string): ScenePictures | undefined {
    if (this.#folder === undefined) return undefined;
    let name = stemOf(scene);
    for (let count = 2; this.#names.has(name.toLowerCase()); count++) name = `${stemOf(scene)}-${count}`;
    this.#names.add(name.toLowerCase());
    const pictures = new ScenePictures(join(this.#folder, name));
    this.#scenePictures.set(scene, pictures);
    return pictures;
  }

  /** Returns the result with the page's path, and with whatever could not be written: that must not hide the rest. */
  async write(result: SnapshotResult): Promise<SnapshotResult> {
    const { junit } = this.#options;
    const errors = [...this.#scenePictures.values()].flatMap((pictures) => pictures.errors).slice(0, 1);
    const failed = (error: unknown) => void errors.push(...problemsOf(error));
    const scenes = result.files.map(({ file }) => file);
    const report = errors.length > 0 ? undefined : await this.#writePage(result).catch(failed);
    if (junit !== undefined) await store(junit, toJunit(result), scenes).catch(failed);
    return { ...result, ok: result.ok && errors.length === 0, ...(report && { report }), errors };
  }

  /** Unless it was asked for, a page is written only to show a difference, or to replace one that is out of date. */
  async #writePage(result: SnapshotResult): Promise<string | undefined> {
    if (this.#folder === undefined) return undefined;
    const file = join(this.#folder, PAGE);
    const isWanted =
      this.#options.report !== undefined ||
      result.files.some(({ status, messages }) => status !== 'updated' && messages.length > 0);
    if (!isWanted && !existsSync(file)) return undefined;
    const { toPage, GENERATOR } = await import('./page.js');
    if (existsSync(file) && !holds(file, GENERATOR)) {
      if (!isWanted) return undefined;
      throw new InputError(
        `cannot write ${quote(file)}: what is there is not appleseed's report; choose another ${optionName('report')}`,
      );
    }
    await store(
      file,
      toPage(result, (scene) => this.#scenePictures.get(scene)?.previews ?? []),
    );
    return file;
  }
}

function holds(file: string, text: string): boolean {
  try {
    return readFileSync(file).includes(text);
  } catch {
    return false;
  }
}
