import { existsSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';

/** Refuses the first `REFUSALS` renames over a file that exists, as Windows does while a player has it open. */
const PLAYER = `
  const fs = require('node:fs');
  const { rename } = fs.promises;
  let refusals = Number(process.env.REFUSALS);
  fs.promises.rename = async (from, to) => {
    if (fs.existsSync(to) && refusals-- > 0) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
    return rename(from, to);
  };
  require('node:module').syncBuiltinESMExports();`;

function held(refusals, files) {
  const box = sandbox({ 'a.anim': anim('', { background: 'red' }), '../player.cjs': PLAYER, ...files });
  const env = { REFUSALS: refusals, NODE_OPTIONS: `--require ${JSON.stringify(box.path('../player.cjs'))}` };
  return { box, env };
}
const colorOf = async (file) => (await readPicture(file)).at(0, 0);
const RED = [255, 0, 0, 255];

test.each(['a.png', 'out/frame-0000.png'])('%s is replaced once a player lets go of it', async (file) => {
  const { box, env } = held(3, { [file]: 'old' });
  const before = box.list();
  await box.ok(`render a.anim --frame 0 -o ${file.replace('0000', '%04d')}`, { env });
  expect([await colorOf(box.path(file)), box.list()]).toEqual([RED, before]);
});

test('if the player never does, the finished render is kept under a free name', async () => {
  const { box, env } = held(Infinity, { 'a.png': 'old', 'a.new.png': 'other' });
  const { code, stderr } = await box.run('render a.anim -o a.png', { env });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/another program has it open.*"a.new-2.png"/)]);
  expect(box.list()).toEqual(['a.anim', 'a.new-2.png', 'a.new.png', 'a.png']);
  expect([box.read('a.png', 'utf8'), box.read('a.new.png', 'utf8')]).toEqual(['old', 'other']);
  expect(await colorOf(box.path('a.new-2.png'))).toEqual(RED);
});

test('Ctrl-C during the wait keeps it too', async () => {
  const { box, env } = held(Infinity, { 'a.png': 'old' });
  const { child, ended } = box.start('render a.anim -o a.png', { env });
  await vi.waitUntil(() => existsSync(box.path('a.new.png')), { timeout: 60_000, interval: 20 });
  child.kill('SIGINT');
  expect([(await ended).code, box.list()]).toEqual([130, ['a.anim', 'a.new.png', 'a.png']]);
  expect(await colorOf(box.path('a.new.png'))).toEqual(RED);
});

test.each(['out/film/a.mp4', 'out/film/'])('a folder that is removed while %s is written is named', async (output) => {
  const box = sandbox({ 'a.anim': anim('', { numframes: 100_000 }) });
  const { ended } = box.start(`render a.anim -o ${output} --no-cache --quiet --jobs 1`);
  await vi.waitUntil(() => existsSync(box.path('out/film')) && box.list('out/film').length > 0, { timeout: 60_000 });
  rmSync(box.path('out'), { recursive: true, maxRetries: 10 });
  const stderr = `error: cannot write "${output}": its folder was removed during the work\n`;
  expect([await ended, box.list()]).toEqual([expect.objectContaining({ code: 3, stderr }), ['a.anim']]);
});
