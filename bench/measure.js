// Running and timing other programs, for the benchmarks.
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { repo } from '../scripts/paths.js';

export const RUNS = 3;
const POLL_MS = 25;

export { repo };

const folder = mkdtempSync(join(tmpdir(), 'appleseed-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

export const scratch = (name) => join(folder, name);

export const node = (script, ...args) => [process.execPath, repo(script), ...args.map(String)];
export const appleseed = (...args) => node('bin/appleseed.js', ...args, '--quiet');

/** Runs a command to its end, from the start of its process. Resolves to its seconds and its stdout. */
export function run([program, ...args], onStart) {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
  });
  onStart?.(child);
  return new Promise((resolve, fail) => {
    child.on('error', fail).on('close', (code) => {
      if (code === 0) resolve({ seconds: (performance.now() - start) / 1000, stdout });
      else fail(new Error(`${program} ${args.join(' ')} exited with ${code}`));
    });
  });
}

export const seconds = async (command) => (await run(command)).seconds;

export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

export const MACHINE = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`;

/** Takes each contender in turn, round after round, so that a slow spell hits all alike. Gives each one's median. */
export async function race(contenders, rounds = RUNS) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      times[name].push(await (Array.isArray(contender) ? seconds(contender) : contender(round)));
    }
  }
  for (const [name, all] of Object.entries(times))
    console.error(`  ${name}: ${all.map((time) => time.toFixed(2)).join(', ')} s`);
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

/** The most memory that a command and all its descendants held at once, in MB of resident set. Linux only. */
export async function peakMegabytes(command) {
  let peak = 0;
  let timer;
  await run(command, ({ pid }) => {
    timer = setInterval(() => (peak = Math.max(peak, residentKilobytes(pid))), POLL_MS);
  }).finally(() => clearInterval(timer));
  return peak / 1024;
}

function residentKilobytes(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + residentKilobytes(child), own);
  } catch {
    // It ended between two reads.
    return 0;
  }
}

/** Prints a ratio beside its target, and makes the benchmark exit with 1 if it is missed. */
export function report(what, value, { atLeast = 0, atMost = Infinity, unit = '×', digits = 2 } = {}) {
  const isMet = value >= atLeast && value <= atMost;
  const target = atLeast ? `at least ${atLeast}${unit}` : atMost < Infinity ? `at most ${atMost}${unit}` : '';
  console.log(`| ${what} | ${value.toFixed(digits)}${unit} | ${target} | ${isMet ? '' : 'missed'} |`);
  if (!isMet) process.exitCode = 1;
}
