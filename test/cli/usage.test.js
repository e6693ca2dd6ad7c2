import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, InputError, render } from '../../dist/index.js';
import { anim, BIN, repo, sandbox, start } from '../support/cli.js';
import { describeWith } from '../support/programs.js';

test.concurrent.for([
  ['render a.anim', "required option '-o, --output <path>'"],
  ['rendr a.anim', 'Did you mean render?'],
  ['render a.anim -o a.mp4 --qualty best', 'Did you mean --quality?'],
  [
    'render a.anim -o a.mp4 --quality bst',
    '--quality is "bst", but expected one of draft, standard, best; did you mean "best"?',
  ],
  ['render a.anim -o a.png --frame 11', 'there is no frame 11: the movie has frames 0 to 9, and its end pose at 10'],
  ['render a.anim -o a/ --frames 5-2', '--frames is "5-2", but expected frames and rising ranges'],
  ['render a.anim -o a/ --frames 1 --frame 2', 'give --frame or --frames, not both'],
  ['render a.anim -o a.png --frames 1-2', 'a .png file holds one frame'],
  ['render a.anim -o a.png --scale 1,5', 'write a decimal comma as a point'],
  ['render a.anim -o a.png --scale 2 --width 10', 'give --scale, or --width and --height, not both'],
  ['render a.anim -o a.png --scale 100', 'the picture would be 9600x6400, over the limit of 8,192'],
  ['render a.anim -o a.mp4 --fps 241', 'the limit of 240'],
  ['render a.anim -o a.mp4 --jobs 0', '--jobs is "0"'],
  ['render a.anim -o a.mp4 --transparent', 'MP4 has no transparency'],
  ['render a.anim -o a.mp4 --shard 3/2', '--shard is "3/2"'],
  ['render a.anim -o a.gif --shard 1/2', 'a GIF cannot be sharded'],
  ['render a.anim -o a.mp4 --stage big', '--stage is "big"'],
  ['render a.anim -o a.mp4 --allow odd-sise', 'did you mean "odd-size"?'],
  ['render gone.anim -o a.mp4', 'gone.anim: error: cannot read the scene: there is no such file'],
  ['render a.anim -o a-%04d.svg', 'a sequence is PNGs, named such as name-%04d.png'],
  ['render a.anim -o a-%4d.png', 'a sequence is PNGs, named such as name-%04d.png'],
  ['new a.anim/b.anim', 'cannot write "a.anim/b.anim": a part of its path is a file'],
  ['tree', '--output is needed'],
  ['tree -o a.png --wind 2', '--wind is "2", but expected a number from -1 to 1'],
  ['tree -o a.png --seed 4294967296', 'from 0 to 4,294,967,295'],
  ['tree -o a.png --seeds 1-1001', 'the limit of 1,000 trees'],
  ['tree -o a.png --species aple', 'did you mean "apple"?'],
])('%s exits with 2: %s', async ([command, message], { expect, onTestFinished }) => {
  const box = sandbox({ 'a.anim': anim() }, onTestFinished);
  const { code, stdout, stderr } = await box.run(command);
  expect([code, stdout, stderr, box.list()]).toEqual([2, '', expect.stringContaining(message), ['a.anim']]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--version and --help go to stdout', async () => {
  const box = sandbox();
  expect((await box.ok('--version')).stdout.trim()).toBe(JSON.parse(readFileSync(repo('package.json'))).version);
  expect((await box.ok('render --help')).stdout).toContain('Examples:\n  appleseed render');
});

test('--json is JSON on failure too, --quiet says nothing, and --debug shows the stack', async () => {
  const box = sandbox({ 'a.anim': anim('<tre/>'), 'bad.anim': anim('<tree x="a"/>') });
  const { stdout } = await box.run('render bad.anim -o a.png --json');
  expect(JSON.parse(stdout)).toMatchObject({ errors: [{ code: 'bad-value', file: 'bad.anim', line: 2, column: 7 }] });
  expect(await box.ok('render a.anim -o a.png --quiet')).toMatchObject({ stdout: '', stderr: '' });
  expect((await box.run('render bad.anim -o a.png --debug')).stderr).toMatch(/^\s+at /m);
});

test('--json is JSON even when the command line cannot be read', async () => {
  const { code, stdout } = await sandbox().run('render a.anim --json');
  const errors = [{ code: 'usage', message: "required option '-o, --output <path>' not specified" }];
  expect([code, JSON.parse(stdout)]).toEqual([2, { errors }]);
});

test('a program that checks something other than a path is told so', async () => {
  await expect(check([5])).rejects.toThrow(new InputError('a scene must be a path, but is "5"'));
});

describeWith('script', 'on a terminal', () => {
  test('progress is a bar, and labels are coloured unless NO_COLOR is set', async () => {
    const box = sandbox({ 'a.anim': anim('<tre/>', { numframes: 200 }) });
    const run = async (NO_COLOR) => {
      const command = `"${process.execPath}" "${BIN}" render a.anim -o out/`;
      return (
        await start('script', ['-qec', command, '/dev/null'], { cwd: box.dir, env: { NO_COLOR, TERM: 'xterm' } }).ended
      ).stdout;
    };
    const [colored, plain] = [await run(''), await run('1')];
    expect(colored).toContain('\x1b[33mwarning');
    expect(plain).toContain('a.anim:2:1: warning: ');
    expect(plain).toMatch(/\r[█░]+ \d+\/200 frames, [\d.]+ fps, \d+ \w+ left/);
  });
});

test('a program gets progress, can abort, and is told of an option that does not exist', async () => {
  const box = sandbox({ 'a.anim': anim('', { numframes: 40 }) });
  const seen = [];
  await render(box.path('a.anim'), { output: box.path('out/'), onProgress: (progress) => seen.push(progress) });
  expect([seen.length, seen[0], seen.at(-1)]).toEqual([41, { done: 0, total: 40 }, { done: 40, total: 40 }]);

  const control = new AbortController();
  const onProgress = ({ done }) => done > 0 && control.abort(new Error('enough'));
  const options = { output: box.path('new/a.mp4'), cache: false, signal: control.signal, onProgress };
  await expect(render(box.path('a.anim'), options)).rejects.toThrow('enough');
  expect(box.list()).toEqual(['a.anim', 'out']);

  const mistaken = render(box.path('a.anim'), { ouput: 'a.mp4' });
  await expect(mistaken).rejects.toThrow(new InputError('there is no option "ouput"; did you mean "output"?'));
});
