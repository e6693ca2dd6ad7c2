// Times a snapshot check of all the frames of test/released/1/orchard.anim against a cold render of it to MP4, both
// with their default settings. Each is a whole run of the command. Exits with 1 if the target is missed.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { appleseed, MACHINE, median, repo, run, scratch } from './measure.js';

const TARGET_RATIO = 8;
// More than the other benchmarks take: a check is short, so one busy second moves it by a third.
const RUNS = 7;

async function time(command, ...flags) {
  const { seconds, stdout } = await run(appleseed(command, repo('test/released/1/orchard.anim'), ...flags, '--json'));
  return { seconds, result: JSON.parse(stdout) };
}

const baseline = ['--dir', scratch('baselines'), '--no-report'];
await time('snapshot', ...baseline, '--update');
const [checks, renders] = [[], []];
// By turns, so that a busy spell of the machine falls on both.
for (let turn = 0; turn < RUNS; turn++) {
  checks.push(await time('snapshot', ...baseline));
  renders.push(await time('render', '--no-cache', '-o', scratch('orchard.mp4')));
}
const [{ frames, pictures, baseline: stored }] = checks[0].result.files;
const kilobytes = Math.round(statSync(join(stored, 'manifest.json')).size / 1000);
const [render, check] = [renders, checks].map((runs) => median(runs.map(({ seconds }) => seconds)));
const ratio = render / check;
console.log(`orchard.anim, ${frames} frames, median of ${RUNS}; ${MACHINE}`);
console.log(`cold render     ${render.toFixed(2)} s   MP4, by the ${renders[0].result.encoder} encoder`);
console.log(`snapshot check  ${check.toFixed(2)} s   ${pictures.length} pictures, and a manifest of ${kilobytes} kB`);
console.log(
  `${ratio.toFixed(1)} times as fast: ${ratio >= TARGET_RATIO ? 'meets' : 'MISSES'} the target of ${TARGET_RATIO}`,
);
if (ratio < TARGET_RATIO) process.exitCode = 1;
