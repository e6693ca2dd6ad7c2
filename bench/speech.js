// Shows what reading a script costs when its speech is cached. Run: node bench/speech.js [lines]
// The first reading synthesizes every line, which takes some minutes for the longer script.
import { writeFileSync } from 'node:fs';
import { inspect } from '../dist/index.js';
import { MACHINE, RUNS, race, report, scratch } from './measure.js';

const LINES = Number(process.argv[2] ?? 200);
const FRUITS = ['apples', 'plums', 'pears', 'cherries'];

async function script(count) {
  const lines = Array.from(
    { length: count },
    (_, at) => `<say actor="${at % 2 ? 'Gus' : 'Mia'}">Look, we picked ${at + 2} ${FRUITS[at % 4]}!</say>`,
  );
  const scene = scratch(`${count}.anim`);
  writeFileSync(
    scene,
    `<anim version="1" width="1280" height="720">
      <actor name="Mia" rig="person" seed="7" x="400" y="670" voice="alto" pitch="1.3"/>
      <actor name="Gus" rig="person" seed="12" x="800" y="670" voice="baritone"/>
      <script>${lines.join('\n')}</script>
    </anim>`,
  );
  const read = async () => {
    const start = performance.now();
    await inspect(scene, { cacheDir: scratch('cache') });
    return (performance.now() - start) / 1000;
  };
  return { cold: await read(), read };
}

const [few, many] = [await script(LINES), await script(10 * LINES)];
const { short, long } = await race({ short: few.read, long: many.read });
console.log(`Reading a script, median of ${RUNS}; ${MACHINE}\n`);
console.log('| Script | Time | Target | |\n|---|---|---|---|');
report(`${LINES} lines, not cached`, few.cold, { unit: ' s' });
report(`${LINES} lines, cached`, short, { atMost: 1, unit: ' s' });
report('Ten times as many, against that', long / short, { atMost: 12 });
