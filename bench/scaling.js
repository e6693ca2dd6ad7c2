// Shows that ten times the keyframes, actors or length cost about ten times as much. Run: node bench/scaling.js
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openProject } from '../dist/assets/index.js';
import { render } from '../dist/index.js';

/** 5,000 keyframes in all, which is more than a course file has. */
const USUAL = { keyframes: 100, actors: 10, frames: 100 };
const PARTS = ['Left Arm', 'Right Arm', 'Left Leg', 'Right Leg', 'Head Bottom'];
const FACTOR = 10;
const TRIES = 2;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');

/** Every part of every actor moves in every frame, so that no frame is a repeat. */
function sceneOf({ keyframes, actors, frames }) {
  const keys = times(keyframes, (key) => `<keyframe frame="${key * 10}" angle="${Math.sin(key).toFixed(4)}"/>`);
  const actor = (index) =>
    `<actor name="A${index}" rig="harold" x="${20 + ((index * 59) % 600)}" y="340" scale="0.5"/>` +
    PARTS.map((part) => `<channel name="A${index}:${part}">${keys}</channel>`).join('\n');
  return `<anim version="1" numframes="${frames}" width="640" height="360">${times(actors, actor)}</anim>`;
}

/** The processor time of this process, which other programs disturb little. It leaves out a render's workers. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function leastMilliseconds(work, clock) {
  let least = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const before = clock();
    await work();
    least = Math.min(least, clock() - before);
  }
  return least;
}

const folder = mkdtempSync(join(tmpdir(), 'appleseed-scaling-'));

async function measure(size) {
  const file = join(folder, 'scene.anim');
  writeFileSync(file, sceneOf(size));
  const options = { output: join(folder, 'out.mp4'), encoder: 'builtin', quality: 'draft', jobs: 1, cache: false };
  const { film } = await openProject(file);
  const pose = () => {
    for (let frame = 0; frame < size.frames; frame++) film.at(frame);
  };
  return [
    await leastMilliseconds(() => openProject(file), processorTime),
    await leastMilliseconds(pose, processorTime),
    await leastMilliseconds(() => render(file, options), Date.now),
  ];
}

try {
  // The first run also pays for loading and compiling.
  await measure(USUAL);
  const usual = await measure(USUAL);
  const print = (name, costs) => {
    const cells = costs.map((cost, step) => `${Math.round(cost)} ms (${(cost / usual[step]).toFixed(1)}×)`);
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  };
  console.log('| Scene | Reading, CPU | Posing every frame, CPU | Whole MP4, elapsed |\n|---|---|---|---|');
  print(`${USUAL.actors} actors, ${USUAL.keyframes} keyframes a channel, ${USUAL.frames} frames`, usual);
  for (const [what, count] of Object.entries(USUAL)) {
    print(`${FACTOR} times the ${what}`, await measure({ ...USUAL, [what]: count * FACTOR }));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
