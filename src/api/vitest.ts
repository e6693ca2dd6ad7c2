import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, type MatcherState } from 'vitest';
import { digestOf } from '../assets/index.js';
import { refuseAfterEnd } from '../export/index.js';
import { frameValue, InputError } from '../schema/index.js';
import { DIFFS, frameName, matchFrame, SNAPSHOTS, stemOf, toleranceOf } from '../snapshot/index.js';
import { checkOptions, typed } from './options.js';
import { openScene, sceneInput } from './scene-input.js';
import { COMPARISON_OPTIONS, SCENE_OPTIONS } from './shared-options.js';
import type { ComparisonOptions, Frame, SceneOptions } from './types.js';

export interface FrameSnapshotOptions extends SceneOptions, ComparisonOptions {
  /** Tells apart two snapshots that have the same test title, scene file name and frame. */
  readonly name?: string | undefined;
}

declare module 'vitest' {
  // vitest 4 gives it one type parameter and vitest 5 two. All have defaults, so naming none fits both.
  interface Matchers {
    /** Compares one frame of a scene, given as a path, a file URL or a `SceneFile`, with a PNG in `__snapshots__` beside the test. */
    toMatchFrameSnapshot(frame: Frame, options?: FrameSnapshotOptions): Promise<void>;
  }
}

const OPTIONS = { ...SCENE_OPTIONS, ...COMPARISON_OPTIONS, name: String };
/** The longest part of a baseline's file name that is taken from its test's title. */
const MOST_LETTERS = 60;
const HASH_DIGITS = 6;
const SHARED =
  'an earlier snapshot has that baseline, because the test title, the file name and the frame are the same; give one of them a "name"';

/** The baselines that each run of a test file has used so far. */
const used = new WeakMap<object, Set<string>>();

async function toMatchFrameSnapshot(
  this: MatcherState,
  scene: unknown,
  when: Frame,
  options: FrameSnapshotOptions = {},
) {
  const { isNot, testPath, currentTestName, snapshotState, task } = this;
  if (isNot) throw new InputError('toMatchFrameSnapshot cannot be used with "not"');
  if (!testPath || !currentTestName || !snapshotState)
    throw new InputError('toMatchFrameSnapshot must be used inside a test');
  const checked = checkOptions(options, OPTIONS);
  const input = sceneInput(scene instanceof URL ? fileURLToPath(scene) : scene);
  const { file } = input;
  const project = await openScene(input, checked);
  const { fps, frames } = project.film.settings;
  const frame = typed(frameValue, fps)(when, 'the frame');
  refuseAfterEnd(frame, frames);
  const name = `${slugOf([currentTestName, stemOf(file), checked.name ?? ''])}-${frameName(frame)}`;
  const beside = (folder: string) => join(dirname(testPath), folder, basename(testPath), name);
  const taken = used.get(snapshotState) ?? new Set();
  const isShared = taken.has(name);
  used.set(snapshotState, taken.add(name));
  const outcome = await matchFrame(project, {
    ...toleranceOf(checked),
    frame,
    scale: checked.scale ?? 1,
    file: `${beside(SNAPSHOTS)}.png`,
    diffs: beside(DIFFS),
    // Older releases of vitest have no getter for this.
    write: isShared ? 'none' : (snapshotState.snapshotUpdateState ?? Reflect.get(snapshotState, '_updateSnapshot')),
  });
  snapshotState[outcome.kind].increment(task?.id ?? currentTestName);
  if (outcome.kind !== 'unmatched') return { pass: true, message: () => '' };
  // A retry of a failed test is not a second use.
  if (!isShared) taken.delete(name);
  return { pass: false, message: () => (isShared ? `${outcome.message}\n  ${SHARED}` : outcome.message) };
}

/** A file name that any disk takes. Its hash tells apart names that differ only in what had to be left out. */
function slugOf(names: readonly string[]): string {
  const words =
    names
      .join(' ')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const hash = digestOf(JSON.stringify(names));
  return `${words.join('-').slice(0, MOST_LETTERS)}-${hash.slice(0, HASH_DIGITS)}`.replace(/^-/, '');
}

expect.extend({ toMatchFrameSnapshot });
