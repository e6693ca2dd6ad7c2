import { openProject } from '../assets/index.js';
import { exportProject } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { frameValue, someText } from '../schema/index.js';
import { checkOptions, later, path, required, typed } from './options.js';
import { OUTPUT_OPTIONS, SCENE_OPTIONS } from './shared-options.js';
import type { Frame, OutputOptions, SceneOptions } from './types.js';
import { frameListValue, shardValue } from './values.js';

export interface RenderOptions extends SceneOptions, OutputOptions {
  /** Its ending gives the format: `.mp4`, `.webm`, `.mov`, `.gif`, `.webp`, `.png`, `.svg`, or `/` or `%04d.png` for a sequence. */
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

const OPTIONS = {
  ...SCENE_OPTIONS,
  ...OUTPUT_OPTIONS,
  frame: later,
  frames: later,
  shard: typed(shardValue),
  shot: typed(someText("a shot's name")),
};

/** Renders a scene as a video, a PNG sequence or a still. The output is replaced in one step, or not at all. */
export async function render(file: string, options: RenderOptions): Promise<RenderResult> {
  const { frame, frames, ...checked } = checkOptions(options, OPTIONS);
  const output = required(checked.output, 'output', 'movie.mp4');
  const project = await openProject(path(file, 'the scene'), checked);
  const { fps } = project.film.settings;
  const span = checkOptions({ frame, frames }, { frame: typed(frameValue, fps), frames: typed(frameListValue, fps) });
  for (const warning of project.warnings) checked.onWarning?.(warning);
  return exportProject(project, { ...checked, ...span, output });
}
