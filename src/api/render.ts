import { openProject, type Project } from '../assets/index.js';
import type { BatchResult } from '../batch/result.js';
import { exportProject, fillPath, startWorkerFor } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { frameValue } from '../schema/index.js';
import { checkOptions, deferred, path, type Reader, required, typed } from './options.js';
import type { SceneFile } from './scene-file.js';
import { optionsFor, sceneInput } from './scene-input.js';
import { OUTPUT_OPTIONS, SCENE_OPTIONS, shot } from './shared-options.js';
import type { Frame, OutputOptions, SceneOptions } from './types.js';
import { frameListValue, shardValue } from './values.js';

export interface RenderOptions extends SceneOptions, OutputOptions {
  /** Its ending gives the format: `.mp4`, `.webm`, `.mov`, `.gif`, `.webp`, `.png`, `.svg`, `.srt`, `.vtt`, or `/` or `%04d.png` for a sequence. */
  readonly output: string;
  /** One frame. A still is of frame 0 by default. */
  readonly frame?: Frame | undefined;
  /** Frames and ranges that include both ends, such as `'0,30,60-89'` or `[0, 30, '60-89']`. */
  readonly frames?: string | readonly Frame[] | undefined;
  /** The name of one shot, to render alone and without its transitions. Frames then count from its start. */
  readonly shot?: string | undefined;
  /** The picture keeps its shape, and fits inside `width` and `height`. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  /** Writes one share of the film, such as `'2/8'`, as a part for `join`. */
  readonly shard?: string | undefined;
}

export interface BatchOptions extends RenderOptions {
  /** A CSV, TSV, JSON or JSON Lines file, or the rows themselves. Columns fill the params of their names. */
  readonly data: string | readonly object[];
  /** Such as `'out/{who}.mp4'`. A name in braces is a param's or a column's, and `{row}` counts from 1. */
  readonly output: string;
  /** Renders one share of the rows, such as `'2/8'`. Each is written whole, and needs no joining. */
  readonly shard?: string | undefined;
}

const data: Reader<string | readonly unknown[]> = (given, label) => (Array.isArray(given) ? given : path(given, label));

const OPTIONS = {
  ...SCENE_OPTIONS,
  ...OUTPUT_OPTIONS,
  data,
  frame: deferred,
  frames: deferred,
  shard: typed(shardValue),
  shot,
};

/** Renders a scene once for each row of a table. Every row is checked before the first frame. */
export function render(scene: string | SceneFile, options: BatchOptions): Promise<BatchResult>;
/** Renders a scene as a video, a PNG sequence or a still. The output is replaced in one step, or not at all. */
export function render(scene: string | SceneFile, options: RenderOptions): Promise<RenderResult>;
export async function render(scene: string | SceneFile, options: RenderOptions): Promise<RenderResult | BatchResult> {
  const input = sceneInput(scene);
  const { frame, frames, data, ...checked } = optionsFor(input, checkOptions(options, OPTIONS));
  const output = required(checked.output, 'output', 'movie.mp4');
  const framesOf = ({ film: { settings } }: Project) =>
    checkOptions(
      { frame, frames },
      { frame: typed(frameValue, settings.fps), frames: typed(frameListValue, settings.fps) },
    );
  if (data !== undefined) {
    const { renderBatch } = await import('../batch/index.js');
    return renderBatch(input.file, input.bytes, data, { ...checked, output, framesOf });
  }
  const earlyWorker = startWorkerFor({ ...checked, output });
  try {
    const project = await openProject(input.file, checked, input.bytes);
    const span = framesOf(project);
    for (const warning of project.warnings) checked.onWarning?.(warning);
    const named = (pattern: string) => fillPath(pattern, (name) => project.params.get(name));
    const atlas = checked.atlas && named(checked.atlas);
    return await exportProject(project, { ...checked, ...span, output: named(output), atlas, earlyWorker });
  } finally {
    await earlyWorker?.stop();
  }
}
