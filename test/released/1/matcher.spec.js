// A user's test, whose pictures release 1.0 stored. It runs in a copy of this folder.
import 'appleseed/vitest';
import { expect, test } from 'vitest';

test('images and text', async () => {
  await expect('images.anim').toMatchFrameSnapshot(20, { scale: 0.75 });
  await expect('text.anim').toMatchFrameSnapshot(5);
});
