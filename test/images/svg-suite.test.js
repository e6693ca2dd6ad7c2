import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { scene } from '../scene/scenes.js';
import { repo } from '../support/cli.js';

// Files of the resvg project's test suite, each with its reference picture. They are not part of this repository.
const SUITE = repo('../shared/svg-suite');
const SIDE = 200;
const VISIBLE_LEVELS = 32;
const MOST_SHARE = 0.003;

if (!existsSync(SUITE)) process.stderr.write(`Skipped for want of ${SUITE}: the public SVG suite\n`);

/** On white, at the test's size, after a blur of 1 px. */
async function blurred(file) {
  const [sharp, soft] = [0, 1].map(() => createCanvas(SIDE, SIDE).getContext('2d'));
  Object.assign(sharp, { fillStyle: 'white', imageSmoothingQuality: 'medium' }).fillRect(0, 0, SIDE, SIDE);
  sharp.drawImage(await loadImage(readFileSync(file)), 0, 0, SIDE, SIDE);
  Object.assign(soft, { filter: 'blur(1px)' }).drawImage(sharp.canvas, 0, 0);
  return soft.getImageData(0, 0, SIDE, SIDE).data;
}

test.skipIf(!existsSync(SUITE))('every file of the public SVG suite matches its reference as a prop', async () => {
  const names = readdirSync(SUITE).filter((name) => name.endsWith('.svg'));
  const movie = scene(`<prop image="art.svg" width="${SIDE}"/>`, { width: SIDE, height: SIDE });
  const misses = [];
  for (const name of names) {
    movie.box.write('art.svg', readFileSync(join(SUITE, name)));
    await movie.picture();
    const [ours, theirs] = await Promise.all(
      [movie.box.path('still.png'), join(SUITE, name.replace(/svg$/, 'png'))].map(blurred),
    );
    const off = new Set();
    ours.forEach((level, at) => {
      if (Math.abs(level - theirs[at]) > VISIBLE_LEVELS) off.add(at >> 2);
    });
    if (off.size > MOST_SHARE * SIDE * SIDE) misses.push(name);
  }
  expect(names.length).toBeGreaterThan(0);
  expect(misses).toEqual([]);
});
