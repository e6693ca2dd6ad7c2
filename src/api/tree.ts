import { openProject } from '../assets/index.js';
import { exportProject, targetFor } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import type { Size } from '../geometry/index.js';
import { sheetScene, TREE_DEFAULTS, TREE_PICTURE, treeScene } from '../load/index.js';
import type { TreeState } from '../scene/index.js';
import { frameValue, InputError, LIMITS, numberIn, oneOf, optionName, seedValue } from '../schema/index.js';
import { TreeFactory } from '../treelib/index.js';
import { checkOptions, typed } from './options.js';
import { OUTPUT_OPTIONS } from './shared-options.js';
import type { Frame, OutputOptions } from './types.js';
import { seedListValue } from './values.js';

export interface TreeOptions extends OutputOptions {
  /** A still shows `frame`; a video or a sequence shows the growth up to it. With none, nothing is written. */
  readonly output?: string | undefined;
  /** A whole number from 0 to 2^32-1. With the species, it names one tree for good. */
  readonly seed?: number | undefined;
  /** Draws a labelled contact sheet, such as of `'1-24'`. */
  readonly seeds?: string | readonly number[] | undefined;
  /** `apple` (the default), `orange`, `grape` or `classic`. */
  readonly species?: string | undefined;
  /** The tree's age, at 30 frames a second. It is mature at 300, the default. */
  readonly frame?: Frame | undefined;
  /** From -1 to 1. */
  readonly wind?: number | undefined;
  /** When the fruit flies into a basket. */
  readonly harvest?: Frame | undefined;
  /** With only one of `width` and `height`, the picture keeps its shape. A contact sheet always does. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

export interface TreeResult {
  /** One for each seed, as `inspect` lists them. */
  readonly trees: readonly TreeState[];
  /** Missing if there was no `output`. */
  readonly written?: RenderResult;
}

const FPS = 30;

const OPTIONS = {
  ...OUTPUT_OPTIONS,
  seed: typed(seedValue),
  seeds: typed(seedListValue),
  species: typed(oneOf(TreeFactory.species)),
  frame: typed(frameValue, FPS),
  wind: typed(numberIn(-1, 1)),
  harvest: typed(frameValue, FPS),
};

/** Draws a tree from its seed, with no scene file. */
export async function tree(options: TreeOptions = {}): Promise<TreeResult> {
  const checked = checkOptions(options, OPTIONS);
  const { seeds, output, onWarning } = checked;
  if (seeds && checked.seed !== undefined)
    throw new InputError(`give ${optionName('seed')} or ${optionName('seeds')}, not both`);
  const show = { ...TREE_DEFAULTS, ...checked };
  const { frame } = show;
  const text = seeds ? sheetScene(show, seeds, LIMITS.side) : treeScene(show, sizeOf(checked));
  const opened = await openProject('<tree>', {}, Buffer.from(text));
  // The scene is nobody's file, so a line in it would only mislead.
  const project = { ...opened, warnings: opened.warnings.map(({ code, message }) => ({ code, message })) };
  for (const warning of project.warnings) onWarning?.(warning);
  const { trees } = project.film.inspect(frame);
  if (output === undefined) return { trees };
  const written = await exportProject(project, {
    ...checked,
    ...(seeds ? {} : { width: undefined, height: undefined }),
    output,
    frame: undefined,
    frames: [[targetFor({ ...checked, output }).kind === 'still' ? frame : 0, frame]],
  });
  return { trees, written };
}

function sizeOf({ width, height }: Partial<Size>): Size {
  const shape = TREE_PICTURE.width / TREE_PICTURE.height;
  const across = width ?? Math.min(LIMITS.side, Math.round((height ?? TREE_PICTURE.height) * shape));
  return { width: across, height: height ?? Math.round(across / shape) };
}
