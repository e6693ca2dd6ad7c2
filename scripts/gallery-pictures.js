// Draws the strips of docs/gallery.md: some evenly spaced frames of each fixture, as one small picture.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { inspect, renderFrame } from '../dist/index.js';
import { repo } from './paths.js';

const WIDTH = 960;
/** Each fixture's columns and rows. */
const STRIPS = {
  orchard: [3, 2],
  dialogue: [3, 2],
  seasons: [3, 2],
  starter: [3, 1],
  diagram: [3, 2],
  greeting: [6, 1],
  grove: [3, 1],
  fair: [3, 2],
};

mkdirSync(repo('docs/pictures/gallery'), { recursive: true });
for (const [name, [columns, rows]] of Object.entries(STRIPS)) {
  const scene = repo(`fixtures/${name}.anim`);
  const { frames, ...stage } = await inspect(scene);
  const width = WIDTH / columns;
  const height = Math.round((width * stage.height) / stage.width);
  const canvas = createCanvas(WIDTH, rows * height);
  for (let index = 0; index < columns * rows; index++) {
    const frame = Math.floor(((index + 0.6) * frames) / (columns * rows));
    const picture = await loadImage(await renderFrame(scene, { frame, width }));
    canvas.getContext('2d').drawImage(picture, (index % columns) * width, Math.floor(index / columns) * height);
  }
  writeFileSync(repo(`docs/pictures/gallery/${name}.webp`), await canvas.encode('webp', 82));
}
