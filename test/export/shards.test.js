import { rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { renderIn } from '../support/api.js';
import { BIN, sandbox, start } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { counter, tone, wav } from '../support/scenes.js';

const FILES = { 'a.anim': counter(125, {}, '<audio src="tone.wav" start="20"/>'), 'tone.wav': wav(2, tone(0.5)) };

describeWith('parallel', 'shards run by GNU parallel', () => {
  test('join into the bytes of one render, even when some have no frames', async () => {
    const box = sandbox(FILES);
    const each = [
      process.execPath,
      BIN,
      ...'render a.anim --no-cache --jobs 1 --shard {}/6 -o parts/{}.mp4.part'.split(' '),
    ];
    const shards = ['1', '2', '3', '4', '5', '6'];
    expect(
      (await start('parallel', ['--will-cite', '-q', ...each, ':::', ...shards], { cwd: box.dir }).ended).code,
    ).toBe(0);
    await renderIn(box, 'a.anim', 'whole.mp4');
    rmSync(box.path('a.anim'));
    rmSync(box.path('tone.wav'));
    await box.ok(['join', ...shards.reverse().map((index) => `parts/${index}.mp4.part`), '-o', 'joined.mp4']);
    expect(box.read('joined.mp4').equals(box.read('whole.mp4'))).toBe(true);
  });
});

test("shards of the built-in encoder's WebM join too, from copies of the scene in other folders", async () => {
  const box = sandbox({ ...FILES, 'copy/b.anim': FILES['a.anim'], 'copy/tone.wav': FILES['tone.wav'] });
  await renderIn(box, 'a.anim', '1.webm.part', { encoder: 'builtin', cache: false, shard: '1/2' });
  await renderIn(box, 'copy/b.anim', '2.webm.part', { encoder: 'builtin', cache: false, shard: '2/2' });
  await renderIn(box, 'a.anim', 'whole.webm', { encoder: 'builtin' });
  expect(await box.json('join 1.webm.part 2.webm.part -o joined.webm')).toMatchObject({ frames: 125, format: 'webm' });
  expect(box.read('joined.webm').equals(box.read('whole.webm'))).toBe(true);
});

test('shards of a PNG sequence write each frame once between them', async () => {
  const box = sandbox({ 'a.anim': counter(25) });
  await Promise.all([box.ok('render a.anim --shard 1/2 -o 1/'), box.ok('render a.anim --shard 2/2 -o 2/')]);
  const names = [...box.list('1'), ...box.list('2')];
  expect([box.list('2').length, names.length, new Set(names).size]).toEqual([10, 25, 25]);
});

describe('join refuses', () => {
  const box = sandbox({ ...FILES, 'edited.anim': FILES['a.anim'].replace('black', 'navy') }, afterAll);

  beforeAll(async () => {
    for (const index of [1, 2, 3]) await renderIn(box, 'a.anim', `p${index}`, { shard: `${index}/3` });
    await renderIn(box, 'edited.anim', 'edited', { shard: '1/3' });
    await renderIn(box, 'a.anim', 'draft', { shard: '1/3', quality: 'draft' });
    await renderIn(box, 'a.anim', 'half', { shard: '1/2' });
    box.write('copy', box.read('p2'));
    box.write('short', box.read('p2').subarray(0, -10));
    box.write(
      'flipped',
      box.read('p2').map((byte, at) => (at === 120 ? byte ^ 1 : byte)),
    );
  });

  test.each([
    ['p1 p3', 'part 2/3 is missing'],
    ['p2', 'parts 1/3, 3/3 are missing'],
    ['p1 p2 copy p3', 'copy: error: part 2/3 is given twice: "p2" is that part too'],
    ['edited p2 p3', 'edited: error: part 1/3 does not match "p2": it differs in its scene'],
    ['draft p2 p3', 'draft: error: part 1/3 does not match "p2": it differs in its settings'],
    ['half p2 p3', 'half: error: part 1/2 does not match "p2": it differs in its number of shards'],
    ['p1 short p3', 'short: error: the part is damaged'],
    ['p1 flipped p3', 'flipped: error: the part is damaged'],
    ['p1 a.anim p3', 'a.anim: error: it is not a part'],
    ['p1 gone p3', 'gone: error: cannot read the part: there is no such file'],
  ])('%s, since %s', async (parts, message) => {
    const before = box.list();
    const { code, stderr } = await box.run(`join ${parts} -o out.mp4`);
    expect([code, stderr, box.list()]).toEqual([2, expect.stringContaining(message), before]);
  });

  test('another format than that of the parts', async () => {
    expect(await box.run('join p1 p2 p3 -o out.webm')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('must end in .mp4'),
    });
  });
});
