// The speed and memory of export, as ratios from one run. docs/performance.md has the method.
// Usage: node bench/export.js [--rounds N] [PART... | all] [COURSE-FILE.anim...]. Exits with 1 if a target is missed.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { release } from './contenders/release.js';
import { armEdit, shotEdit } from './export/edits.js';
import { courseFile, EXPLAINER, FILM, GROVE, plain, render, variant, WINDFALL } from './export/scenes.js';
import { rivals, video } from './export/videos.js';
import { appleseed, MACHINE, peakMegabytes, race, repo, report, scratch } from './measure.js';

const { values, positionals } = parseArgs({ options: { rounds: { type: 'string' } }, allowPositionals: true });
const rounds = Number(values.rounds ?? 1);
const isFile = (name) => name.endsWith('.anim');
const courseFiles = positionals.some(isFile) ? positionals.filter(isFile) : [repo('bench/course.anim')];

/** Speed against release 1.0, the share of x264 alone in percent, and the built-in encoder's size against ffmpeg's. */
const OLD_SCENES = { release: 1.4, share: 70, builtin: 1.7 };
const NEW_SCENES = { share: 60 };
/** A still is quick, and its time wanders most. */
const STILL_ROUNDS = 9;

const bytesIn = (folder) => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
const peak = (scene, jobs) => peakMegabytes(render(scene, 'ours.mp4', '--no-cache', '--jobs', jobs));

async function memory(jobs) {
  const perJob = (await peak(WINDFALL, jobs)) / jobs;
  report(`peak memory for each job of \`--jobs ${jobs}\`, ${WINDFALL.name}`, perJob, {
    atMost: 400,
    unit: ' MB',
    digits: 0,
  });
}

/** What runs when no part is named. */
const EVERYDAY = {
  windfall: () => video(WINDFALL, OLD_SCENES, rounds),
  async course() {
    for (const file of courseFiles) await video(courseFile(file), OLD_SCENES, rounds);
  },
  edit: () => armEdit({ edit: 8, unchanged: 15 }, rounds),
  shots: () => shotEdit({ grown: 5 }, rounds),
  async tree() {
    const flags = [...'tree --seed 42 --frame 300 --wind 1 -o'.split(' '), scratch('tree.png')];
    const times = await race({ appleseed: appleseed(...flags), release: release(...flags) }, STILL_ROUNDS * rounds);
    report('`appleseed tree`, speed against release 1.0', times.release / times.appleseed, { atLeast: 1 });
  },
};

const PARTS = {
  ...EVERYDAY,
  film: () => video(FILM, NEW_SCENES, rounds),
  explainer: () => video(EXPLAINER, NEW_SCENES, rounds),
  memory: () => memory(1),
  async jobs() {
    const times = await race(
      { alone: render(GROVE, 'one/', '--jobs', 1), pair: render(GROVE, 'two/', '--jobs', 2) },
      rounds,
    );
    report('PNGs of the grove, `--jobs 2` against `--jobs 1`', times.alone / times.pair, { atLeast: 1.8 });
  },
  rivals: () => rivals(WINDFALL, { remotion: 7, plain: 1.5 }, rounds),
  grove: () => video(GROVE, {}, rounds),
  async png() {
    const times = await race({ appleseed: render(GROVE, 'ours/'), plain: plain(GROVE, 'plain') }, rounds);
    report('PNGs of the grove, against a `toBuffer` loop', times.plain / times.appleseed, { atLeast: 3 });
    report('their size, against its', bytesIn(scratch('ours')) / bytesIn(scratch('plain')), { atMost: 1.5 });
  },
  pair: () => memory(2),
  async length() {
    const long = variant(GROVE, 'long.anim', (text) => text.replace('numframes="8s"', 'numframes="80s"'));
    report('peak memory of the grove ten times as long', (await peak(long, 2)) / (await peak(GROVE, 2)), {
      atMost: 1.3,
    });
  },
  async forest() {
    const tenfold = (tree) =>
      Array.from({ length: 10 }, (_, copy) => tree.replace('seed="', `seed="${copy + 1}0`)).join('');
    const forest = variant(GROVE, 'forest.anim', (text) => text.replace(/<tree .*\/>/g, tenfold));
    const short = (scene) => render(scene, 'ours.mp4', '--no-cache', '--frames', '0-119');
    const times = await race({ grove: short(GROVE), forest: short(forest) }, rounds);
    report('time for 120 trees, against 12', times.forest / times.grove, { atMost: 11 });
  },
};

const named = positionals.filter((name) => !isFile(name));
const asked = named.includes('all') ? Object.keys(PARTS) : named.length > 0 ? named : Object.keys(EVERYDAY);
if (!asked.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}, or all`);
if (!(Number.isInteger(rounds) && rounds > 0)) throw new Error('--rounds takes a whole number, such as 3');
const ffmpeg = /version (\S+)/.exec(execFileSync('ffmpeg', ['-version']))[1];
console.log(`${MACHINE}, ffmpeg ${ffmpeg}\n\n| Measure | Result | Target | |\n|---|---|---|---|`);
for (const name of asked) {
  console.error(name);
  await PARTS[name]();
}
console.error(`${(process.uptime() / 60).toFixed(1)} minutes in all`);
