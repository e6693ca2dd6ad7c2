// Redraws the pictures of docs/trees.md.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { render } from '../dist/index.js';
import { TreeFactory } from '../dist/treelib/index.js';
import { repo } from './paths.js';

const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const LABEL = 30;

/** Rows of trees, given by their attributes, with a label under each column. A tree is mature unless it has a `start`. */
async function lineUp(name, labels, rows, scale, declarations = '') {
  const [width, height] = [Math.round(720 * scale), Math.round(590 * scale)];
  const trees = rows.flatMap((row, level) =>
    row.map((attributes, index) => {
      const start = attributes.includes('start=') ? '' : 'start="-300"';
      const place = `x="${(index + 0.5) * width}" y="${(level + 1) * height - 20 * scale}" scale="${scale}"`;
      return `<tree ${attributes} ${start} ${place}/>`;
    }),
  );
  const foot = rows.length * height;
  const titles = labels.map(
    (text, index) => `<title text="${text}" size="18" x="${(index + 0.5) * width}" y="${foot + LABEL / 2}"/>`,
  );
  const folder = mkdtempSync(join(tmpdir(), 'appleseed-'));
  const scene = join(folder, 'line-up.anim');
  const root = `<anim version="1" width="${width * labels.length}" height="${foot + LABEL}" background="#d5e9f2">`;
  writeFileSync(scene, `${root}${declarations}${trees.join('')}${titles.join('')}</anim>`);
  await render(scene, { output: repo(`docs/pictures/${name}`) }).finally(() => rmSync(folder, { recursive: true }));
}

const { species } = TreeFactory;
const inSeason = (season) => species.map((name) => `species="${name}" season="${season}"`);
await lineUp('species.png', species, SEASONS.map(inSeason), 0.2);

const ages = [20, 70, 120, 180, 240, 300];
await lineUp('life.png', ages, [ages.map((age) => `start="${-age}"`)], 0.26);

const year = [0, 0.6, 1, 1.45, 2, 2.4, 3, 3.7];
await lineUp('year.png', year, [year.map((season) => `season="${season}"`)], 0.22);

const own = [
  ...readFileSync(repo('docs/trees.md'), 'utf8').matchAll(/^ {2}<species name="(.+?)"[^>]*?(?:\/>|>.*?<\/species>)/gms),
];
const names = own.map(([, name]) => name);
await lineUp(
  'own-species.png',
  names,
  [names.map((name) => `species="${name}"`)],
  0.36,
  own.map(([text]) => text).join(''),
);
