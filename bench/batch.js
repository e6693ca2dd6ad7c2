// Times a table of names against one command for each, and measures memory at two lengths of table. Every run starts
// with an empty cache, which the commands of one run share, as the rows do. Arguments: the rows, and the rows of the
// long table.
import { rmSync, writeFileSync } from 'node:fs';
import { appleseed, MACHINE, peakMegabytes, race, repo, report, scratch, seconds } from './measure.js';

const [few = 30, many = 300] = process.argv.slice(2).map(Number);
const namesOf = (count) => Array.from({ length: count }, (_, index) => `Guest number ${index + 1}`);

const render = (...flags) =>
  appleseed(
    'render',
    repo('fixtures/greeting.anim'),
    '--cache-dir',
    scratch('cache'),
    '-o',
    scratch('out/{who}.mp4'),
    ...flags,
  );

function startAfresh() {
  for (const folder of ['cache', 'out']) rmSync(scratch(folder), { recursive: true, force: true });
}

function batchOf(count) {
  startAfresh();
  writeFileSync(scratch('names.csv'), ['who', ...namesOf(count)].join('\n'));
  return render('--data', scratch('names.csv'));
}

console.log(`fixtures/greeting.anim; ${MACHINE}`);
const { batch, commands } = await race({
  batch: () => seconds(batchOf(few)),
  async commands() {
    startAfresh();
    let total = 0;
    for (const name of namesOf(few)) total += await seconds(render('--set', `who=${name}`));
    return total;
  },
});
const [short, long] = [await peakMegabytes(batchOf(few)), await peakMegabytes(batchOf(many))];
console.log('| What | Measured | Target | |\n|---|---|---|---|');
report(`${few} rows (${batch.toFixed(1)} s) against ${few} commands (${commands.toFixed(1)} s)`, batch / commands, {
  atMost: 0.6,
});
report(`Memory for ${many} rows (${long.toFixed(0)} MB) against ${few} (${short.toFixed(0)} MB)`, long / short, {
  atMost: 1.15,
});
