// Writes docs/pictures/snapshot-report.png: the report on an edited film. It needs a build and Chromium.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SceneFile, snapshot } from '../dist/index.js';
import { launchChromium } from '../test/studio/launch.js';
import { repo } from './paths.js';

const SCENES = ['orchard.anim', 'starter.anim'];
const WIDTH = 1200;

/** Returns the path of the page. */
async function failSnapshots() {
  await snapshot(SCENES, { dir: 'baselines', frames: [299, 597, 756], scale: 0.5, update: true });
  const film = await SceneFile.open('orchard.anim');
  film.set('Orange Tree', { harvest: 570 });
  film.setKeyframes(250, { 'Harold:Left Arm': { angle: '90deg' } });
  film.setKeyframes(500, { 'Sparty:Says:text': { text: 'Grow!' } });
  await film.save();
  return (await snapshot(SCENES, { dir: 'baselines' })).report;
}

const folder = mkdtempSync(join(tmpdir(), 'appleseed-'));
const browser = await launchChromium();
try {
  cpSync(repo('test/released/1/orchard.anim'), join(folder, 'orchard.anim'));
  cpSync(repo('test/support/starter.anim'), join(folder, 'starter.anim'));
  // The page shows the scenes' paths as they were given.
  process.chdir(folder);
  const page = await browser.newPage({ viewport: { width: WIDTH, height: WIDTH } });
  await page.goto(pathToFileURL(await failSnapshots()).href);
  const { y, height } = await page.locator('.viewer').first().boundingBox();
  const clip = { x: 0, y: 0, width: WIDTH, height: y + height };
  await page.screenshot({ path: repo('docs/pictures/snapshot-report.png'), clip, fullPage: true });
} finally {
  await browser.close();
  process.chdir(repo());
  rmSync(folder, { recursive: true });
}
