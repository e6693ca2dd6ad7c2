import type { CacheSettings, DiskBundle } from '../../assets/index.js';
import { codeOf } from '../../assets/index.js';
import type { SceneRequest } from '../../load/index.js';
import { InputError, MachineError, messageOf, type Problem } from '../../schema/index.js';
import type { AudioPlan } from '../audio/plan.js';
import type { Encoding } from '../encoders/encoder.js';
import type { RenderSettings } from '../render-settings.js';

/** What all the tasks of one export share. */
export interface Job {
  readonly renderSettings: RenderSettings;
  readonly workspace: string;
  readonly cache?: CacheSettings | undefined;
}

/** What a worker is sent before a scene's tasks. It reads the scene from the bytes that the export read, or from files that are unchanged since. */
export interface Setup extends Job {
  readonly bundle: DiskBundle;
  readonly request: SceneRequest;
  /** Files that are left out of the bundle, because the worker has them from the scene before. */
  readonly unchanged?: readonly string[];
}

export interface SegmentTask {
  readonly kind: 'segment';
  readonly frames: readonly number[];
  readonly file: string;
  readonly encoding: Encoding;
  /** Where the cache may hold the segment's key. */
  readonly sourceKey: string | undefined;
}

export type Task =
  | { readonly kind: 'pngs'; readonly frames: readonly number[]; readonly files: readonly string[] }
  | SegmentTask
  | { readonly kind: 'audio'; readonly audioPlan: AudioPlan; readonly file: string };

export const framesIn = (task: Task): number => (task.kind === 'audio' ? 0 : task.frames.length);

export type Report =
  { readonly kind: 'frames'; readonly count: number } | { readonly kind: 'done'; readonly cached: boolean } | Failure;

/** An error as plain data, since its class does not survive being sent. */
export interface Failure {
  readonly kind: 'failed';
  readonly message: string;
  readonly code: string;
  readonly stack: string | undefined;
  readonly problems: readonly Problem[] | undefined;
}

export const failureOf = (error: unknown): Failure => ({
  kind: 'failed',
  message: messageOf(error),
  code: codeOf(error),
  stack: error instanceof Error ? error.stack : undefined,
  problems: error instanceof InputError ? error.problems : undefined,
});

export function errorOf({ message, code, stack, problems }: Failure): Error {
  return problems ? new InputError(problems) : Object.assign(new MachineError(message), { code, stack });
}
