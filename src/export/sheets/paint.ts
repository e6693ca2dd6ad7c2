import { setImmediate } from 'node:timers/promises';
import type { Project } from '../../assets/index.js';
import { Rasterizer, RgbaFrame } from '../../render/index.js';
import type { ExportOptions } from '../options.js';
import { displayTreesOf, type RenderSettings } from '../render-settings.js';

/** Paints some frames in this process. The RGBA pixels that `take` gets hold only until it returns. */
export async function paintEach(
  { film, artwork }: Project,
  renderSettings: RenderSettings,
  frames: readonly number[],
  { signal, onProgress }: ExportOptions,
  take: (pixels: Uint8Array, index: number) => void,
): Promise<void> {
  const rasterizer = new Rasterizer(artwork, renderSettings.view);
  const picture = new RgbaFrame(renderSettings.view);
  const treeOf = displayTreesOf(film, renderSettings);
  for (const [index, frame] of frames.entries()) {
    for (const patch of await rasterizer.paint(treeOf(frame))) picture.apply(patch);
    take(picture.bytes, index);
    onProgress?.({ done: index + 1, total: frames.length });
    // The canvas frees its buffers, and an abort is heard, only when the event loop turns.
    await setImmediate();
    signal?.throwIfAborted();
  }
}
