// Draws the layers of the sets, and the orchard's other seasons, into images/. Run it with "npm run sets".

import { readFileSync, writeFileSync } from 'node:fs';
import { SETS } from '../dist/scene/things/sets.js';
import { repo } from './paths.js';
import { ORCHARDS } from './sets/orchard.js';
import { Sheet } from './sets/pen.js';
import { ROOM } from './sets/room.js';
import { seasonsOf } from './sets/seasons.js';
import { STAGE } from './sets/stage.js';
import { STREET } from './sets/street.js';

const DRAWINGS = { ...ORCHARDS, ...STREET, ...ROOM, ...STAGE };

const layers = [...SETS.values()].flat().map((layer) => {
  const { draw, finish = (markup) => markup } = DRAWINGS[layer.image];
  const sheet = new Sheet();
  return [layer.image, finish(sheet.write(layer, draw(sheet)))];
});
for (const [name, markup] of [...layers, ...seasonsOf(readFileSync(repo('images/orchard.svg'), 'utf8'))]) {
  writeFileSync(repo(`images/${name}.svg`), markup);
}
