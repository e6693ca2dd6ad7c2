import type { GivenValues } from '../document/index.js';
import type { Size } from '../geometry/index.js';
import { readScene, type SceneReading, type SceneRequest } from '../load/index.js';
import type { Film, SceneOutline } from '../scene/index.js';
import { InputError, type Problem } from '../schema/index.js';
import { Artwork } from './artwork.js';
import { Disk, type DiskOptions } from './disk.js';
import { unusedImages } from './unused-images.js';

/** How to read a scene. */
export interface ReadOptions extends DiskOptions, GivenValues {
  /** A larger or smaller stage. What is on it keeps its size and place. */
  readonly stage?: Size | undefined;
  /** The name of one shot, which is then the whole film. */
  readonly shot?: string | undefined;
  /** Stops the wait for speech. */
  readonly signal?: AbortSignal | undefined;
  /** Warnings become errors. */
  readonly strict?: boolean | undefined;
  /** The codes of warnings to leave out. */
  readonly allow?: readonly string[] | undefined;
}

/** A scene from disk, with all that it needs to be drawn. */
export interface Project {
  readonly request: SceneRequest;
  readonly disk: Disk;
  readonly film: Film;
  readonly root: NonNullable<SceneReading['root']>;
  readonly outline: SceneOutline;
  readonly params: SceneReading['params'];
  readonly artwork: Artwork;
  readonly warnings: readonly Problem[];
  readonly options: ReadOptions;
}

export interface Examination {
  /** Missing if there are errors. */
  readonly project?: Project;
  readonly disk: Disk;
  readonly params: SceneReading['params'];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Applies `allow` and `strict` to some warnings. */
export function sortWarnings(found: readonly Problem[], { allow = [], strict }: ReadOptions) {
  const left = found.filter(({ code }) => !allow.includes(code));
  return strict ? { errors: left, warnings: [] } : { errors: [], warnings: left };
}

/**
 * Reads a scene, and all of its images but their pixels. `bytes` stands in for what is in `file`, and files that an
 * `earlier` reading holds are not read again.
 */
export async function examineProject(
  file: string,
  options: ReadOptions = {},
  bytes?: Uint8Array,
  earlier?: Disk,
): Promise<Examination> {
  const disk = Disk.forScene(file, options, bytes);
  if (earlier) disk.inherit(earlier);
  const request = {
    file,
    cast: options.cast,
    stage: options.stage,
    shot: options.shot,
    set: options.set,
    row: options.row,
  };
  const { film, root, outline, params, ...found } = await disk.settle(() => readScene(disk, request), options.signal);
  const unused = film && options.images !== undefined ? unusedImages(options.images, film.library) : [];
  const { warnings, errors: promoted } = sortWarnings([...found.warnings, ...unused], options);
  const errors = [...found.errors, ...promoted];
  if (!film || !root || !outline || errors.length > 0) return { disk, params, errors, warnings };
  const artwork = new Artwork(film.library);
  return {
    project: { request, disk, film, root, outline, params, artwork, warnings, options },
    disk,
    params,
    errors,
    warnings,
  };
}

/** As `examineProject`, but errors are thrown as an `InputError`. */
export async function openProject(file: string, options: ReadOptions = {}, bytes?: Uint8Array): Promise<Project> {
  const { project, errors } = await examineProject(file, options, bytes);
  if (!project) throw new InputError(errors);
  return project;
}
