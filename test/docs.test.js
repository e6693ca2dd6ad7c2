import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { anim, repo, sandbox, start } from './support/cli.js';
import { fencesIn, PAGES } from './support/manual.js';
import { describeWith } from './support/programs.js';

/**
 * Does what a page says, in order: saves each fence that has a title, runs it if it is a program, and runs each
 * `appleseed` line of an `sh` fence. Returns how many things it ran.
 */
async function follow(page, box) {
  mkdirSync(box.path('node_modules'), { recursive: true });
  if (!existsSync(box.path('node_modules/appleseed')))
    symlinkSync(repo(), box.path('node_modules/appleseed'), 'junction');
  let ran = 0;
  for (const { language, title, text } of fencesIn(page)) {
    if (title) box.write(title, text);
    if (title && language === 'js') {
      const env = { XDG_CACHE_HOME: dirname(box.cache) };
      expect(await start(process.execPath, [title], { cwd: box.dir, env }).ended, title).toMatchObject({ code: 0 });
      ran++;
    }
    for (const [, command] of language === 'sh' ? text.matchAll(/^(?:npx )?appleseed (.*?)(?:\s+#.*)?\s*$/gm) : []) {
      expect((await box.ok(command.replaceAll('"', ''))).stderr, command).not.toContain('warning');
      const [, output] = / -o ([\w./-]+)(?: |$)/.exec(command) ?? [];
      if (output) expect(existsSync(box.path(output)), command).toBe(true);
      ran++;
    }
  }
  return ran;
}

describeWith('ffmpeg', 'the commands work as printed', () => {
  test('in the README', async () => {
    const starter = readFileSync(repo('fixtures/starter.anim'), 'utf8');
    const box = sandbox({ 'fixtures/starter.anim': starter });
    expect(await follow('README.md', box)).toBe(8);
    const bare = (text) => text.replace(/<\?xml.*?>|<!--.*?-->|\s/gs, '');
    expect(bare(box.read('movie.anim', 'utf8'))).toBe(bare(starter));
  });

  test("in the pages on export and scripting, on a reader's own film", async () => {
    const film = anim('<tree x="80" y="88" scale="0.12" grow="5s"/>', { numframes: '6s', width: 160, height: 90 });
    const box = sandbox({ 'movie.anim': film });
    for (const page of ['docs/export.md', 'docs/scripting.md'])
      expect(await follow(page, box), page).toBeGreaterThan(0);
    expect(box.list()).toEqual(expect.arrayContaining(['clip.gif', 'movie.mp4', 'preview.mp4']));
  });

  test('in the page on shapes and shots', async () => {
    expect(await follow('docs/drawing.md', sandbox())).toBe(2);
  });

  test('in the page on scripts, and the cheat sheet', async () => {
    expect([await follow('docs/scripts.md', sandbox()), await follow('docs/cheatsheet.md', sandbox())]).toEqual([3, 4]);
  });

  test('in the page on templates', async () => {
    const box = sandbox();
    expect([await follow('docs/templates.md', box), box.list('out')]).toEqual([2, ['Gus, Jr_.mp4', 'Mia.mp4']]);
  });

  test('in the page on puppets', async () => {
    expect(await follow('docs/puppets.md', sandbox())).toBe(3);
  });

  test('in the page on trees', async () => {
    expect(await follow('docs/trees.md', sandbox())).toBe(6);
  });

  test('in the tutorial', async () => {
    expect(await follow('docs/tutorial.md', sandbox())).toBeGreaterThan(10);
  });
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorsIn = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*?)\r?$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\w -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...readFileSync(repo(page), 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const file = path ? join(dirname(repo(page)), path) : repo(page);
      return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
