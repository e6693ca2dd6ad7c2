// What is written for web pages, as Chromium takes it.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { join } from '../../dist/index.js';
import { launchChromium } from '../studio/launch.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { distance, picture, readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, counter, numberShown, square, upTo } from '../support/scenes.js';

const FRAMES = 36;
const slide = channel('Glass:position', [
  { frame: 0, x: 3, y: 19 },
  { frame: 20, x: 100, y: 19 },
]);

describeWith('chromium', 'in Chromium', () => {
  const box = sandbox({ 'a.anim': counter(FRAMES, {}, square('Glass', 0, 0, 9, '#3080ff90') + slide) }, afterAll);
  let page;
  beforeAll(async () => {
    const browser = await launchChromium();
    page = await browser.newPage();
    // The decoder is given only to a secure page, which this name makes it. Every request is answered from the folder.
    await page.route('**/*', (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill(name === '' ? { contentType: 'text/html', body: '' } : { path: box.path(name) });
    });
    await page.goto('https://pages.test/');
    return () => browser.close();
  });

  async function decoded(name) {
    const frames = await page.evaluate(async (name) => {
      const decoder = new ImageDecoder({ data: await (await fetch(name)).arrayBuffer(), type: 'image/webp' });
      await decoder.tracks.ready;
      const all = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(128, 32).getContext('2d');
        context.drawImage(image, 0, 0);
        all.push([image.duration, btoa(String.fromCharCode(...context.getImageData(0, 0, 128, 32).data))]);
      }
      return all;
    }, name);
    return frames.map(([duration, data]) => ({ duration, ...picture(Buffer.from(data, 'base64'), 128, 32) }));
  }

  test('a WebP has every frame in order and on time, and an <img> plays it', async () => {
    await renderIn(box, 'a.anim', 'a.webp');
    const frames = await decoded('a.webp');
    expect(frames.map(numberShown)).toEqual(upTo(FRAMES));
    expect(frames.reduce((sum, { duration }) => sum + duration, 0)).toBe(1_200_000);
    await page.evaluate(() => document.body.appendChild(Object.assign(new Image(), { src: 'a.webp' })).decode());
    const look = () => page.screenshot({ clip: { x: 0, y: 0, width: 140, height: 44 } });
    const first = await look();
    await expect.poll(async () => first.equals(await look()), { timeout: 60_000 }).toBe(false);
  });

  test.each([
    ['best', true, 1],
    ['best', false, 0],
    ['standard', true, 0],
  ])('a WebP at %s quality, with transparent %s, is true to the PNGs', async (quality, transparent, most) => {
    await renderIn(box, 'a.anim', 'b.webp', { quality, transparent });
    const kept = (data) => (quality === 'best' ? data : data.filter((_, at) => at % 4 === 3));
    const frames = await decoded('b.webp');
    expect(frames).toHaveLength(FRAMES);
    for (const index of [0, 1, 16, 29, 30, 35]) {
      await renderIn(box, 'a.anim', 'b.png', { transparent, frame: index });
      const png = await readPicture(box.path('b.png'));
      expect(distance(kept(frames[index].data), kept(png.data)), `frame ${index}`).toBeLessThanOrEqual(most);
    }
  });

  test('a <track> shows the WebVTT over its video, as text', async () => {
    box.write('c.anim', anim('<caption start="5" text="&lt;b&gt;Tom &amp; Jo"/>'));
    for (const output of ['c.webm', 'c.vtt']) await renderIn(box, 'c.anim', output, { encoder: 'builtin' });
    const shown = await page.evaluate(async () => {
      const video = document.body.appendChild(document.createElement('video'));
      const track = video.appendChild(Object.assign(document.createElement('track'), { src: 'c.vtt', default: true }));
      track.track.mode = 'showing';
      video.src = URL.createObjectURL(await (await fetch('c.webm')).blob());
      await new Promise((resolve) => video.addEventListener('loadeddata', resolve));
      video.currentTime = 0.25;
      await new Promise((resolve) => track.addEventListener('cuechange', resolve));
      return [...track.track.activeCues].map((cue) => [cue.startTime, cue.endTime, cue.getCueAsHTML().textContent]);
    });
    expect(shown).toEqual([[0.167, 0.333, '<b>Tom & Jo']]);
  });

  test('the shards of a WebP join into the same bytes', async () => {
    await renderIn(box, 'a.anim', 'whole.webp');
    for (const index of [1, 2]) await renderIn(box, 'a.anim', `${index}.webp.part`, { shard: `${index}/2` });
    await join(['1.webp.part', '2.webp.part'].map(box.path), { output: box.path('joined.webp') });
    expect(box.read('joined.webp').equals(box.read('whole.webp'))).toBe(true);
  });
});
