import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { repo, start } from '../support/cli.js';
import { project, runVitest } from '../support/vitest.js';
import { dawn } from './scene.js';

const USERS_TEST = `
  import 'appleseed/vitest';
  import { expect, test } from 'vitest';
  test('the sun rises', async () => {
    await expect('dawn.anim').toMatchFrameSnapshot(3);
    await expect(new URL('dawn.anim', import.meta.url)).toMatchFrameSnapshot('0.5s', { scale: 0.5 });
  });`;

test("toMatchFrameSnapshot writes and fails as vitest's own snapshots do", async () => {
  const box = project({ 'dawn.anim': dawn(), 'sun.test.js': USERS_TEST });
  const vitest = (...args) => runVitest(box, ...args);
  expect(await vitest(true)).toMatch(/^exit 1.*frame 3 of dawn.anim has no baseline/s);
  expect(existsSync(box.path('__snapshots__'))).toBe(false);

  expect(await vitest(false)).toMatch(/^exit 0.*2 written/s);
  const names = box.list('__snapshots__/sun.test.js');
  expect(names.map((name) => name.replace(/-[\da-f]{6}-/, '-*-'))).toEqual([
    'the-sun-rises-dawn-*-frame-0003.png',
    'the-sun-rises-dawn-*-frame-0015.png',
  ]);

  box.write('dawn.anim', dawn({}, '<title text="Noon" size="20" start="10"/>'));
  expect(await vitest(false)).toMatch(
    /^exit 1.*frame 15 of .*\d pixels differ \(threshold 0.06, 0 allowed\).*1 failed/s,
  );
  expect(box.list('__diffs__/sun.test.js')).toHaveLength(3);
  const actual = box.read(`__diffs__/sun.test.js/${names[1].replace('.png', '.actual.png')}`);

  expect(await vitest(true, '-u')).toMatch(/^exit 0.*1 updated/s);
  expect(box.read(`__snapshots__/sun.test.js/${names[1]}`)).toEqual(actual);
  expect(box.list('__diffs__/sun.test.js')).toEqual([]);
});

test('two pictures never take turns at one baseline', async () => {
  const box = project({
    'day/dawn.anim': dawn(),
    'night/dawn.anim': dawn({ background: 'black' }),
    'sun.test.js': `import 'appleseed/vitest';
      import { expect, test } from 'vitest';
      const snap = (folder, name) => expect(folder + '/dawn.anim').toMatchFrameSnapshot(0, { name });
      test('unnamed', () => snap('day').then(() => snap('night')));
      test('named', () => snap('day').then(() => snap('night', 'night')));
      test('twice', () => snap('day').then(() => snap('day')));`,
  });
  expect(await runVitest(box, false, '-u')).toMatch(
    /^exit 1.*> unnamed.*give one of them a "name".*1 failed \| 2 passed/s,
  );
});

test('its types reach a TypeScript test', async () => {
  const box = project({
    'sun.test.ts': `import 'appleseed/vitest';
      import { expect } from 'vitest';
      await expect('a.anim').toMatchFrameSnapshot(3, { threshold: 0 });
      // @ts-expect-error
      await expect('a.anim').toMatchFrameSnapshot(3, { treshold: 0 });`,
  });
  const args = [
    repo('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'sun.test.ts',
  ];
  expect(await start(process.execPath, args, { cwd: box.dir }).ended).toMatchObject({ code: 0, stdout: '' });
});

test('concurrent tests each have a baseline of their own', async () => {
  const box = project({
    'day/dawn.anim': dawn(),
    'night/dawn.anim': dawn({ background: 'black' }),
    'sun.test.js': `import 'appleseed/vitest';
      import { test } from 'vitest';
      for (const time of ['day', 'night'])
        test.concurrent(time, async ({ expect }) => {
          await new Promise((resolve) => setTimeout(resolve, 20));
          await expect(time + '/dawn.anim').toMatchFrameSnapshot(0);
        });`,
  });
  expect(await runVitest(box, false)).toMatch(/^exit 0.*2 written/s);
  expect(box.list('__snapshots__/sun.test.js').map((name) => name.split('-')[0])).toEqual(['day', 'night']);
});
