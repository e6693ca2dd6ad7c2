import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { launchChromium, launchFirefox, startStudio } from './launch.js';

const PATIENCE_MS = 30_000;
/** Levels out of 255. Chromium and the exporter antialias edges differently, and nothing else may differ. */
const VISIBLE_LEVELS = 48;

let browser;
let troubles = [];

/** Tests that share a browser. A script error, or a request to anywhere but the studio, fails the test. */
export function describeInBrowser(title, tests, program = process.env.STUDIO_BROWSER ?? 'chromium') {
  describeWith(program, title, () => {
    beforeAll(async () => {
      browser = await (program === 'chromium' ? launchChromium() : launchFirefox());
    });
    afterAll(() => browser?.close());
    afterEach(() => {
      const found = troubles;
      troubles = [];
      expect(found).toEqual([]);
    });
    tests();
  });
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });

/** Opens `appleseed studio` in a sandbox, and gives the ways in which a user works it. */
export const openStudio = (box, ...args) => open(box, args, onTestFinished);

/**
 * One page for all the tests of a group, since loading it costs more than most of them. The function that is returned
 * saves a scene over its file, and gives the page on frame 0 with nothing selected.
 */
export function shareStudio() {
  const cleanUps = [];
  const onFinished = (cleanUp) => cleanUps.unshift(cleanUp);
  const blank = anim('', { numframes: 7 });
  let shared;
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });
  return async (text) => {
    if (shared) {
      // A save that is not needed could not be waited for, and would clash with the write that follows.
      const saved = shared.page.getByText('Saved', { exact: true });
      if (!(await saved.isVisible())) await shared.press('Control+s');
      await saved.waitFor();
      shared.box.write('movie.anim', blank);
      await shared.page.getByText('of 7 ').waitFor();
      await shared.press('Home', 'Escape');
      shared.box.write('movie.anim', text);
      await shared.page.getByText('of 7 ').waitFor({ state: 'hidden' });
    } else {
      const box = sandbox({ 'movie.anim': text }, onFinished);
      shared = { box, ...(await open(box, ['movie.anim'], onFinished, true)) };
    }
    return shared;
  };
}

/** A page that `isLean` paints no thumbnails, and prepares no frames ahead. */
async function open(box, args, onFinished, isLean = false) {
  const start = (...more) => startStudio(box.dir, [...args, ...more], { XDG_CACHE_HOME: box.cache });
  let studio = await start();
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  onFinished(() => Promise.all([context.close(), studio.stop()]));
  if (isLean) {
    await context.addInitScript(() => {
      IntersectionObserver.prototype.observe = () => {};
      window.requestIdleCallback = () => {};
    });
  }
  const { origin, port } = new URL(studio.url);
  const newTab = async () => {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => troubles.push(error.stack));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) troubles.push(request.url());
    });
    /** Closes the tab, runs the studio again on the same port, and opens its new address in a new tab. */
    const restart = async () => {
      await page.close();
      await studio.stop();
      studio = await start('--port', port);
      return newTab();
    };
    await page.goto(studio.url);
    await page.getByRole('heading', { level: 1 }).waitFor();
    return { page, stop: () => studio.stop(), newTab, restart, ...controlsOf(page, box) };
  };
  return newTab();
}

function controlsOf(page, box) {
  const canvas = page.locator('.mount canvas[aria-busy=false]');
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const field = (name) => page.locator(`:is(input, select)[aria-label="${name}"]`).last();
  const user = {
    button,
    field,
    click: (name) => button(name).click(),
    frame: async () => Number(await field('Frame').inputValue()),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Types into a field and presses Enter, without leaving it by hand. */
    async enter(name, value) {
      await field(name).fill(String(value));
      await page.keyboard.press('Enter');
    },
    async type(name, value) {
      await field(name).fill(String(value));
      await field(name).blur();
    },
    /** Where a point of a stage `width` wide is in the window. */
    async onStage([x, y], width = 1280) {
      const place = await canvas.boundingBox();
      return [place.x + (x * place.width) / width, place.y + (y * place.width) / width];
    },
    async drag(from, to, width) {
      await page.mouse.move(...(await user.onStage(from, width)));
      await page.mouse.down();
      await page.mouse.move(...(await user.onStage(to, width)), { steps: 3 });
      await page.mouse.up();
    },
    /** Drags something in the timeline by some of the movie's frames. */
    async slide(locator, frames, length) {
      await locator.hover();
      const [{ x, y, width, height }, ruler] = [
        await locator.boundingBox(),
        await page.locator('.ruler').boundingBox(),
      ];
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + (frames / length) * ruler.width, y + height / 2, { steps: 2 });
      await page.mouse.up();
    },
    /** Drops files, given by name, on a point of the picture. */
    async drop(files, point = [0, 0]) {
      const [clientX, clientY] = await user.onStage(point);
      const contents = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
      await canvas.evaluate(
        (element, { contents, ...place }) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of contents) {
            dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
          }
          element.dispatchEvent(new DragEvent('drop', { ...place, dataTransfer, bubbles: true, cancelable: true }));
        },
        { contents, clientX, clientY },
      );
    },
    async save() {
      await user.click('Save');
      await page.getByRole('status').getByText('Saved', { exact: true }).waitFor();
    },
    /** The colour at the middle of the picture. */
    middle: () =>
      canvas.evaluate((element) => [
        ...element.getContext('2d').getImageData(element.width / 2, element.height / 2, 1, 1).data,
      ]),
    async shown() {
      const url = await canvas.evaluate((element) => element.toDataURL());
      return readPicture(box.write('shown.png', Buffer.from(url.split(',')[1], 'base64')));
    },
  };
  return user;
}

/** The share of pixels that differ visibly between two pictures of one size. */
export function difference(one, other) {
  expect([one.width, one.height]).toEqual([other.width, other.height]);
  let count = 0;
  for (let index = 0; index < one.data.length; index += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one.data[index + channel] - other.data[index + channel]) > VISIBLE_LEVELS))
      count++;
  }
  return count / (one.width * one.height);
}

/** How far a picture from the page is from a render of the saved file. */
export async function differenceFromRender(box, shown, frame) {
  await renderIn(box, 'movie.anim', 'rendered.png', { frame, width: shown.width });
  return difference(shown, await readPicture(box.path('rendered.png')));
}

/** Less than a hand covers. */
export const SAME_PICTURE = 0.0005;
