import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { describeOnLinux, processesIn } from '../support/processes.js';

/** Makes the command spin for ever, at the step of its work that the variable `STALL` names. */
const STALL = `
  const fs = require('node:fs');
  const stall = () => {
    fs.writeFileSync('../stalled', '');
    for (;;);
  };
  if (/command.js$/.test(process.argv[1])) {
    const { STALL } = process.env;
    const { readFileSync, promises } = fs;
    if (STALL === 'reading') fs.readFileSync = (file, ...rest) => (file === 'a.anim' ? stall() : readFileSync(file, ...rest));
    if (STALL === 'writing') promises.rename = stall;
    if (STALL === 'encoding')
      require('node:diagnostics_channel').subscribe('child_process', ({ process }) => process.on('message', stall));
    require('node:module').syncBuiltinESMExports();
  }`;

async function stalled(command, when) {
  const box = sandbox({ 'a.anim': anim('', { numframes: 3000 }), '../stall.cjs': STALL });
  const env = { STALL: when, NODE_OPTIONS: `--require ${JSON.stringify(box.path('../stall.cjs'))}` };
  const running = box.start(command, { env, detached: true });
  await vi.waitUntil(() => existsSync(box.path('../stalled')), { timeout: 60_000, interval: 20 });
  return { box, ...running };
}

async function expectNothingLeft(box) {
  expect(box.list()).toEqual(['a.anim']);
  await vi.waitFor(() => expect(processesIn(box.dir)).toEqual([]), { timeout: 2000 });
}

describeOnLinux('a command whose work never yields', () => {
  test.each([
    ['check a.anim', 'reading', 'SIGINT', -1],
    ['inspect a.anim', 'reading', 'SIGTERM', 1],
    ['render a.anim -o new/folder/a.png', 'writing', 'SIGINT', 1],
    ['render a.anim -o new/a.mp4 --encoder builtin', 'encoding', 'SIGHUP', 1],
  ])('%s, stalled in %s, ends on %s with 130 and leaves nothing', async (command, when, signal, sign) => {
    const { box, child, ended } = await stalled(command, when);
    process.kill(sign * child.pid, signal);
    expect(await ended).toMatchObject({ code: 130, stdout: '', stderr: 'Interrupted.\n' });
    await expectNothingLeft(box);
  });

  test('and is killed by the system is reported, and leaves nothing', async () => {
    const { box, ended } = await stalled('render a.anim -o new/a.png --json', 'writing');
    process.kill(processesIn(box.dir).find(({ command }) => command.includes('command.js')).pid, 'SIGKILL');
    const { code, stdout } = await ended;
    expect([code, JSON.parse(stdout).errors]).toEqual([
      3,
      [{ code: 'machine', message: expect.stringContaining('SIGKILL') }],
    ]);
    await expectNothingLeft(box);
  });
});
