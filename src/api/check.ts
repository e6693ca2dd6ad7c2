import { examineProject, findScenes } from '../assets/index.js';
import { checkSounds } from '../export/index.js';
import type { Problem } from '../schema/index.js';
import { abortSignal, checkOptions, paths } from './options.js';
import { SCENE_OPTIONS } from './shared-options.js';
import type { SceneOptions, WorkOptions } from './types.js';

export interface CheckOptions extends SceneOptions, Pick<WorkOptions, 'signal'> {}

export interface CheckResult {
  /** Whether no file has an error. */
  readonly ok: boolean;
  readonly files: readonly {
    readonly file: string;
    readonly errors: readonly Problem[];
    readonly warnings: readonly Problem[];
  }[];
}

/** Finds every problem of some scenes, named as files, folders or globs. Problems are returned, and not thrown. */
export async function check(scenes: string | readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  const checked = checkOptions(options, { ...SCENE_OPTIONS, signal: abortSignal });
  checked.signal?.throwIfAborted();
  const files = [];
  for (const file of await findScenes(paths(scenes, 'a scene'), checked)) {
    const { project, errors, warnings } = await examineProject(file, checked);
    files.push({
      file,
      errors: project ? [...(await project.artwork.verify()), ...(await checkSounds(project.film))] : errors,
      warnings,
    });
    // Reading never waits, so an abort can only be heard here.
    await new Promise(setImmediate);
    checked.signal?.throwIfAborted();
  }
  return { ok: files.every(({ errors }) => errors.length === 0), files };
}
