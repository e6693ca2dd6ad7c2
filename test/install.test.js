import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inspect } from '../dist/index.js';
import { repo, sandbox, start } from './support/cli.js';
import { readPicture } from './support/pictures.js';
import { probe } from './support/video.js';

const PROGRAM = `
import { InputError, type RenderResult, render, SceneFile, snapshot, tree } from 'appleseed';
import { type Fruit, TreeFactory } from 'appleseed/treelib';

const film: RenderResult = await render('a.anim', { output: 'a.mp4', frames: [0, '2s-3s'], quality: 'best' });
const fruit: Fruit[] = new TreeFactory().createTree({ seed: 1 }).harvest({ age: 300 });
const count: number | undefined = (await tree({ seed: film.frames })).trees[0]?.fruit;
// @ts-expect-error: the types are real, and not \`any\`.
await render('a.anim', { output: 'a.mp4', quality: 'superb' });
export const used = [InputError, SceneFile, snapshot, fruit, count];
`;

const inCi = process.env.CI === 'true';
if (!inCi) process.stderr.write('Skipped unless CI=true, since it downloads packages: the packed package\n');

describe.runIf(inCi)('the packed package, installed elsewhere with no scripts and no ffmpeg', () => {
  const box = sandbox({ 'package.json': '{ "private": true, "type": "module" }' }, afterAll);
  const bare = { cwd: box.dir, env: { PATH: '', FFMPEG_PATH: '', DISPLAY: '', XDG_CACHE_HOME: box.cache } };
  const installed = (...args) => start(process.execPath, ['node_modules/appleseed/bin/appleseed.js', ...args], bare);

  beforeAll(async () => {
    const env = { NODE_EXTRA_CA_CERTS: process.env.CA_CERTS_FOR_NPM };
    const npm = async (command, cwd) => {
      const { code, stdout, stderr } = await start(`npm ${command}`, [], { cwd, shell: true, env }).ended;
      expect(code, stderr).toBe(0);
      return stdout.trim();
    };
    // Packing the checkout itself would rebuild dist/ under the other tests.
    const { scripts, ...manifest } = JSON.parse(readFileSync(repo('package.json'), 'utf8'));
    cpSync(repo(), box.path('../copy'), { recursive: true, filter: (path) => !/(node_modules|\.git)$/.test(path) });
    box.write('../copy/package.json', JSON.stringify(manifest));
    const tarball = await npm('pack --silent', box.path('../copy'));
    await npm(`install ../copy/${tarball} --ignore-scripts --prefer-offline --no-audit --no-fund`, box.dir);
  }, 300_000);

  test('renders a voiced film, with its sound', async () => {
    const { ended } = installed(
      'render',
      'node_modules/appleseed/fixtures/starter.anim',
      '--width',
      '160',
      '-o',
      'film.mp4',
      '--json',
    );
    expect(JSON.parse((await ended).stdout)).toMatchObject({ encoder: 'builtin', warnings: [] });
    const { frames } = await inspect(repo('fixtures/starter.anim'), { cacheDir: box.cache });
    expect(probe(box.path('film.mp4'))).toMatchObject({
      video: { nb_frames: `${frames}` },
      audio: { codec_name: 'aac' },
    });
  });

  test('writes a GIF', async () => {
    expect((await installed('tree', '--wind', '1', '--loop', '4', '--width', '64', '-o', 'a.gif').ended).code).toBe(0);
    expect(probe(box.path('a.gif')).video).toMatchObject({ codec_name: 'gif', width: 64 });
  });

  test('draws the same tree as the checkout', async () => {
    expect((await installed('tree', '--seeds', '42', '-o', 'theirs.png').ended).code).toBe(0);
    await box.ok('tree --seeds 42 -o ours.png');
    expect(box.read('theirs.png').equals(box.read('ours.png'))).toBe(true);
    expect(new Set(new Uint32Array((await readPicture(box.path('theirs.png'))).data.buffer)).size).toBeGreaterThan(
      1000,
    );
  });

  test('opens the studio on a new scene', async () => {
    expect((await installed('new', 'movie.anim').ended).code).toBe(0);
    const { child, ended } = installed('studio', 'movie.anim', '--no-open', '--quiet', '--port', '0');
    try {
      const [url] = await once(createInterface(child.stdout), 'line');
      const [, script] = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text());
      expect((await (await fetch(new URL(script, url))).text()).length).toBeGreaterThan(100_000);
    } finally {
      child.kill('SIGINT');
      await ended;
    }
  });

  test("has types that check in a strict program, without Node's own", async () => {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', noEmit: true, types: [] };
    box.write('program.ts', PROGRAM);
    box.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['program.ts'] }));
    const { ended } = start(process.execPath, [repo('node_modules/typescript/bin/tsc')], { cwd: box.dir });
    expect(await ended).toMatchObject({ code: 0, stdout: '' });
  });
});

test('the oldest Node that the package admits is no older than any dependency needs', () => {
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((file) => JSON.parse(readFileSync(repo(file))));
  const oldest = (range) => {
    const [, major, minor = 0] = /(\d+)(?:\.(\d+))?/.exec(range);
    return Number(major) * 1000 + Number(minor);
  };
  const shipped = Object.entries(lock.packages).filter(([, { dev, engines }]) => !dev && engines?.node);
  expect(shipped.length).toBeGreaterThan(5);
  const needier = shipped.filter(([, { engines }]) => oldest(engines.node) > oldest(manifest.engines.node));
  expect(needier.map(([name]) => name)).toEqual([]);
});
