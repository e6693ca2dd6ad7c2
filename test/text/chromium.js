// A line of text as Chromium draws it from given font files, and how far another picture is from that.
import { readFileSync } from 'node:fs';

export const WIDTH = 900;
export const HEIGHT = 100;
export const SIZE = 40;
export const LEFT = 20;
/** A title's baseline lies 0.325 em below its centre, and so on a whole pixel here. */
const BASELINE = HEIGHT / 2 + 0.325 * SIZE;

/** A PNG of one line in a list of fonts, black on white. */
export async function drawInChromium(page, text, files) {
  await page.setViewportSize({ width: WIDTH, height: HEIGHT });
  await page.route('http://fonts.test/*', (route) => {
    const index = new URL(route.request().url()).pathname.slice(1);
    return route.fulfill(index === '' ? { contentType: 'text/html', body: '' } : { body: readFileSync(files[index]) });
  });
  await page.goto('http://fonts.test/');
  await page.evaluate(
    async ([text, count, size, left, baseline]) => {
      const families = Array.from({ length: count }, (_, index) => `f${index}`);
      for (const [index, family] of families.entries()) {
        document.fonts.add(await new FontFace(family, `url(/${index})`).load());
      }
      const line = Object.assign(document.createElement('div'), { dir: 'auto', textContent: text });
      line.style.cssText = `position: absolute; top: 0; left: ${left}px; font: ${size}px/0 ${families}; white-space: pre;
        text-rendering: geometricPrecision; text-spacing-trim: space-all; will-change: transform`;
      const strut = document.createElement('span');
      strut.style.cssText = `display: inline-block; height: ${baseline}px`;
      line.append(strut);
      document.body.append(line);
    },
    [text, files.length, SIZE, LEFT, BASELINE],
  );
  const png = await page.screenshot();
  await page.unrouteAll();
  return png;
}

/** The share of two pictures' inked pixels that differ by over a quarter of the range, after a 3x3 box blur. */
export function mismatch(one, other) {
  const blurred = ({ data, width }, x, y, channel) => {
    let sum = 0;
    for (const row of [y - 1, y, y + 1])
      for (const column of [x - 1, x, x + 1]) sum += data[4 * (row * width + column) + channel];
    return sum / 9;
  };
  let [inked, off] = [0, 0];
  for (let y = 1; y < one.height - 1; y++) {
    for (let x = 1; x < one.width - 1; x++) {
      const pairs = [0, 1, 2].map((channel) => [blurred(one, x, y, channel), blurred(other, x, y, channel)]);
      if (pairs.flat().some((level) => level < 224)) inked++;
      if (pairs.some(([a, b]) => Math.abs(a - b) > 64)) off++;
    }
  }
  return off / inked;
}
