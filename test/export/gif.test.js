import { expect, test } from 'vitest';
import { gifFrame, gifOf } from '../../dist/export/containers/gif.js';
import { compress } from '../../dist/export/encoders/gif/lzw.js';
import { Random } from '../../dist/geometry/index.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { channel, upTo } from '../support/scenes.js';
import { rawFrames } from '../support/video.js';

// Codes widen after 255, 767 and 1,791 strings, and the table is full after 3,838.
test.each([1, 2, 255, 256, 257, 258, 770, 1810, 3950, 30_000])('Skia reads back %d pixels of noise', async (width) => {
  const random = new Random(width);
  const indexes = Uint8Array.from({ length: width }, () => 255 * random.real());
  const frame = gifFrame({ left: 0, top: 0, right: width, bottom: 1 }, compress(indexes, indexes));
  const file = sandbox().write('a.gif', gifOf({ width, height: 1 }, Int32Array.from(upTo(255)), [frame]));
  const { data } = await readPicture(file);
  expect([...data.filter((_, at) => at % 4 === 0)]).toEqual([...indexes]);
});

describeWith('ffmpeg', "beside ffmpeg's, the built-in GIF", () => {
  test('is as near to the true frames, and at most a tenth larger', async () => {
    const slide = channel('Prop:position', [
      { frame: 0, x: 40, y: 60 },
      { frame: 6, x: 160, y: 50 },
    ]);
    const body = `<backdrop image="orchard"/><prop image="apple" width="60"/>${slide}`;
    const box = sandbox({ 'a.anim': anim(body, { numframes: 6, width: 200, height: 112 }) });
    await renderIn(box, 'a.anim', 'true/%d.png');
    const truth = rawFrames(box.path('true/%d.png'), 'rgba');
    const measure = async (encoder) => {
      await renderIn(box, 'a.anim', `${encoder}.gif`, { encoder });
      const levels = rawFrames(box.path(`${encoder}.gif`), 'rgba');
      expect(levels.length).toBe(truth.length);
      const error = levels.reduce((sum, level, at) => sum + (level - truth[at]) ** 2, 0);
      return { error, bytes: box.read(`${encoder}.gif`).length };
    };
    const [ours, theirs] = [await measure('builtin'), await measure('ffmpeg')];
    expect(ours.error).toBeLessThanOrEqual(theirs.error);
    expect(ours.bytes).toBeLessThan(1.1 * theirs.bytes);
  });
});
