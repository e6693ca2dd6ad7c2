// Writes docs/pictures/studio.png: the studio on fixtures/dialogue.anim. It needs a build, Chromium and ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { launchChromium, startStudio } from '../test/studio/launch.js';
import { repo } from './paths.js';

const FRAME = '100';
/** A palette makes the file a third of the size. */
const TO_PALETTE =
  'split[picture][copy];[copy]palettegen[palette];[picture][palette]paletteuse=dither=bayer:bayer_scale=5';

async function screenshot() {
  const studio = await startStudio(repo('fixtures'), ['dialogue.anim']);
  let browser;
  try {
    browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(studio.url);
    await page.getByRole('button', { name: 'Open Home' }).click();
    await page.getByRole('button', { name: 'Script', exact: true }).click();
    await page.locator('.steps').getByRole('button', { name: 'Nan “' }).first().click();
    await page.getByRole('textbox', { name: 'Frame', exact: true }).fill(FRAME);
    await page.keyboard.press('Enter');
    await page.mouse.move(0, 0);
    // The last thumbnail in sight, and then the picture.
    await page.getByRole('button', { name: 'Open Park' }).locator('canvas').waitFor();
    await page.locator('.mount [aria-busy=false]').waitFor();
    return await page.screenshot();
  } finally {
    await browser?.close();
    await studio.stop();
  }
}

mkdirSync(repo('docs/pictures'), { recursive: true });
const args = [
  '-v',
  'error',
  '-y',
  '-i',
  '-',
  '-vf',
  TO_PALETTE,
  '-compression_level',
  '9',
  repo('docs/pictures/studio.png'),
];
execFileSync('ffmpeg', args, { input: await screenshot() });
