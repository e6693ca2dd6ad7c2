import { openProject, wakeSkia } from '../assets/index.js';
import { exportProject, targetFor } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import type { Size } from '../geometry/index.js';
import { sheetScene, TREE_DEFAULTS, TREE_PICTURE, treeScene } from '../load/index.js';
import { STAGE_PROPERTIES, type TreeState } from '../scene/index.js';
import { framesFrom, frameValue, LIMITS, numberIn, seedValue } from '../schema/index.js';
import { checkOptions, path, refuseBoth, typed } from './options.js';
import { OUTPUT_OPTIONS } from './shared-options.js';
import { speciesIn, speciesValue } from './species-file.js';
import type { Frame, OutputOptions } from './types.js';
import { seedListOf } from './values.js';

export interface TreeOptions extends OutputOptions {
  /** A still shows `frame`; a video or a sequence shows the growth up to it. With none, nothing is written. */
  readonly output?: string | undefined;
  /** A whole number from 0 to 2^32-1. With the species, it names one tree for good. */
  readonly seed?: number | undefined;
  /** Draws a labelled contact sheet, such as of `'1-24'`. */
  readonly seeds?: string | readonly number[] | undefined;
  /** A stock species, `apple` by default, or `FILE.anim#name` for one that a scene declares. */
  readonly species?: string | undefined;
  /** `spring`, `summer` (the default), `autumn` or `winter`, or a number from 0 to 4. */
  readonly season?: string | number | undefined;
  /** The length of a movie that repeats without a jump, in which the tree's age stays `frame`. */
  readonly loop?: Frame | undefined;
  /** A folder of images that replace the bundled ones of the same base name. */
  readonly images?: string | undefined;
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
  seeds: typed(seedListOf('trees')),
  species: typed(speciesValue),
  season: typed(STAGE_PROPERTIES.season.type),
  loop: typed(framesFrom(1), FPS),
  images: path,
  frame: typed(frameValue, FPS),
  wind: typed(numberIn(-1, 1)),
  harvest: typed(frameValue, FPS),
};

/** Draws a tree from its seed, with no scene file. */
export async function tree(options: TreeOptions = {}): Promise<TreeResult> {
  const checked = checkOptions(options, OPTIONS);
  const { seeds, output, onWarning, loop, images, species = TREE_DEFAULTS.species } = checked;
  refuseBoth(checked, 'seed', 'seeds');
  refuseBoth(checked, 'loop', 'harvest', 'a harvest does not repeat');
  if (output !== undefined) wakeSkia();
  const own = typeof species === 'string' ? species : await speciesIn(species, checked);
  const show = { ...TREE_DEFAULTS, ...checked, species: own };
  const [still, last] = loop === undefined ? [show.frame, show.frame] : [0, loop - 1];
  const text = seeds ? sheetScene(show, seeds, LIMITS.side) : treeScene(show, sizeOf(checked));
  const opened = await openProject('<tree>', { images }, Buffer.from(text));
  // The scene is nobody's file, so a line in it would only mislead.
  const project = { ...opened, warnings: opened.warnings.map(({ code, message }) => ({ code, message })) };
  for (const warning of project.warnings) onWarning?.(warning);
  const { trees } = project.film.inspect(still);
  if (output === undefined) return { trees };
  const written = await exportProject(project, {
    ...checked,
    ...(seeds || checked.contact ? {} : { width: undefined, height: undefined }),
    output,
    frame: undefined,
    frames: [targetFor({ ...checked, output }).kind === 'still' ? [still, still] : [0, last]],
  });
  return { trees, written };
}

function sizeOf({ width, height }: Partial<Size>): Size {
  const shape = TREE_PICTURE.width / TREE_PICTURE.height;
  const across = width ?? Math.min(LIMITS.side, Math.round((height ?? TREE_PICTURE.height) * shape));
  return { width: across, height: height ?? Math.round(across / shape) };
}
