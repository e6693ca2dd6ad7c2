// The loop that anyone would write first: one canvas, every frame painted whole, and raw RGBA piped to ffmpeg, or each
// frame saved by `toBuffer`. It has appleseed's own replay, so images are rasterized only once.
// Usage: node plain.js SCENE HEIGHT OUT.mp4|DIR
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { openProject } from '../../dist/assets/index.js';
import { assetsOf, Replayer } from '../../dist/drawing/index.js';
import { viewOf } from '../../dist/export/index.js';
import { encodeRaw } from './x264.js';

const [scene, height, output] = process.argv.slice(2);
const { film, artwork } = await openProject(scene);
const view = viewOf(film.settings, { height: Number(height) });

const replayer = new Replayer(artwork, view);
const { canvas, context } = artwork.createSurface(view.width, view.height);
const options = encodeRaw('pipe:0', 'rgba', { ...view, fps: film.settings.fps }, output);
const ffmpeg = output.endsWith('.mp4') && spawn('ffmpeg', options, { stdio: ['pipe', 'inherit', 'inherit'] });
if (!ffmpeg) mkdirSync(output, { recursive: true });

for (let frame = 0; frame < film.settings.frames; frame++) {
  const list = film.at(frame);
  await artwork.prepare(assetsOf(list));
  replayer.paint(context, list);
  if (!ffmpeg) writeFileSync(join(output, `${frame}.png`), canvas.toBuffer('image/png'));
  else if (!ffmpeg.stdin.write(canvas.data())) await once(ffmpeg.stdin, 'drain');
  await setImmediate();
}
if (ffmpeg) {
  ffmpeg.stdin.end();
  [process.exitCode] = await once(ffmpeg, 'close');
}
