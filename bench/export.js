// The speed and memory of export, as ratios from one run. docs/performance.md has the method.
// Usage: node bench/export.js [PART...]. Exits with 1 if a target is missed.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { SceneFile } from '../dist/index.js';
import { encodeRaw } from './contenders/x264.js';
import { appleseed, node, peakMegabytes, race, repo, report, run, scratch } from './measure.js';

const ORCHARD = { name: 'orchard.anim', file: repo('test/released/1/orchard.anim'), height: 1080 };
const COURSE = { name: 'course.anim', file: repo('bench/course.anim'), height: 600 };
const GROVE = { name: 'grove.anim', file: repo('fixtures/grove.anim'), height: 1080 };

const render = ({ file, height }, output, ...flags) =>
  appleseed('render', file, '--height', height, '-o', scratch(output), ...flags);
const plain = ({ file, height }, output) => node('bench/contenders/plain.js', file, height, scratch(output));
const bytesIn = (folder) => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

function variant(scene, name, change) {
  writeFileSync(scratch(name), change(readFileSync(scene.file, 'utf8')));
  return { ...scene, file: scratch(name) };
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

async function video(scene, targets = {}) {
  // The floor's frames are the PNGs, so no codec has smoothed them.
  const spec = JSON.parse((await run(render(scene, 'png/', '--json'))).stdout);
  const toYuv = 'scale=out_color_matrix=bt709:flags=area+accurate_rnd,format=yuv420p';
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-y',
    '-i',
    scratch('png/frame-%04d.png'),
    '-vf',
    toYuv,
    scratch('ready.yuv'),
  ]);
  const times = await race({
    appleseed: render(scene, 'ours.mp4', '--no-cache', '--encoder', 'ffmpeg'),
    plain: plain(scene, 'plain.mp4'),
    remotion: await remotion(scene, spec.frames),
    floor: ['ffmpeg', ...encodeRaw(scratch('ready.yuv'), 'yuv420p', spec, scratch('floor.mp4'))],
  });
  const name = `${scene.name} at ${spec.width}×${spec.height}`;
  for (const [contender, time] of Object.entries(times))
    report(`${name}: ${contender}`, spec.frames / time, { unit: ' fps', digits: 1 });
  report(`${name}, against Remotion`, times.remotion / times.appleseed, { atLeast: targets.remotion });
  report(`${name}, against the plain loop`, times.plain / times.appleseed, { atLeast: targets.plain });
  report(`${name}, as a share of the floor`, (100 * times.floor) / times.appleseed, {
    atLeast: targets.floor,
    unit: '%',
    digits: 0,
  });
  const ready = [
    '-f',
    'rawvideo',
    '-video_size',
    `${spec.width}x${spec.height}`,
    '-framerate',
    spec.fps,
    '-i',
    scratch('ready.yuv'),
  ];
  const { stderr } = spawnSync('ffmpeg', [
    '-i',
    scratch('ours.mp4'),
    ...ready,
    '-an',
    '-lavfi',
    'ssim',
    '-f',
    'null',
    '-',
  ]);
  report(`${name}, SSIM against the PNGs`, Number(/All:([\d.]+)/.exec(stderr)[1]), {
    atLeast: 0.99,
    unit: '',
    digits: 4,
  });
  for (const path of ['png', 'ready.yuv']) rmSync(scratch(path), { recursive: true });
}

async function png() {
  const times = await race({
    appleseed: render(GROVE, 'ours/'),
    plain: plain(GROVE, 'plain'),
    alone: render(GROVE, 'one/', '--jobs', 1),
    pair: render(GROVE, 'two/', '--jobs', 2),
  });
  report('PNGs of the grove, against a `toBuffer` loop', times.plain / times.appleseed, { atLeast: 3 });
  report('their size, against its', bytesIn(scratch('ours')) / bytesIn(scratch('plain')), { atMost: 1.5 });
  report('`--jobs 2` against `--jobs 1`', times.alone / times.pair, { atLeast: 1.8 });
}

/** The film with Sparty's arm keyed to `angle` at 15.5 s, and at rest a second before and after. */
async function withArmAt(angle) {
  const scene = await SceneFile.open(variant(ORCHARD, `arm-${angle}.anim`, (text) => text).file);
  for (const frame of [435, 465, 495])
    scene.setKeyframes(frame, { 'Sparty:Left Arm': { angle: frame === 465 ? angle : 0 } });
  await scene.save();
  return { ...ORCHARD, file: scene.path };
}

async function cache() {
  const timed = (scene) => async (round) =>
    (await run(render(scene, 'ours.mp4', '--cache-dir', scratch(`cache-${round}`)))).seconds;
  const [before, after] = [await withArmAt(0), await withArmAt(0.5)];
  const times = await race({ cold: timed(before), unchanged: timed(before), edited: timed(after) });
  report('re-render after changing one arm keyframe, against cold', times.cold / times.edited, { atLeast: 5 });
  report('re-render with no change, against cold', times.cold / times.unchanged, { atLeast: 15 });
}

async function memory() {
  const peak = (scene, jobs) => peakMegabytes(render(scene, 'ours.mp4', '--no-cache', '--jobs', jobs));
  for (const jobs of [1, 2]) {
    report(`peak memory for each job of \`--jobs ${jobs}\`, orchard.anim`, (await peak(ORCHARD, jobs)) / jobs, {
      atMost: 500,
      unit: ' MB',
      digits: 0,
    });
  }
  const long = variant(GROVE, 'long.anim', (text) => text.replace('numframes="8s"', 'numframes="80s"'));
  report('peak memory of the grove ten times as long', (await peak(long, 2)) / (await peak(GROVE, 2)), { atMost: 1.3 });
}

async function trees() {
  const tenfold = (tree) =>
    Array.from({ length: 10 }, (_, copy) => tree.replace('seed="', `seed="${copy + 1}0`)).join('');
  const forest = variant(GROVE, 'forest.anim', (text) => text.replace(/<tree .*\/>/g, tenfold));
  const short = (scene) => render(scene, 'ours.mp4', '--no-cache', '--frames', '0-119');
  const times = await race({ grove: short(GROVE), forest: short(forest) });
  report('time for 120 trees, against 12', times.forest / times.grove, { atMost: 11 });
}

const PARTS = {
  orchard: () => video(ORCHARD, { remotion: 5, plain: 1.5, floor: 60 }),
  course: () => video(COURSE),
  grove: () => video(GROVE),
  png,
  cache,
  memory,
  trees,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
const ffmpeg = /version (\S+)/.exec(execFileSync('ffmpeg', ['-version']))[1];
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}, ffmpeg ${ffmpeg}\n`);
console.log('| Measure | Result | Target | |\n|---|---|---|---|');
for (const name of asked) {
  console.error(name);
  await PARTS[name]();
}
