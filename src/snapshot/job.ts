import type { Project } from '../assets/index.js';
import { InputError, MachineError, type Problem } from '../schema/index.js';
import type { Manifest } from './baselines/manifest.js';
import type { Series } from './fingerprints/series.js';
import type { Survey } from './fingerprints/survey.js';
import type { Tolerance } from './pictures/compare.js';
import type { SceneSnapshot, SettingChange } from './result.js';

/** One scene to check or to update. */
export interface Job {
  readonly project: Project;
  /** The folder of its baseline. */
  readonly folder: string;
  /** The frames whose pictures were asked for, rising. */
  readonly frames: readonly number[] | undefined;
  readonly scale: number | undefined;
  readonly tolerance: Tolerance;
  readonly signal: AbortSignal | undefined;
  survey(known?: Series): Promise<Survey>;
}

export type Findings = Partial<Omit<SceneSnapshot, 'file' | 'baseline' | 'frames' | 'messages' | 'warnings'>> & {
  readonly obsolete?: readonly string[];
};

/** A rate is stored to this many decimals. */
const FPS_DECIMALS = 6;

export function settingsOf({ film }: Project): Pick<Manifest, 'width' | 'height' | 'frames' | 'fps'> {
  const { width, height, frames, fps } = film.settings;
  return { width, height, frames, fps: Number(fps.toFixed(FPS_DECIMALS)) };
}

export function settingChanges(manifest: Manifest, project: Project): SettingChange[] {
  const worded = ({ width, height, frames, fps }: ReturnType<typeof settingsOf>) => ({
    size: `${width}x${height}`,
    length: `${frames} frame${frames === 1 ? '' : 's'}`,
    rate: `${fps} fps`,
  });
  const [expected, actual] = [worded(manifest), worded(settingsOf(project))];
  return (['size', 'length', 'rate'] as const)
    .filter((name) => expected[name] !== actual[name])
    .map((name) => ({ name, expected: expected[name], actual: actual[name] }));
}

/** The problems of an error that is bad input or a fault of the machine. Any other error is thrown again. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  if (error instanceof MachineError) return [{ code: 'machine', message: error.message }];
  throw error;
}
