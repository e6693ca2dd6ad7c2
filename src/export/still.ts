import { writeFile } from 'node:fs/promises';
import type { Artwork, Project } from '../assets/index.js';
import type { DisplayTree, View } from '../drawing/index.js';
import { PngFrame, Rasterizer, toSvg } from '../render/index.js';
import { InputError, optionName } from '../schema/index.js';
import { rangesOf } from './frame-plan.js';
import type { ExportSummary } from './options.js';
import { displayTreesOf, renderSettingsOf } from './render-settings.js';
import type { SessionOptions } from './session.js';
import { runTasks } from './workers/pool.js';
import { writeWhole } from './workspace.js';

/** Writes one frame, which is frame 0 unless another is asked for. Alone, it is not worth starting a worker for. */
export async function exportStill(
  project: Project,
  format: 'png' | 'svg',
  options: SessionOptions,
): Promise<ExportSummary> {
  const { film, artwork, disk } = project;
  const { settings } = film;
  const ranges = rangesOf(settings, options);
  const [frame, last] = ranges[0] ?? [0, 0];
  if (options.shard || (options.frames && (ranges.length > 1 || last > frame))) {
    const option = optionName(options.shard ? 'shard' : 'frames');
    throw new InputError(`a .${format} file holds one frame; with ${option}, write a video, DIR/ or name-%04d.png`);
  }
  const renderSettings = renderSettingsOf(settings, options, settings.rate, true);
  const { view, alpha } = renderSettings;
  await writeWhole(options.output, disk.inputs, async (file, workspace) => {
    if (options.session && format === 'png') {
      const task = { kind: 'pngs', frames: [frame], files: [file] } as const;
      return void (await runTasks(project, { renderSettings, workspace }, [task], options));
    }
    const tree = displayTreesOf(film, renderSettings)(frame);
    await writeFile(file, await (format === 'svg' ? toSvg(tree, view, artwork) : toPng(tree, view, artwork, alpha)));
    options.signal?.throwIfAborted();
  });
  options.onProgress?.({ done: 1, total: 1 });
  return { format, width: view.width, height: view.height, fps: settings.fps, frames: 1, cachedFrames: 0 };
}

async function toPng(tree: DisplayTree, view: View, artwork: Artwork, alpha: boolean): Promise<Buffer> {
  const png = new PngFrame(view, alpha);
  for (const patch of await new Rasterizer(artwork, view).paint(tree)) png.apply(patch);
  return png.encode();
}
