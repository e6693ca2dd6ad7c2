import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { repo } from '../../scripts/paths.js';

export { repo };

export const BIN = repo('bin/appleseed.js');

/** Starts a program. `ended` resolves to `{ code, signal, stdout, stderr }`, and `output` grows as it runs. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, NO_COLOR: '1', ...options.env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  return { child, output, ended };
}

/**
 * A folder of its own for one test, holding `files`, in which the built CLI runs with a cache of its own. Outside a
 * test, pass `afterAll` as `onFinished`. Arguments are an array, or one string that is split at spaces.
 */
export function sandbox(files = {}, onFinished = onTestFinished) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'appleseed-test-')));
  const dir = join(root, 'work');
  const cache = join(root, 'cache');
  mkdirSync(dir);
  onFinished(() => rmSync(root, { recursive: true, force: true }));
  const box = {
    dir,
    /** The folder that the default cache is in. */
    cache: join(cache, 'appleseed'),
    path: (name) => join(dir, name),
    read: (name, encoding) => readFileSync(join(dir, name), encoding),
    list: (name = '') => readdirSync(join(dir, name)).sort(),
    write(name, content, options) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), content, options);
      return join(dir, name);
    },
    start(args, options = {}) {
      const list = typeof args === 'string' ? args.split(' ') : args;
      const env = { XDG_CACHE_HOME: cache, ...options.env };
      return start(process.execPath, [BIN, ...list], { cwd: dir, ...options, env });
    },
    run: (args, options) => box.start(args, options).ended,
    /** As `run`, but any exit code other than 0 fails the test, with what the command said. */
    async ok(args, options) {
      const result = await box.run(args, options);
      if (result.code !== 0) throw new Error(`appleseed ${args} exited with ${result.code}:\n${result.stderr}`);
      return result;
    },
    async json(args, options) {
      const list = typeof args === 'string' ? args.split(' ') : args;
      return JSON.parse((await box.ok([...list, '--json'], options)).stdout);
    },
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}

/** The text of a version 1 scene: small and short, unless `root` says otherwise. */
export function anim(body = '', root = {}) {
  const attributes = Object.entries({ version: 1, numframes: 10, width: 96, height: 64, ...root });
  return `<anim ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}>\n${body}\n</anim>\n`;
}
