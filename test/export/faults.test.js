import { existsSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { anim, BIN, repo, sandbox, start } from '../support/cli.js';
import { describeOnLinux, processesIn } from '../support/processes.js';
import { describeWith } from '../support/programs.js';
import { channel, counter, numberShown, square, upTo } from '../support/scenes.js';
import { fakeFfmpeg, readFrames } from '../support/video.js';

const sliding = (numframes, root) =>
  anim(
    square('A', 0, 0, 40, 'red') +
      channel('A:position', [
        { frame: 0, x: 0, y: 0 },
        { frame: numframes, x: 600, y: 300 },
      ]),
    { numframes, width: 640, height: 360, ...root },
  );
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });
const entriesOf = (box) =>
  existsSync(box.cache) ? readdirSync(box.cache).filter((name) => name.endsWith('.appleseed')) : [];
const withOldOutput = (scene = sliding(100_000)) => sandbox({ 'a.anim': scene, 'a.mp4': 'old' });

async function expectNoHarm(box) {
  expect([box.list(), box.read('a.mp4', 'utf8')]).toEqual([['a.anim', 'a.mp4'], 'old']);
  await vi.waitFor(() => expect(processesIn(box.dir)).toEqual([]), { timeout: 2000 });
}

describeOnLinux('a fault', () => {
  describeWith('ffmpeg', 'of ffmpeg leaves the old file whole and shows its cause:', () => {
    test.each([
      [
        'it dies',
        'head -c 500000 >/dev/null; echo "out of cheese" >&2; exit 7',
        /ffmpeg exited with code 7: out of cheese/,
      ],
      ['it is killed', 'kill -SEGV $$', /ffmpeg was killed with signal SIGSEGV/],
      ['it quits early', 'exit 0', /ffmpeg stopped before it had all the frames/],
      ['it writes nothing', 'cat >/dev/null', /bad segment/],
      ['it loses frames', 'head -c 3456000 | "$real" "$@"; cat >/dev/null', /it has 10 frames, and not 30/],
      ['it stops reading', 'sleep 1000', /ffmpeg seems hung/],
      ['it never ends', 'cat >/dev/null; sleep 1000', /ffmpeg seems hung/],
    ])('%s', async (_, script, cause) => {
      const box = withOldOutput(sliding(60));
      const { env } = fakeFfmpeg(box, script);
      const { code, stderr } = await box.run('render a.anim -o a.mp4', {
        env: { ...env, APPLESEED_ENCODER_TIMEOUT: '3' },
      });
      expect([code, stderr]).toEqual([3, expect.stringMatching(cause)]);
      await expectNoHarm(box);
      expect(entriesOf(box)).toEqual([]);
    });
  });

  for (const encoder of ['ffmpeg', 'builtin']) {
    describeWith('ffmpeg', `with the ${encoder} encoder:`, () => {
      const command = `render a.anim -o a.mp4 --encoder ${encoder}`;

      test.each([
        ['SIGINT', 1],
        ['SIGINT', -1],
        ['SIGTERM', 1],
      ])('%s (to the process or, at -1, its group: %d) leaves no child, file or stack trace', async (signal, sign) => {
        const box = withOldOutput();
        const { child, ended } = box.start(`${command} --quiet`, { detached: true });
        await until(() => entriesOf(box).length > 0);
        process.kill(sign * child.pid, signal);
        expect(await ended).toMatchObject({ code: 130, stdout: '', stderr: 'Interrupted.\n' });
        await expectNoHarm(box);
      });

      test('a disk that takes no more is named', async () => {
        const box = withOldOutput(sliding(600));
        const limited = [
          '-c',
          'trap "" XFSZ; ulimit -f 32; exec "$@"',
          'sh',
          process.execPath,
          BIN,
          ...command.split(' '),
          '--no-cache',
        ];
        const { code, stderr } = await start('sh', limited, { cwd: box.dir }).ended;
        expect([code, stderr]).toEqual([3, expect.stringMatching(/cannot write "a.mp4": the file would be larger/)]);
        await expectNoHarm(box);
      });
    });
  }

  test('of a worker is reported', async () => {
    const box = withOldOutput();
    const { ended } = box.start('render a.anim -o a.mp4');
    await until(() => entriesOf(box).length > 0);
    process.kill(processesIn(box.dir).find(({ command }) => command.startsWith('appleseed worker')).pid, 'SIGKILL');
    expect(await ended).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('a render worker was killed by SIGKILL'),
    });
    await expectNoHarm(box);
  });

  describeWith('ffmpeg', 'as bad as kill -9', () => {
    test('leaves no process, and a second run resumes and tidies up', async () => {
      const box = withOldOutput(counter(240));
      const { child, ended } = box.start(
        'render a.anim -o a.mp4 --jobs 1',
        fakeFfmpeg(box, 'sleep 0.3; exec "$real" "$@"'),
      );
      await until(() => entriesOf(box).length >= 2);
      child.kill('SIGKILL');
      await ended;
      await until(() => processesIn(box.dir).length === 0);
      expect(box.read('a.mp4', 'utf8')).toBe('old');
      const { cachedFrames } = await box.json('render a.anim -o a.mp4');
      expect(cachedFrames).toBeGreaterThanOrEqual(60);
      expect(cachedFrames).toBeLessThan(240);
      expect(box.list()).toEqual(['a.anim', 'a.mp4']);
      expect(readFrames(box.path('a.mp4')).map(numberShown)).toEqual(upTo(240));
    });
  });

  describeWith('ffmpeg', 'of slowness in the encoder', () => {
    test('holds the painting back, so that frames do not pile up', async () => {
      const box = sandbox({ 'a.anim': sliding(300, { width: 1920, height: 1080 }) });
      vi.stubEnv('FFMPEG_PATH', fakeFfmpeg(box, 'head -c 10000000 >/dev/null; sleep 1; exit 1').env.FFMPEG_PATH);
      const { render } = await import('../../dist/index.js');
      let painted = 0;
      const onProgress = ({ done }) => (painted = done);
      const rendering = render(box.path('a.anim'), { output: box.path('a.mp4'), jobs: 1, cache: false, onProgress });
      await expect(rendering.finally(vi.unstubAllEnvs)).rejects.toThrow('exited with code 1');
      // The encoder took three frames of 3,110,400 bytes, and a part of the fourth.
      expect(painted).toBe(3);
    });
  });

  test('of a closed stdout or stderr does not harm the work', async () => {
    const box = sandbox();
    const { child, ended } = box.start(['render', repo('test/support/starter.anim'), '-o', 'a.png', '--json']);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/^.*stdout is closed\n$/) });
    box.write('odd.anim', anim('', { width: 33 }));
    const second = box.start('render odd.anim -o a.mp4');
    second.child.stderr.destroy();
    expect((await second.ended).code).toBe(0);
    expect(box.list()).toEqual(['a.mp4', 'a.png', 'odd.anim']);
  });
});
