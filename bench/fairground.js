// Times a still of a 1,000×1,000 race course, and of the last frame of a one-hour marble run, against an empty scene.
// Each is a whole run of the command, so reading the file and seeking are included. Exits with 1 if a target is missed.
import { readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../dist/geometry/index.js';
import { appleseed, MACHINE, median, repo, scratch, seconds } from './measure.js';

const RUNS = 5;
const TARGET_SECONDS = 1;
const HOUR_FRAMES = 30 * 60 * 60;
const COURSE_SIDE = 1000;
const WALL_SHARE = 0.2;
/** Less than a marble takes to get through, so the machine is never at rest. */
const FRAMES_PER_DROP = 15;

/** Four random drivers with the fuel to go on for the whole hour. */
function raceCourse() {
  const random = new Random(1);
  const line = () => Array.from({ length: COURSE_SIDE }, () => (random.chance(WALL_SHARE) ? '#' : '.')).join('');
  const rows = Array.from({ length: COURSE_SIDE }, line);
  const middle = COURSE_SIDE / 2;
  rows[middle] = `${rows[middle].slice(0, middle)}A.B.C.D.${rows[middle].slice(middle + 8)}`;
  rows[0] = `*${rows[0].slice(1)}`;
  const cars = [...'ABCD'].map((name) => `<car name="${name}" driver="random"/>`).join('');
  return `<race fuel="100000"><map>\n${rows.join('\n')}\n</map>${cars}<start frame="0"/></race>`;
}

/** The fixture's machine, with marbles dropped into its two funnels by turns. */
function marbleRun() {
  const [machine] = /<marbles.*?(?=<drop)/s.exec(readFileSync(repo('fixtures/marbles.anim'), 'utf8'));
  const drops = Array.from(
    { length: HOUR_FRAMES / FRAMES_PER_DROP },
    (_, index) => `<drop frame="${index * FRAMES_PER_DROP}" tube="${index % 2 === 0 ? 'Hopper' : 'Side door'}"/>`,
  );
  return `${machine}${drops.join('\n')}</marbles>`;
}

const bodies = { 'empty scene': '', '1,000×1,000 race course': raceCourse(), 'one-hour marble run': marbleRun() };
const cases = Object.entries(bodies).map(([name, body], index) => {
  const scene = scratch(`${index}.anim`);
  writeFileSync(scene, `<anim version="1" numframes="${HOUR_FRAMES}" width="1280" height="720">${body}</anim>`);
  return { name, command: appleseed('render', scene, '--frame', HOUR_FRAMES - 1, '-o', `${scene}.png`), times: [] };
});
// By turns, so that a busy spell of the machine falls on all of them.
for (let run = 0; run < RUNS; run++) for (const { command, times } of cases) times.push(await seconds(command));
const [empty, ...others] = cases.map(({ name, times }) => ({ name, time: median(times) }));
console.log(`Frame ${HOUR_FRAMES - 1} as a PNG, median of ${RUNS}; ${MACHINE}`);
console.log(`${empty.name.padEnd(26)}${empty.time.toFixed(2)} s`);
for (const { name, time } of others) {
  const extra = time - empty.time;
  const verdict = extra < TARGET_SECONDS ? 'under' : 'MISSES';
  console.log(
    `${name.padEnd(26)}${time.toFixed(2)} s   ${extra.toFixed(2)} s more: ${verdict} the target of ${TARGET_SECONDS} s`,
  );
  if (extra >= TARGET_SECONDS) process.exitCode = 1;
}
