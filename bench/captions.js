// Times an hour's film that has 2,000 captions, one after another, against one that has a single caption throughout.
// Both show one caption at a time, so the difference is what it costs to read, shape and store each caption once.
import { writeFileSync } from 'node:fs';
import { appleseed, MACHINE, median, scratch, seconds } from './measure.js';

const RUNS = 3;
const HOUR_FRAMES = 30 * 60 * 60;

function film(count) {
  const length = HOUR_FRAMES / count;
  const caption = (_, at) => `<caption start="${at * length}" end="${(at + 1) * length}">Line number ${at}</caption>`;
  const file = scratch(`captions-${count}.anim`);
  const body = Array.from({ length: count }, caption).join('\n');
  writeFileSync(file, `<anim version="1" numframes="${HOUR_FRAMES}" width="640" height="360">${body}</anim>`);
  return file;
}

const films = [film(1), film(2000)];
const COMMANDS = {
  'snapshot --update': (file) => appleseed('snapshot', file, '--update'),
  snapshot: (file) => appleseed('snapshot', file),
  'render of a minute': (file) =>
    appleseed('render', file, '--frames', '0-60s', '--quality', 'draft', '--no-cache', '-o', `${file}.mp4`),
};

console.log(`One caption and 2,000, median of ${RUNS}; ${MACHINE}`);
for (const [name, commandFor] of Object.entries(COMMANDS)) {
  const times = films.map(() => []);
  // By turns, so that a busy spell of the machine falls on both.
  for (let run = 0; run < RUNS; run++)
    for (const [index, file] of films.entries()) times[index].push(await seconds(commandFor(file)));
  const [one, many] = times.map(median);
  console.log(`${name.padEnd(20)}${one.toFixed(2)} s   ${many.toFixed(2)} s   ${(many / one).toFixed(2)}×`);
}
