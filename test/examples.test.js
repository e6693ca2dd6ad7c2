// Every scene and every part of one that the manual prints must be read with no error and no warning.
import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';
import { inspect } from '../dist/index.js';
import { anim, repo, sandbox } from './support/cli.js';
import { describeWithFonts, FONTS, noto } from './support/fonts.js';
import { fencesIn, PAGES } from './support/manual.js';

const picture = createCanvas(8, 8);
const sound = readFileSync(repo('dist/sounds/tune.wav'));
const puppet = readFileSync(repo('fixtures/puppet.svg'), 'utf8');
/** What stands in for a file of the reader's own, by its name or else its ending. */
const FILES = {
  '.anim': anim('', { numframes: '2s' }),
  '.gif': picture.toBuffer('image/gif'),
  '.jpg': picture.toBuffer('image/jpeg'),
  '.png': picture.toBuffer('image/png'),
  '.svg': puppet,
  'robot.svg': puppet
    .replace('"Left Arm"', '"Claw"')
    .replace('"Mouth D"', '"Grille lit"')
    .replace('"Right Brow"', '"Cape"'),
  '.srt': '1\n00:00:00,000 --> 00:00:01,000\nHello\n',
  '.mp3': sound,
  '.wav': sound,
};
const FONT_FILES = {
  'Inter.ttf': FONTS.variable,
  'NotoColorEmoji.ttf': FONTS.emoji,
  'NotoSansArabic-Bold.ttf': noto('NotoSansArabic'),
  'NotoSansCJK-Regular.ttc': FONTS.cjk,
  'NotoSansHebrew-Bold.ttf': noto('NotoSansHebrew'),
};
const standInFor = (name) => FILES[name] ?? FILES[extname(name)] ?? readFileSync(FONT_FILES[name]);

/** What a part of a scene may name without declaring it. */
const THINGS = {
  Ada: '<actor name="Ada" rig="person" seed="5" x="500" y="670"/>',
  Leo: '<actor name="Leo" rig="person" seed="2" x="260" y="670"/>',
  Gus: '<actor name="Gus" rig="person" seed="6" x="200" y="670"/>',
  Mia: '<actor name="Mia" rig="person" seed="7" x="400" y="670"/>',
  Harold: '<actor name="Harold" rig="harold"/>',
  Tree: '<tree name="Tree" x="900" y="660" scale="0.8" start="-300"/>',
  Bar: '<rect name="Bar"/>',
  Sun: '<prop name="Sun" image="sun"/>',
  Ball: '<prop name="Ball" image="ball"/>',
  Apple: '<prop name="Apple" image="apple"/>',
};

function sceneOf(text) {
  if (text.startsWith('<anim ')) return text;
  const things = Object.entries(THINGS).filter(
    ([name]) => text.includes(`"${name}`) && !new RegExp(`(name|as)="${name}"`).test(text),
  );
  const body = /^<(together|animate) ?/.test(text)
    ? `<script>${text}</script>`
    : text.startsWith('<part ')
      ? `<actor name="Own">${text}</actor>`
      : text;
  return anim([...things.map(([, thing]) => thing), body].join('\n'), { numframes: '30s', width: 1280, height: 720 });
}

const EXAMPLES = PAGES.flatMap(fencesIn).filter(({ language, text }) => language === 'xml' && !text.startsWith('<svg'));
const box = sandbox({}, afterAll);

describeWithFonts('the manual', () => {
  test.each(EXAMPLES)('at $page:$line', async ({ page, text }) => {
    for (const [, path] of text.matchAll(/ (?:src|image|font|fruit)="([^/"][^"]*\.[a-z]\w+)"/g))
      box.write(path, standInFor(basename(path)));
    const example = box.write('example.anim', sceneOf(text));
    // The example on this page is a cast, which is laid over a film.
    const [scene, cast] =
      page === 'docs/course-files.md' ? [box.write('old.anim', sceneOf(THINGS.Harold)), example] : [example];
    expect((await inspect(scene, { cast, cacheDir: box.cache })).warnings).toEqual([]);
  });
});
