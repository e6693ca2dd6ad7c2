// Redraws the pictures of the README and the docs, with appleseed itself. Screenshots have scripts of their own.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { person, render } from '../dist/index.js';
import { SETS } from '../dist/scene/things/sets.js';
import { repo } from './paths.js';

const picture = (name) => repo(`docs/pictures/${name}`);

const ATTRACTION_FRAMES = { pinata: 174, marbles: 130, race: 120, jewels: 112 };

await render(repo('fixtures/starter.anim'), { fps: 10, width: 560, output: picture('starter.webp') });
await person({ seeds: '1-24', scale: 0.5, output: picture('people.png') });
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
