// Shows that ten times the keyframes, actors or length cost about ten times as much. Run: node bench/scaling.js
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect, render } from '../dist/index.js';

/** 5,000 keyframes in all, which is more than a course file has. */
const USUAL = { keyframes: 100, actors: 10, frames: 100 };
const PARTS = ['Left Arm', 'Right Arm', 'Left Leg', 'Right Leg', 'Head Bottom'];
const FACTOR = 10;
const TRIES = 3;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');

/** Every part of every actor moves in every frame, so that no frame is a repeat. */
function sceneOf({ keyframes, actors, frames }) {
  const keys = times(keyframes, (key) => `<keyframe frame="${key * 10}" angle="${Math.sin(key).toFixed(4)}"/>`);
  const actor = (index) =>
    `<actor name="A${index}" rig="harold" x="${20 + ((index * 59) % 600)}" y="340" scale="0.5"/>` +
    PARTS.map((part) => `<channel name="A${index}:${part}">${keys}</channel>`).join('\n');
  return `<anim version="1" numframes="${frames}" width="640" height="360">${times(actors, actor)}</anim>`;
}

/** The processor time of this process and its worker threads, which other programs disturb little. */
async function leastMilliseconds(work, tries) {
  let least = Infinity;
  for (let attempt = 0; attempt < tries; attempt++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

const folder = mkdtempSync(join(tmpdir(), 'appleseed-scaling-'));

async function measure(size) {
  const file = join(folder, 'scene.anim');
  writeFileSync(file, sceneOf(size));
  const options = { output: join(folder, 'out.mp4'), encoder: 'builtin', quality: 'draft', jobs: 1, cache: false };
  return {
    read: await leastMilliseconds(() => inspect(file), TRIES),
    render: await leastMilliseconds(() => render(file, options), 1),
  };
}

try {
  // The first run also pays for loading and compiling.
  await measure(USUAL);
  const usual = await measure(USUAL);
  const cell = (cost, step) => `${Math.round(cost[step])} ms (${(cost[step] / usual[step]).toFixed(1)}×)`;
  console.log('| Scene | Read | Render |\n|---|---|---|');
  const name = `${USUAL.actors} actors, ${USUAL.keyframes} keyframes a channel, ${USUAL.frames} frames`;
  console.log(`| ${name} | ${cell(usual, 'read')} | ${cell(usual, 'render')} |`);
  for (const [what, count] of Object.entries(USUAL)) {
    const cost = await measure({ ...USUAL, [what]: count * FACTOR });
    console.log(`| ${FACTOR} times the ${what} | ${cell(cost, 'read')} | ${cell(cost, 'render')} |`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
