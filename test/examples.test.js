// Every scene and every part of one that the manual prints must pass `check` with no warning.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterAll, expect, test } from 'vitest';
import { check } from '../dist/index.js';
import { anim, repo, sandbox } from './support/cli.js';
import { fencesIn, PAGES } from './support/manual.js';

const picture = createCanvas(8, 8);
const [sound, font] = ['sounds/tune.wav', 'fonts/nunito.ttf'].map((file) => readFileSync(repo(`dist/${file}`)));
/** What stands in for a file of the reader's own, by its ending. */
const FILES = {
  '.anim': anim('', { numframes: '2s' }),
  '.gif': picture.toBuffer('image/gif'),
  '.jpg': picture.toBuffer('image/jpeg'),
  '.png': picture.toBuffer('image/png'),
  '.svg': readFileSync(repo('fixtures/puppet.svg')),
  '.srt': '1\n00:00:00,000 --> 00:00:01,000\nHello\n',
  '.mp3': sound,
  '.wav': sound,
  '.ttc': font,
  '.ttf': font,
};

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
  return anim([...things.map(([, thing]) => thing), body].join('\n'), { numframes: '60s', width: 1280, height: 720 });
}

const EXAMPLES = PAGES.flatMap(fencesIn).filter(({ language, text }) => language === 'xml' && !text.startsWith('<svg'));
const box = sandbox({}, afterAll);

test.each(EXAMPLES)('the example at $page:$line', async ({ text }) => {
  for (const [, path] of text.matchAll(/ (?:src|image|font|fruit)="([^/"][^"]*\.[a-z]\w+)"/g))
    box.write(path, FILES[extname(path)]);
  const { files } = await check(box.write('example.anim', sceneOf(text)), { cacheDir: box.cache });
  expect([...files[0].errors, ...files[0].warnings].map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
});
