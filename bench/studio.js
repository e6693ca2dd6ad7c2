// How fast the studio answers, in headless Chromium without a GPU. Usage: node bench/studio.js [scene.anim]
// Exits with 1 if a target is missed.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from '../dist/index.js';
import { launchChromium, startStudio } from '../test/studio/launch.js';

const SEEKS = 60;
const EDITS = 8;
const RELOAD_TARGET_MS = 500;
const PLAY_SECONDS = 3;
/** Time for the page to paint its thumbnails and rasterize the scene's images, as it does while a user first looks at it. */
const SETTLE_MS = 5000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const original = process.argv[2] ?? fileURLToPath(new URL('../test/released/1/orchard.anim', import.meta.url));
const { frames, fps } = await inspect(original);
const folder = mkdtempSync(join(tmpdir(), 'appleseed-bench-'));
const scene = join(folder, basename(original));
cpSync(dirname(original), folder, { recursive: true });

const studio = await startStudio(folder, [scene]);
const browser = await launchChromium();
try {
  for (const viewport of WINDOWS) {
    const page = await browser.newPage({ viewport });
    await page.goto(studio.url);
    await page.getByRole('img', { name: 'The movie' }).waitFor();
    await page.waitForTimeout(SETTLE_MS);
    console.log(`${basename(original)} in a ${viewport.width}x${viewport.height} window`);
    report('seek', await timeSeeks(page), 2000 / fps);
    console.log(`  playing: ${(await paintRate(page)).toFixed(1)} of ${fps} frames a second`);
    report('edit on disk', await timeEdits(page), RELOAD_TARGET_MS);
    await page.close();
  }
} finally {
  await browser.close();
  await studio.stop();
  rmSync(folder, { recursive: true });
}

function report(label, times, target) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  const verdict =
    worst <= target ? 'met' : `MISSED by ${times.filter((time) => time > target).length} of ${times.length}`;
  console.log(
    `  ${label}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms; target ${target.toFixed(0)} ms ${verdict}`,
  );
  if (worst > target) process.exitCode = 1;
}

/** From Enter in the frame field until the canvas has its pixels, to frames that jump all over the movie. */
async function timeSeeks(page) {
  const times = [];
  for (let index = 1; index <= SEEKS; index++) {
    const seek = async (frame) => {
      const field = document.querySelector('input[aria-label="Frame"]');
      const clock = document.querySelector('.clock');
      const before = clock.textContent;
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      field.value = frame;
      field.dispatchEvent(new Event('input'));
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      await Promise.resolve();
      const canvas = document.querySelector('.mount canvas');
      while (canvas.ariaBusy === 'true') await new Promise((resolve) => setTimeout(resolve));
      // A canvas only notes what is drawn on it, until somebody wants the pixels.
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
      if (clock.textContent === before) throw new Error(`the page had not reached frame ${frame} when it was timed`);
      return performance.now() - start;
    };
    times.push(await page.evaluate(seek, Math.floor(((index * GOLDEN_RATIO) % 1) * frames)));
  }
  return times;
}

/** Distinct frames shown in a second, two thirds of the way through the movie. */
async function paintRate(page) {
  const field = page.getByRole('textbox', { name: 'Frame', exact: true });
  await field.fill(`${Math.floor((frames * 2) / 3)}`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const count = async (input, seconds) => {
    const seen = new Set();
    const end = performance.now() + seconds * 1000;
    while ((await new Promise(requestAnimationFrame)) < end) seen.add(input.value);
    return (seen.size - 1) / seconds;
  };
  const rate = await field.evaluate(count, PLAY_SECONDS);
  await page.keyboard.press('ArrowLeft');
  return rate;
}

/** From writing the file until the canvas shows it: each edit covers the picture with one colour. */
async function timeEdits(page) {
  const text = readFileSync(original, 'utf8');
  const times = [];
  for (let index = 1; index <= EDITS; index++) {
    const red = index * 20;
    const cover = `<part name="All" points="0,0 9000,0 0,9000" fill="rgb(${red},0,0)"/>`;
    const shown = page.waitForFunction(
      (wanted) =>
        `${document.querySelector('.mount canvas').getContext('2d').getImageData(1, 1, 1, 1).data}` === wanted,
      `${red},0,0,255`,
    );
    const start = performance.now();
    writeFileSync(
      scene,
      text.replace('</anim>', `<actor name="Cover" parallax="0" order="1000">${cover}</actor></anim>`),
    );
    await shown;
    times.push(performance.now() - start);
  }
  writeFileSync(scene, text);
  return times;
}
