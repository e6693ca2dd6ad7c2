import { mkdirSync, symlinkSync } from 'node:fs';
import { repo, sandbox, start } from './cli.js';

/** Vitest leaves an installed package to Node. It would transform every module of a linked one, unless told not to. */
const CONFIG = 'export default { test: { server: { deps: { external: [/\\/dist\\//] } } } };';

/** A user's project, with appleseed and vitest installed. */
export function project(files) {
  const box = sandbox({ 'package.json': '{ "type": "module" }', 'vitest.config.js': CONFIG, ...files });
  mkdirSync(box.path('node_modules'));
  symlinkSync(repo(), box.path('node_modules/appleseed'), 'junction');
  symlinkSync(repo('node_modules/vitest'), box.path('node_modules/vitest'), 'junction');
  return box;
}

export async function runVitest(box, isCi, ...flags) {
  const env = { CI: isCi ? 'true' : undefined, GITHUB_ACTIONS: undefined };
  const args = [repo('node_modules/vitest/vitest.mjs'), 'run', '--testTimeout=120000', '--reporter=default', ...flags];
  const { code, stdout, stderr } = await start(process.execPath, args, { cwd: box.dir, env }).ended;
  return `exit ${code}\n${stderr}${stdout}`;
}
