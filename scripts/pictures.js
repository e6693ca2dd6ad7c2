// Redraws the pictures of the README and the docs, with appleseed itself. Screenshots have scripts of their own.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { render, tree } from '../dist/index.js';
import { SETS } from '../dist/scene/things/sets.js';
import { TreeFactory } from '../dist/treelib/index.js';
import { repo } from './paths.js';

const picture = (name) => repo(`docs/pictures/${name}`);

const ATTRACTION_FRAMES = { pinata: 174, marbles: 130, race: 120, jewels: 112 };
const AGES = [20, 70, 120, 180, 240, 300];

/** Trees side by side, each over its label. */
async function lineUp(name, trees, scale) {
  const [cell, height] = [Math.round(680 * scale), Math.round(600 * scale) + 50];
  const things = trees.map(({ label, attributes }, index) => {
    const x = (index + 0.5) * cell;
    return `<tree ${attributes} x="${x}" y="${height - 50}" scale="${scale}"/><title text="${label}" size="18" x="${x}" y="${height - 22}"/>`;
  });
  const folder = mkdtempSync(join(tmpdir(), 'appleseed-'));
  const scene = join(folder, 'line-up.anim');
  writeFileSync(
    scene,
    `<anim version="1" width="${cell * trees.length}" height="${height}" background="#fff4dc">${things.join('')}</anim>`,
  );
  await render(scene, { output: picture(name) }).finally(() => rmSync(folder, { recursive: true }));
}

await tree({ seed: 42, wind: 1, output: picture('tree.png') });
await render(repo('fixtures/orchard.anim'), {
  frames: '552-671',
  fps: 10,
  width: 480,
  quality: 'draft',
  output: picture('orchard.gif'),
});
await lineUp(
  'species.png',
  TreeFactory.species.map((species) => ({ label: species, attributes: `species="${species}" start="-300"` })),
  0.38,
);
await lineUp(
  'life.png',
  AGES.map((age) => ({ label: age, attributes: `start="${-age}"` })),
  0.26,
);
for (const [name, frame] of Object.entries(ATTRACTION_FRAMES)) {
  await render(repo(`fixtures/${name}.anim`), { frame, width: 560, output: picture(`${name}.png`) });
}

const folder = mkdtempSync(join(tmpdir(), 'appleseed-'));
const cells = [...SETS.keys()].map((set, index) => {
  const place = `x="${160 + (index % 4) * 320}" y="${90 + Math.floor(index / 4) * 180}"`;
  const mask = `<rect name="Cell ${index}" ${place} width="316" height="176" radius="6"/>`;
  return `${mask}<backdrop image="${set}" ${place} scale="0.5" mask="Cell ${index}"/>`;
});
writeFileSync(
  join(folder, 'sets.anim'),
  `<anim version="1" width="1280" height="360" background="white">${cells.join('')}</anim>`,
);
await render(join(folder, 'sets.anim'), { output: picture('sets.png') }).finally(() =>
  rmSync(folder, { recursive: true }),
);
