// Measures the built-in GIF against ffmpeg's: its size, and how near its pixels are to the PNGs of the same frames.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { appleseed, MACHINE, repo, report, run, scratch } from './measure.js';

const CLIPS = {
  orchard: ['test/released/1/orchard.anim', '600-659'],
  marbles: ['fixtures/marbles.anim', '60-119'],
};

const pixelsOf = (...input) =>
  execFileSync(
    'ffmpeg',
    ['-v', 'error', ...input, '-vsync', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'],
    {
      maxBuffer: 2 ** 30,
    },
  );

console.log(`60 frames, 480 px wide; ${MACHINE}\n| What | Measured | Target | |\n|---|---|---|---|`);
for (const [name, [scene, frames]] of Object.entries(CLIPS)) {
  const render = (...flags) =>
    run(appleseed('render', repo(scene), '--frames', frames, '--width', 480, '--no-cache', ...flags));
  await render('-o', scratch(`${name}/%d.png`));
  const truth = pixelsOf('-start_number', frames.split('-')[0], '-i', scratch(`${name}/%d.png`));
  const measure = async (encoder) => {
    const file = scratch(`${name}-${encoder}.gif`);
    await render('--encoder', encoder, '-o', file);
    const error = pixelsOf('-i', file).reduce((sum, level, at) => sum + (level - truth[at]) ** 2, 0) / truth.length;
    return { kilobytes: Math.round(statSync(file).size / 1000), psnr: 10 * Math.log10(255 ** 2 / error) };
  };
  const [ours, theirs] = [await measure('builtin'), await measure('ffmpeg')];
  report(`${name}: ${ours.kilobytes} kB against ${theirs.kilobytes}`, ours.kilobytes / theirs.kilobytes, {
    atMost: 1.1,
  });
  report(`${name}: a PSNR of ${ours.psnr.toFixed(1)} dB against ${theirs.psnr.toFixed(1)}`, ours.psnr / theirs.psnr, {
    atLeast: 1,
  });
}
