import { examineProject } from '../assets/index.js';
import { checkSounds } from '../export/index.js';
import type { Problem } from '../schema/index.js';
import { abortSignal, checkOptions } from './options.js';
import type { SceneFile } from './scene-file.js';
import { optionsFor, sceneInputs } from './scene-input.js';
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
    /** What a viewer would see that may not be meant, such as words that are cut off. They never fail a check. */
    readonly notices: readonly Problem[];
  }[];
}

/** Finds every problem of some scenes, named as files, folders or globs. Problems are returned, and not thrown. */
export async function check(
  scenes: string | SceneFile | readonly (string | SceneFile)[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const checked = checkOptions(options, { ...SCENE_OPTIONS, signal: abortSignal });
  checked.signal?.throwIfAborted();
  const { noticesOf } = await import('../notices/index.js');
  // Reading a scene blocks the event loop, so an abort can arrive only during this wait.
  const yieldToEvents = async () => {
    await new Promise(setImmediate);
    checked.signal?.throwIfAborted();
  };
  const files = [];
  for (const input of await sceneInputs(scenes, checked)) {
    const { file, bytes } = input;
    const { project, errors, warnings } = await examineProject(file, optionsFor(input, checked), bytes);
    files.push({
      file,
      errors: project ? [...(await project.artwork.verify()), ...(await checkSounds(project.film))] : errors,
      warnings,
      notices: project ? await noticesOf(project.film, project.outline, yieldToEvents) : [],
    });
    await yieldToEvents();
  }
  return { ok: files.every(({ errors }) => errors.length === 0), files };
}
