import { writeFile } from 'node:fs/promises';
import type { Project } from '../../assets/index.js';
import { boxOfSize, type DisplayTree, Recorder } from '../../drawing/index.js';
import { translated } from '../../geometry/index.js';
import { PngFrame, Rasterizer } from '../../render/index.js';
import type { Library } from '../../scene/index.js';
import { planFrames } from '../frame-plan.js';
import type { ExportOptions, ExportSummary } from '../options.js';
import { renderSettingsOf } from '../render-settings.js';
import type { ContactFrame } from '../result.js';
import { writeWhole } from '../workspace.js';
import { type Grid, gridOf } from './grid.js';
import { paintEach } from './paint.js';

const COLORS = { sheet: '#2b2523', label: '#fff4dc' };
/** Shares of a label's strip: the height of an em, and where the baseline is. */
const [TYPE, BASELINE] = [0.6, 0.66];

/** Writes one PNG of `count` labelled frames, evenly spaced from the first to the last. */
export async function exportContactSheet(
  project: Project,
  count: number,
  options: ExportOptions,
): Promise<ExportSummary> {
  const { film, artwork, disk } = project;
  const { settings } = film;
  const frames = evenlySpaced(planFrames(settings, options, settings.rate).frames, count);
  const contact = frames.map((frame): ContactFrame => {
    const { shot } = film.inspect(frame);
    return { frame, seconds: frame / settings.fps, ...(shot === undefined ? {} : { shot }) };
  });
  const grid = gridOf(settings, frames.length, options);
  const { width, height, view } = grid;
  const renderSettings = {
    ...renderSettingsOf(settings, { transparent: options.transparent }, settings.rate, true),
    view,
  };
  await writeWhole(options.output, disk.inputs, async (file) => {
    const sheet = new PngFrame(grid, renderSettings.alpha);
    const labels = labelsOf(contact, grid, film.library);
    for (const patch of await new Rasterizer(artwork, { width, height, scale: 1 }).paint(labels)) sheet.apply(patch);
    await paintEach(project, renderSettings, frames, options, (pixels, index) =>
      sheet.apply({ ...translated(boxOfSize(view), grid.cornerOf(index)), pixels, stride: view.width * 4 }),
    );
    await writeFile(file, sheet.encode());
  });
  return { format: 'png', width, height, fps: settings.fps, frames: frames.length, cachedFrames: 0, contact };
}

/** One frame alone is taken from the middle. */
function evenlySpaced(frames: readonly number[], count: number): number[] {
  if (count >= frames.length) return [...frames];
  const shares = Array.from({ length: count }, (_, index) => (count === 1 ? 0.5 : index / (count - 1)));
  return shares.map((share) => frames[Math.round(share * (frames.length - 1))] ?? 0);
}

function labelsOf(contact: readonly ContactFrame[], grid: Grid, library: Library): DisplayTree {
  const { width, height, view, label } = grid;
  const typesetter = library.fonts.typesetter();
  const size = label * TYPE;
  const fits = (text: string) => typesetter.stack.line(text).width * size <= view.width;
  const marks = new Recorder((font) => library.typeface(font)).record('Labels', (painter) => {
    contact.forEach((shown, index) => {
      const { x, y } = grid.cornerOf(index);
      const line = typesetter.stack.line(labelOf(shown, fits));
      typesetter.draw(painter, line, x, y + view.height + label * BASELINE, { size, color: COLORS.label });
    });
  });
  return { width, height, background: COLORS.sheet, children: [marks] };
}

/** In a narrow cell the frame's number goes first, and then the end of the shot's name. */
function labelOf({ frame, seconds, shot }: ContactFrame, fits: (text: string) => boolean): string {
  const time = `${Number(seconds.toFixed(2))}s`;
  const named = (...words: (string | undefined)[]) => words.filter(Boolean).join(' · ');
  const letters = [...(shot ?? '')].slice(0, 100);
  const shortened = letters.map((_, cut) => named(time, `${letters.slice(0, letters.length - cut).join('')}…`));
  return [named(time, `frame ${frame}`, shot), named(time, shot), ...shortened].find(fits) ?? time;
}
