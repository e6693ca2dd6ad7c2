// Release 1.0, as a contender. It is built once, from this repository's history, in bench/release.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { repo } from '../../scripts/paths.js';

const COMMIT = '2d2a36d';

/** A command of release 1.0. `APPLESEED_RELEASE` names a folder in which it is already built. */
export function release(...args) {
  const folder = process.env.APPLESEED_RELEASE ?? repo('bench/release');
  if (!process.env.APPLESEED_RELEASE && !existsSync(join(folder, 'dist/build-id'))) {
    const options = { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] };
    mkdirSync(folder, { recursive: true });
    execSync(`git -C ../.. archive ${COMMIT} | tar -x && npm ci`, options);
  }
  return [process.execPath, join(folder, 'bin/appleseed.js'), ...args.map(String), '--quiet'];
}
