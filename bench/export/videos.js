// A cold render of an MP4, against release 1.0, x264 alone, the built-in encoder, a plain loop and Remotion.
import { execSync, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { openProject } from '../../dist/assets/index.js';
import { planFrames } from '../../dist/export/frame-plan.js';
import { displayTreesOf, renderSettingsOf } from '../../dist/export/render-settings.js';
import { segmentsOf } from '../../dist/export/segments.js';
import { Rasterizer, YuvFrame } from '../../dist/render/index.js';
import { release } from '../contenders/release.js';
import { encodeRaw } from '../contenders/x264.js';
import { node, race, repo, report, run, scratch } from '../measure.js';
import { plain, render, renderFlags } from './scenes.js';

const READY = scratch('ready.yuv');
const FPS = { unit: ' fps', digits: 1 };
const SSIM = { atLeast: 0.99, unit: '', digits: 4 };

const cold = (scene, encoder) => render(scene, `${encoder}.mp4`, '--no-cache', '--encoder', encoder);
const bytesOf = (name) => statSync(scratch(name)).size;

/** Writes every frame as the encoder is given it, so that no codec has smoothed it. */
async function writeFrames({ file, height }) {
  const { film, artwork } = await openProject(file);
  const { rate, fps, frames } = film.settings;
  const settings = renderSettingsOf(film.settings, { height }, rate, false);
  const { view } = settings;
  const [treeOf, rasterizer, picture] = [
    displayTreesOf(film, settings),
    new Rasterizer(artwork, view),
    new YuvFrame(view),
  ];
  for (let frame = 0; frame < frames; frame++) {
    for (const patch of await rasterizer.paint(treeOf(frame))) picture.apply(patch);
    appendFileSync(READY, picture.bytes);
    await setImmediate();
  }
  const size = { width: view.width + (view.width % 2), height: view.height + (view.height % 2) };
  const segments = segmentsOf(film, planFrames(film.settings, {}, rate), { format: 'mp4', ...size });
  return { ...size, fps, frames, keyInterval: Math.max(...segments.map(({ length }) => length)) };
}

function ssimOf(name, { width, height, fps }) {
  const ready = ['-f', 'rawvideo', '-video_size', `${width}x${height}`, '-framerate', fps, '-i', READY];
  const { stderr } = spawnSync('ffmpeg', ['-i', scratch(name), ...ready, ...'-an -lavfi ssim -f null -'.split(' ')]);
  return Number(/All:([\d.]+)/.exec(stderr)[1]);
}

/** Release 1.0 and the built-in encoder take part if they have a target. */
export async function video(scene, targets, rounds) {
  const spec = await writeFrames(scene);
  const contenders = {
    appleseed: cold(scene, 'ffmpeg'),
    'x264 alone': ['ffmpeg', ...encodeRaw(READY, 'yuv420p', spec, scratch('floor.mp4'))],
  };
  if (targets.release)
    contenders['release 1.0'] = release(...renderFlags(scene, 'release.mp4'), '--no-cache', '--encoder', 'ffmpeg');
  if (targets.builtin) contenders['built-in encoder'] = cold(scene, 'builtin');
  const times = await race(contenders, rounds);
  const row = (what, value, target) => report(`${scene.name}, ${spec.width}×${spec.height}: ${what}`, value, target);
  for (const [contender, time] of Object.entries(times)) row(contender, spec.frames / time, FPS);
  const share = (100 * times['x264 alone']) / times.appleseed;
  row('share of x264 alone', share, { atLeast: targets.share, unit: '%', digits: 0 });
  row('size', bytesOf('ffmpeg.mp4') / 1e6, { unit: ' MB' });
  row('SSIM', ssimOf('ffmpeg.mp4', spec), SSIM);
  if (targets.release) {
    row('speed against release 1.0', times['release 1.0'] / times.appleseed, { atLeast: targets.release });
    row('size against release 1.0', bytesOf('ffmpeg.mp4') / bytesOf('release.mp4'), { atMost: 1 });
  }
  if (targets.builtin) {
    row("built-in size against ffmpeg's", bytesOf('builtin.mp4') / bytesOf('ffmpeg.mp4'), { atMost: targets.builtin });
    row('built-in SSIM', ssimOf('builtin.mp4', spec), SSIM);
  }
  rmSync(READY);
}

export async function rivals(scene, targets, rounds) {
  const { frames } = (await openProject(scene.file)).film.settings;
  const times = await race(
    {
      appleseed: cold(scene, 'ffmpeg'),
      'plain loop': plain(scene, 'plain.mp4'),
      Remotion: await remotion(scene, frames),
    },
    rounds,
  );
  for (const [contender, time] of Object.entries(times)) report(`${scene.name}: ${contender}`, frames / time, FPS);
  report(`${scene.name}: speed against Remotion`, times.Remotion / times.appleseed, { atLeast: targets.remotion });
  report(`${scene.name}: speed against the plain loop`, times['plain loop'] / times.appleseed, {
    atLeast: targets.plain,
  });
}

/** Remotion at whichever number of tabs was fastest on the scene's last 90 frames. It allows one for each core. */
async function remotion({ file, height }, frames) {
  // Not `npm ci`, which refuses the lockfile because it lacks rspack's binaries for some platforms.
  if (!existsSync(repo('bench/remotion/node_modules')))
    execSync('npm install --no-save', { cwd: repo('bench/remotion'), stdio: ['ignore', 'ignore', 'inherit'] });
  const time = async (...rest) =>
    Number(
      (await run(node('bench/remotion/render.js', file, height, scratch('remotion.mp4'), ...rest))).stdout
        .trim()
        .split('\n')
        .at(-1),
    );
  const cores = availableParallelism();
  const trials = [];
  for (const tabs of new Set([Math.ceil(cores / 4), Math.ceil(cores / 2), cores])) {
    trials.push({ tabs, seconds: await time(tabs, `${frames - 90}-${frames - 1}`) });
  }
  const [{ tabs }] = trials.sort((one, other) => one.seconds - other.seconds);
  console.error(`  Remotion is fastest with ${tabs} tabs`);
  return () => time(tabs);
}
