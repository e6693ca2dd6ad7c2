import { writeFile } from 'node:fs/promises';
import type { Project } from '../assets/index.js';
import { PngFrame, Rasterizer, toSvg } from '../render/index.js';
import { InputError, optionName } from '../schema/index.js';
import { rangesOf, refuseAfterEnd } from './frame-plan.js';
import type { ExportOptions, ExportSummary } from './options.js';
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
  const { view } = renderSettings;
  await writeWhole(options.output, disk.inputs, async (file, workspace) => {
    if (options.session && format === 'png') {
      const task = { kind: 'pngs', frames: [frame], files: [file] } as const;
      return void (await runTasks(project, { renderSettings, workspace }, [task], options));
    }
    const svg = () => toSvg(displayTreesOf(film, renderSettings)(frame), view, artwork);
    await writeFile(file, await (format === 'svg' ? svg() : pngOf(project, frame, options)));
    options.signal?.throwIfAborted();
  });
  options.onProgress?.({ done: 1, total: 1 });
  return { format, width: view.width, height: view.height, fps: settings.fps, frames: 1, cachedFrames: 0 };
}

/** One frame as the bytes of a PNG. */
export async function pngOf(
  { film, artwork }: Project,
  frame: number,
  options: Partial<ExportOptions>,
): Promise<Buffer> {
  refuseAfterEnd(frame, film.settings.frames);
  const renderSettings = renderSettingsOf(film.settings, options, film.settings.rate, true);
  const { view, alpha } = renderSettings;
  const png = new PngFrame(view, alpha);
  for (const patch of await new Rasterizer(artwork, view).paint(displayTreesOf(film, renderSettings)(frame)))
    png.apply(patch);
  return png.encode();
}
