// Shows that a film pays for the part of a sound that it plays, and not for the file. Run: node bench/sound.js
import { writeFileSync } from 'node:fs';
import { appleseed, MACHINE, RUNS, race, report, run, scratch } from './measure.js';

const MINUTES = 20;
const ffmpeg = (...args) => run(['ffmpeg', '-v', 'error', ...args.map(String)]);

// The long file repeats the packets of a minute, since encoding all of it would take longer than the benchmark.
const noise = (seconds) => [
  '-f',
  'lavfi',
  '-i',
  `anoisesrc=d=${seconds}:c=pink:r=44100:seed=1`,
  '-ac',
  2,
  '-b:a',
  '128k',
];
await ffmpeg(...noise(1), scratch('short.mp3'));
await ffmpeg(...noise(60), scratch('minute.mp3'));
await ffmpeg('-stream_loop', MINUTES - 1, '-i', scratch('minute.mp3'), '-c', 'copy', scratch('long.mp3'));

function film(name, attributes) {
  const scene = scratch(`${name}.anim`);
  writeFileSync(scene, `<anim version="1" numframes="1s" width="640" height="360"><audio ${attributes}/></anim>`);
  // A cache of its own for each run, so that hashing the file is counted and nothing is found.
  return async (round) => {
    const cache = scratch(`${name}-${round}`);
    return (await run(appleseed('render', scene, '--cache-dir', cache, '-o', scratch(`${name}.mp4`)))).seconds;
  };
}

const { short, long, late } = await race({
  short: film('short', 'src="short.mp3"'),
  long: film('long', 'src="long.mp3"'),
  late: film('late', `src="long.mp3" offset="${(MINUTES - 1) * 60}s"`),
});
console.log(`A film of 1 s, median of ${RUNS}; with an MP3 of 1 s it takes ${short.toFixed(2)} s; ${MACHINE}\n`);
console.log('| Against that | Time | Target | |\n|---|---|---|---|');
report(`An MP3 of ${MINUTES} minutes`, long / short, { atMost: 2 });
report('The same, from its last minute', late / short);
