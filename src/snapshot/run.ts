import { resolve } from 'node:path';
import { examineProject, type Project, type ReadOptions, wakeSkia } from '../assets/index.js';
import type { Progress } from '../export/index.js';
import { InputError, optionName, type Problem, quote } from '../schema/index.js';
import { baselineFolder, orphanedBaselines } from './baselines/places.js';
import { checkScene } from './check.js';
import { explain } from './explain.js';
import { survey } from './fingerprints/survey.js';
import { type Findings, type Job, problemsOf } from './job.js';
import { type Tolerance, toleranceOf } from './pictures/compare.js';
import { clearJunit } from './report/junit.js';
import { Report, type ReportOptions } from './report/report.js';
import type { SceneSnapshot, SnapshotResult } from './result.js';
import { updateScene } from './update.js';

export interface RunOptions extends ReportOptions, Partial<Tolerance> {
  readonly update?: boolean | undefined;
  readonly dir?: string | undefined;
  readonly scale?: number | undefined;
  /** The scenes that were asked for, and how to read each. `bytes` stands in for what is in `file`. */
  readonly findScenes: () => Promise<{ file: string; bytes?: Uint8Array | undefined; reading: ReadOptions }[]>;
  /** The frames to have pictures of, which depend on a scene's rate and length. */
  readonly framesOf: (project: Project) => readonly number[] | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly onWarning?: ((warning: Problem) => void) | undefined;
}

/** Checks or updates scenes one by one. What goes wrong with one is part of its result, and the rest go on. */
export async function runSnapshots(asked: readonly string[], options: RunOptions): Promise<SnapshotResult> {
  const { dir, scale, signal, onProgress } = options;
  if (options.junit !== undefined) clearJunit(options.junit);
  const found = await options.findScenes();
  const scenes = found.map(({ file }) => file);
  refuseSharedBaselines(scenes, dir);
  wakeSkia();
  const report = new Report(options);
  const files: SceneSnapshot[] = [];
  const obsolete: string[] = [];
  let framesDone = 0;
  for (const { file, bytes, reading } of found) {
    const folder = baselineFolder(file, dir);
    const reportPictures = report.picturesFor(file);
    const { project, errors, warnings } = await examineProject(file, reading, bytes);
    for (const warning of warnings) options.onWarning?.(warning);
    const frames = project?.film.settings.frames ?? 0;
    const yieldToEvents = async (done: number) => {
      await new Promise(setImmediate);
      signal?.throwIfAborted();
      onProgress?.({ done: framesDone + done, total: framesDone + frames });
    };
    let findings: Findings = { errors };
    try {
      if (project) {
        const asking = { frames: options.framesOf(project), scale, tolerance: toleranceOf(options), signal };
        const job: Job = { project, folder, ...asking, survey: (known) => survey(project.film, yieldToEvents, known) };
        findings = await (options.update ? updateScene(job) : checkScene(job, reportPictures));
      }
    } catch (error) {
      findings = { errors: problemsOf(error).map((problem) => ({ file, ...problem })) };
    }
    await yieldToEvents(frames);
    framesDone += frames;
    obsolete.push(...(findings.obsolete ?? []));
    files.push(resultOf({ file, baseline: folder, frames, warnings }, findings));
  }
  obsolete.push(...(await orphanedBaselines(asked, scenes, dir)));
  const ok = files.every(({ status }) => status === 'passed' || status === 'updated');
  return report.write({ ok, files, obsolete, errors: [] });
}

function resultOf(
  scene: Pick<SceneSnapshot, 'file' | 'baseline' | 'frames' | 'warnings'>,
  findings: Findings,
): SceneSnapshot {
  const { file, baseline, frames, warnings } = scene;
  const {
    status = 'error',
    settings = [],
    changes = [],
    pictures = [],
    picturesOnly = false,
    notices = [],
    updated = [],
    errors = [],
  } = findings;
  const messages = explain({ settings, changes, pictures });
  return {
    file,
    baseline,
    status,
    frames,
    settings,
    changes,
    pictures,
    picturesOnly,
    messages,
    notices,
    updated,
    errors,
    warnings,
  };
}

/** Letter case is ignored, since the next checkout may be on a disk that ignores it. */
function refuseSharedBaselines(scenes: readonly string[], dir: string | undefined): void {
  const owners = new Map<string, string>();
  for (const scene of scenes) {
    const folder = baselineFolder(scene, dir);
    const owner = owners.get(resolve(folder).toLowerCase());
    if (owner !== undefined) {
      const advice = dir === undefined ? 'rename one' : `rename one, or give each a ${optionName('dir')} of its own`;
      throw new InputError(`${quote(owner)} and ${quote(scene)} would share the baseline ${quote(folder)}; ${advice}`);
    }
    owners.set(resolve(folder).toLowerCase(), scene);
  }
}
