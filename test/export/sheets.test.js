import { describe, expect, test } from 'vitest';
import { pack } from '../../dist/export/sheets/packing.js';
import { Random } from '../../dist/geometry/index.js';
import { tree } from '../../dist/index.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { channel, counter, numberShown, square, upTo } from '../support/scenes.js';

/** The top left corners of the cells of a contact sheet, in reading order. They are the only black on it. */
function cellsOf(sheet, { width, height }) {
  const isCell = (x, y) => sheet.at(x, y).join() === '0,0,0,255';
  const corners = [];
  for (let y = 1; y < sheet.height - 1; y++) {
    for (let x = 1; x < sheet.width - 1; x++) {
      const isOutside = (across, down) => sheet.at(across, down).join() === sheet.at(0, 0).join();
      if (isCell(x, y) && isOutside(x + 1, y) && isOutside(x, y + 1)) corners.push([x - width + 1, y - height + 1]);
    }
  }
  return corners;
}

describe('a contact sheet', () => {
  test('shows evenly spaced frames from the first to the last, each with a label under it', async () => {
    const box = sandbox({ 'a.anim': counter(101) });
    const { contact } = await renderIn(box, 'a.anim', 'look.png', { contact: 6 });
    expect(contact.map(({ frame }) => frame)).toEqual([0, 20, 40, 60, 80, 100]);
    const sheet = await readPicture(box.path('look.png'));
    const cells = cellsOf(sheet, { width: 128, height: 32 });
    const shown = cells.map(([left, top]) => numberShown({ at: (x, y) => sheet.at(left + x, top + y) }));
    expect(shown).toEqual([0, 20, 40, 60, 80, 100]);
    const labels = cells.map(([left, top]) =>
      upTo(128 * 12).map((at) => sheet.at(left + (at % 128), top + 32 + (at >> 7))[0]),
    );
    expect(new Set(labels.map(String)).size).toBe(6);
  });

  test('names the shots, keeps to a range, and has the width that was asked for', async () => {
    const shots = '<shot name="One" length="1s"/><shot name="Two" length="2s"/>';
    const box = sandbox({ 'a.anim': `<anim version="1" width="160" height="90">${shots}</anim>` });
    const result = await renderIn(box, 'a.anim', 'look.png', { contact: 3, frames: '0.5s-1.5s', width: 501 });
    expect(result.contact).toEqual([
      { frame: 15, seconds: 0.5, shot: 'One' },
      { frame: 30, seconds: 1, shot: 'Two' },
      { frame: 45, seconds: 1.5, shot: 'Two' },
    ]);
    expect((await readPicture(box.path('look.png'))).width).toBe(501);
  });
});

describe('a sprite sheet', () => {
  const hop = channel('A:position', [
    { frame: 0, x: 4, y: 6 },
    { frame: 5, x: 54, y: 26 },
  ]);
  const scene = anim(`${square('A', 0, 0, 10, '#ff000080').replace('<actor', '<actor end="5"')}${hop}`, {
    numframes: 6,
  });

  test("has TexturePacker's fields, and stores once a sprite that only moves", async () => {
    const box = sandbox({ 'a.anim': scene });
    await renderIn(box, 'a.anim', 'art/hop.png', { transparent: true, atlas: box.path('hop.json') });
    const { frames, animations, meta } = JSON.parse(box.read('hop.json'));
    const sheet = await readPicture(box.path('art/hop.png'));
    expect(meta).toMatchObject({ image: 'art/hop.png', size: { w: sheet.width, h: sheet.height }, scale: '1' });
    expect(animations).toEqual({ hop: upTo(6).map((frame) => `hop-000${frame}`) });
    expect(frames['hop-0002']).toEqual({
      frame: { x: 0, y: 0, w: 10, h: 10 },
      rotated: false,
      trimmed: true,
      spriteSourceSize: { x: 24, y: 14, w: 10, h: 10 },
      sourceSize: { w: 96, h: 64 },
      duration: 33,
    });
    expect(new Set(Object.values(frames).map(({ frame }) => JSON.stringify(frame))).size).toBe(2);
    const empty = frames['hop-0005'].frame;
    expect([sheet.at(9, 9), sheet.at(empty.x, empty.y)[3]]).toEqual([[255, 0, 0, 128], 0]);
  });

  test('of a growing tree gives back each frame of its PNG sequence exactly', async () => {
    const box = sandbox();
    const options = { frame: 60, fps: 1, width: 120, transparent: true, jobs: 1 };
    await tree({ ...options, output: box.path('t.png'), atlas: box.path('t.json') });
    await tree({ ...options, output: box.path('t-%04d.png') });
    const sheet = await readPicture(box.path('t.png'));
    const entries = Object.entries(JSON.parse(box.read('t.json')).frames);
    expect(entries).toHaveLength(3);
    for (const [name, { frame, spriteSourceSize: place, sourceSize }] of entries) {
      const rebuilt = new Uint8ClampedArray(sourceSize.w * sourceSize.h * 4);
      for (const y of upTo(frame.h))
        for (const x of upTo(frame.w))
          rebuilt.set(sheet.at(frame.x + x, frame.y + y), 4 * ((place.y + y) * sourceSize.w + place.x + x));
      expect(Buffer.from(rebuilt).equals(Buffer.from((await readPicture(box.path(`${name}.png`))).data)), name).toBe(
        true,
      );
    }
  });

  test('that does not fit is refused, and nothing is written', async () => {
    const box = sandbox({ 'a.anim': counter(2, { width: 4200, height: 4200 }) });
    await expect(renderIn(box, 'a.anim', 'a.png', { atlas: box.path('a.json') })).rejects.toThrow(
      /do not fit on one sprite sheet: they need about 8,500 pixels a side, over the limit of 8,192; shrink/,
    );
    expect(box.list()).toEqual(['a.anim']);
  });

  test('keeps its sprites inside it, and two pixels apart', () => {
    const random = new Random(1);
    const sizes = upTo(60).map(() => ({
      width: 1 + Math.floor(random.real() * 50),
      height: 1 + Math.floor(random.real() * 50),
    }));
    const { width, height, corners } = pack(sizes, 2);
    const boxes = sizes.map((size, index) => ({ ...size, ...corners[index] }));
    const before = (one, other) => one.x + one.width + 2 <= other.x || one.y + one.height + 2 <= other.y;
    for (const one of boxes) {
      expect(one.x + one.width <= width && one.y + one.height <= height).toBe(true);
      expect(boxes.filter((other) => !before(one, other) && !before(other, one))).toEqual([one]);
    }
    expect(width * height).toBeLessThan(
      1.5 * sizes.reduce((sum, size) => sum + (size.width + 2) * (size.height + 2), 0),
    );
  });
});

test.each([
  ['a.mp4', { contact: 4 }, '"contact" makes one PNG'],
  ['a.png', { contact: 401 }, 'from 1 to 400'],
  ['a.png', { contact: 9, width: 40 }, 'too small to see'],
  ['a.png', { contact: 4, atlas: 'a.json' }, 'give "atlas" or "contact", not both'],
  ['a.png', { contact: 4, shard: '1/2' }, 'give "contact" or "shard", not both'],
  ['a.png', { atlas: 'a.png' }, 'expected a name that ends in .json'],
  ['a.webp', { encoder: 'ffmpeg' }, 'WebP has only the built-in encoder'],
])('%s with %j is refused', async (output, options, message) => {
  const box = sandbox({ 'a.anim': anim() });
  await expect(renderIn(box, 'a.anim', output, options)).rejects.toThrow(message);
  expect(box.list()).toEqual(['a.anim']);
});
