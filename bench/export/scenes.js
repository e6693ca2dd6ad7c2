// The scenes that the export benchmark renders, and the commands that render them.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { appleseed, node, repo, scratch } from '../measure.js';

export const WINDFALL = { name: "1.0's film", file: repo('test/released/1/orchard.anim'), height: 1080 };
export const FILM = { name: 'the film', file: repo('fixtures/orchard.anim'), height: 1080 };
export const EXPLAINER = { name: 'the explainer', file: repo('fixtures/diagram.anim'), height: 1080 };
export const GROVE = { name: 'the grove', file: repo('fixtures/grove.anim'), height: 1080 };
export const courseFile = (file) => ({ name: basename(file), file });

export const renderFlags = ({ file, height }, output) => [
  'render',
  file,
  ...(height ? ['--height', height] : []),
  '-o',
  scratch(output),
];
export const render = (scene, output, ...flags) => appleseed(...renderFlags(scene, output), ...flags);
export const plain = ({ file, height }, output) => node('bench/contenders/plain.js', file, height, scratch(output));

export function variant(scene, name, change) {
  writeFileSync(scratch(name), change(readFileSync(scene.file, 'utf8')));
  return { ...scene, file: scratch(name) };
}
