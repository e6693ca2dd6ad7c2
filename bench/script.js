// Shows what reading a script of every kind of step costs, when its speech is cached. Run: node bench/script.js [steps]
// It counts the processor's time, so a busy machine hardly changes it.
import { writeFileSync } from 'node:fs';
import { inspect } from '../dist/index.js';
import { MACHINE, RUNS, race, report, scratch } from './measure.js';

const STEPS = Number(process.argv[2] ?? 200);

/** Twenty steps, which leave the stage as they found it, but for one more tree and one more fruit in the basket. */
const round = (count) => `
  <say actor="Mia" to="Gus" mood="glad">Look, they're ripe!</say>
  <point actor="Mia" at="Tree ${count}"/>
  <together><pick actor="Mia" from="Tree ${count}" as="Apple ${count}"/><camera on="Mia"/></together>
  <together><give actor="Mia" what="Apple ${count}" to="Gus"/><camera on="Mia, Gus"/></together>
  <say actor="Gus" show="bubble">Why, thank you.</say>
  <put actor="Gus" what="Apple ${count}" at="Basket"/>
  <take actor="Mia" what="Can"/>
  <together><run actor="Mia" to="200,680"/><look actor="Gus" at="Mia"/></together>
  <put actor="Mia" what="Can" at="${count % 2 ? 120 : 320},650"/>
  <feel actor="Gus" mood="amazed"/>
  <jump actor="Mia" to="400,660"/>
  <audio src="pop"/>
  <walk actor="Gus" to="Mia"/>
  <reach actor="Gus" to="Mia:Head"/>
  <play actor="Mia" clip="cheer"/>
  <animate channel="wind" value="${count % 2}"/>
  <harvest actor="Gus" tree="Tree ${count}"/>`;

async function script(steps) {
  const counts = Array.from({ length: steps / 20 }, (_, count) => count);
  const scene = scratch(`${steps}.anim`);
  writeFileSync(
    scene,
    `<anim version="1" width="1280" height="720">
      <backdrop image="orchard"/>
      ${counts.map((count) => `<tree name="Tree ${count}" x="900" y="650" scale="0.6" start="-300"/>`).join('')}
      <basket name="Basket" x="1100" y="680"/>
      <prop name="Can" image="watering-can" x="120" y="650" scale="0.5"/>
      <actor name="Mia" rig="person" seed="7" age="child" x="400" y="670" voice="alto" pitch="1.3"/>
      <actor name="Gus" rig="person" seed="12" x="700" y="670" voice="baritone"/>
      <script>${counts.map(round).join('')}</script>
    </anim>`,
  );
  const read = async () => {
    const before = process.cpuUsage();
    const found = await inspect(scene, { cacheDir: scratch('cache') });
    const { user, system } = process.cpuUsage(before);
    if (found.steps.length !== steps || found.warnings.length > 0)
      throw new Error(`${found.steps.length} steps were read, with ${JSON.stringify(found.warnings)}`);
    return (user + system) / 1e6;
  };
  await read();
  return read;
}

const { short, long } = await race({ short: await script(STEPS), long: await script(10 * STEPS) });
console.log(`Reading a script, median of ${RUNS}; ${MACHINE}\n`);
console.log('| Script | Time | Target | |\n|---|---|---|---|');
report(`${STEPS} steps`, short, { atMost: 1, unit: ' s' });
report('Ten times as many, against that', long / short, { atMost: 12 });
