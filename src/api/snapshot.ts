import type { Project } from '../assets/index.js';
import { refuseAfterEnd } from '../export/index.js';
import { flagValue, optionName, type Problem } from '../schema/index.js';
import type { SnapshotResult } from '../snapshot/result.js';
import { callback, checkOptions, deferred, path, type Reader, typed } from './options.js';
import type { SceneFile } from './scene-file.js';
import { optionsFor, sceneInput, sceneInputs } from './scene-input.js';
import { COMPARISON_OPTIONS, SCENE_OPTIONS, WORK_OPTIONS } from './shared-options.js';
import type { ComparisonOptions, Frame, SceneOptions, WorkOptions } from './types.js';
import { frameListValue } from './values.js';

export interface SnapshotOptions extends SceneOptions, ComparisonOptions, WorkOptions {
  /** Writes the baselines that are missing or out of date. Nothing else writes one. */
  readonly update?: boolean | undefined;
  /** The folder of the baselines. By default, `__snapshots__` beside each scene. */
  readonly dir?: string | undefined;
  /** The frames to have pictures of, such as `'0,2.5s'`. By default those of the baseline, or three that show most. */
  readonly frames?: string | readonly Frame[] | undefined;
  /** The folder for the HTML page and its pictures, or `false` for none. By default `__diffs__`, if anything differs. */
  readonly report?: string | false | undefined;
  /** A file for the results as JUnit XML. */
  readonly junit?: string | undefined;
  /** Hears each warning as soon as it is known. The result lists them too. */
  readonly onWarning?: ((warning: Problem) => void) | undefined;
}

const report: Reader<string | false> = (given, label) => (given === false ? false : path(given, label));

const OPTIONS = {
  ...SCENE_OPTIONS,
  ...COMPARISON_OPTIONS,
  ...WORK_OPTIONS,
  update: typed(flagValue),
  dir: path,
  frames: deferred,
  report,
  junit: path,
  onWarning: callback<Problem>(),
};

/**
 * Compares every frame of some scenes, named as files, folders or globs, with their baselines. Differences, and what
 * is wrong with any one scene or baseline, are returned, and not thrown.
 */
export async function snapshot(
  scenes: string | SceneFile | readonly (string | SceneFile)[],
  options: SnapshotOptions = {},
): Promise<SnapshotResult> {
  const { frames, ...checked } = checkOptions(options, OPTIONS);
  const asked = [scenes].flat().map((scene) => sceneInput(scene, 'a scene').file);
  const { runSnapshots } = await import('../snapshot/index.js');
  return runSnapshots(asked, {
    ...checked,
    findScenes: async () =>
      (await sceneInputs(scenes, checked)).map((input) => ({ ...input, reading: optionsFor(input, checked) })),
    framesOf: (project) => (frames === undefined ? undefined : listed(frames, project)),
  });
}

function listed(frames: unknown, { film: { settings } }: Project): number[] {
  const all = new Set<number>();
  for (const [first, last] of typed(frameListValue, settings.fps)(frames, optionName('frames'))) {
    refuseAfterEnd(last, settings.frames);
    for (let frame = first; frame <= last; frame++) all.add(frame);
  }
  return [...all].sort((one, other) => one - other);
}
