// The memory that a slideshow of 40 photos of 4000×3000 takes, each drifting and fading into the next. It needs ffmpeg
// and Linux. Exits with 1 if a target is missed.
import { writeFileSync } from 'node:fs';
import { appleseed, MACHINE, peakMegabytes, report, run, scratch } from './measure.js';

const PHOTOS = 40;
/** Frames. */
const [SHOWN, FADE] = [8, 4];

// Noise makes each about 2 MB, as a camera's are.
const source = ['-f', 'lavfi', '-i', 'testsrc2=size=4000x3000:rate=1,noise=alls=12:allf=t'];
await run(['ffmpeg', '-v', 'error', ...source, '-frames:v', String(PHOTOS), '-q:v', '5', scratch('%d.jpg')]);

const keys = (name, ...pairs) =>
  `<channel name="${name}">${pairs.map(([frame, value]) => `<keyframe frame="${frame}" value="${value}"/>`).join('')}</channel>`;
const slides = Array.from({ length: PHOTOS }, (_, index) => {
  const [name, start, end] = [`Photo ${index + 1}`, index * SHOWN, (index + 1) * SHOWN + FADE];
  return [
    `<backdrop name="${name}" image="${index + 1}.jpg"/>`,
    keys(`${name}:opacity`, [start, 0], [start + FADE, 1], [end, 1], [end + 1, 0]),
    keys(`${name}:scale`, [start, 1], [end, 1.1]),
  ].join('');
});
const scene = scratch('slides.anim');
writeFileSync(
  scene,
  `<anim version="1" numframes="${PHOTOS * SHOWN}" width="1920" height="1080">${slides.join('\n')}</anim>`,
);

const megabytes = { unit: ' MB', digits: 0 };
const video = (jobs) => appleseed('render', scene, '--no-cache', '--jobs', jobs, '-o', scratch('slides.mp4'));
console.log(`${MACHINE}\n\n| Peak memory, encoders included | Measured | Target | |\n|---|---|---|---|`);
report('check', await peakMegabytes(appleseed('check', scene)), megabytes);
for (const jobs of [1, 2]) {
  report(`1080p MP4 with ${jobs} of --jobs, a job`, (await peakMegabytes(video(jobs))) / jobs, {
    ...megabytes,
    atMost: 600,
  });
}
