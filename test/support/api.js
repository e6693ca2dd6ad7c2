import { render, snapshot } from '../../dist/index.js';
import { sandbox } from './cli.js';

// These run in the test's own process, which spares two starts of Node. They are for tests of what is written, and
// for making what a test compares with. A test of flags, messages or exit codes runs the command.

/** Renders a scene of a sandbox into it, with the sandbox's cache, and on one worker unless `options` says otherwise. */
export const renderIn = (box, scene, output, options = {}) =>
  render(box.path(scene), { output: box.path(output), cacheDir: box.cache, jobs: 1, ...options });

/** A sandbox that holds `files`, and a baseline for each of its scenes. */
export async function sandboxWithBaselines(files, options = {}) {
  const box = sandbox(files);
  const result = await snapshot(box.dir, { update: true, report: false, ...options });
  if (!result.ok) throw new Error(`the baselines were not written: ${JSON.stringify(result.files)}`);
  return box;
}
