// Times a snapshot check of all the frames of fixtures/orchard.anim against a cold render of it to MP4, both with their
// default settings. Each is a whole run of the command. Exits with 1 if the target is missed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const RUNS = 3;
const TARGET_RATIO = 8;
const SCENE = inRepository('fixtures/orchard.anim');

function run(command, ...flags) {
  const start = performance.now();
  const output = execFileSync(process.execPath, [
    inRepository('bin/appleseed.js'),
    command,
    SCENE,
    ...flags,
    '--json',
    '--quiet',
  ]);
  return { seconds: (performance.now() - start) / 1000, result: JSON.parse(output) };
}

const median = (runs) =>
  runs.map(({ seconds }) => seconds).sort((one, other) => one - other)[Math.floor(runs.length / 2)];

const folder = mkdtempSync(join(tmpdir(), 'appleseed-bench-'));
try {
  const baseline = ['--dir', folder, '--no-report'];
  run('snapshot', ...baseline, '--update');
  const [checks, renders] = [[], []];
  // By turns, so that a busy spell of the machine falls on both.
  for (let turn = 0; turn < RUNS; turn++) {
    checks.push(run('snapshot', ...baseline));
    renders.push(run('render', '--no-cache', '-o', join(folder, 'orchard.mp4')));
  }
  const [{ frames, pictures, baseline: stored }] = checks[0].result.files;
  const kilobytes = Math.round(statSync(join(stored, 'manifest.json')).size / 1000);
  const ratio = median(renders) / median(checks);
  console.log(
    `orchard.anim, ${frames} frames, median of ${RUNS}; Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  console.log(`cold render     ${median(renders).toFixed(2)} s   MP4, by the ${renders[0].result.encoder} encoder`);
  console.log(
    `snapshot check  ${median(checks).toFixed(2)} s   ${pictures.length} pictures, and a manifest of ${kilobytes} kB`,
  );
  console.log(
    `${ratio.toFixed(1)} times as fast: ${ratio >= TARGET_RATIO ? 'meets' : 'MISSES'} the target of ${TARGET_RATIO}`,
  );
  if (ratio < TARGET_RATIO) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
