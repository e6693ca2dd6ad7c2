import { findScenes, openProject, type Project, type ReadOptions } from '../assets/index.js';
import { path } from './options.js';

/** A scene as a caller gave it: by its path, or as a `SceneFile`. */
export interface SceneInput {
  readonly file: string;
  /** Stands in for what is in `file`. */
  readonly bytes?: Uint8Array | undefined;
  /** Those that a `SceneFile` was made with. */
  readonly options?: ReadOptions | undefined;
  /** `bytes` differs from what was last read from the disk, or written to it. */
  readonly isUnsaved?: boolean | undefined;
}

/** How each `SceneFile` tells what it holds now. That is kept out of its public members. */
export const SCENE_FILES = new WeakMap<object, () => SceneInput>();

const inputOfSceneFile = (given: unknown) =>
  typeof given === 'object' && given ? SCENE_FILES.get(given)?.() : undefined;

export const sceneInput = (given: unknown, label = 'the scene'): SceneInput =>
  inputOfSceneFile(given) ?? { file: path(given, label) };

/** The scenes that some files, folders and globs name, and then the `SceneFile`s among them. */
export async function sceneInputs(given: unknown, options: ReadOptions): Promise<SceneInput[]> {
  const all = [given].flat().map((one) => sceneInput(one, 'a scene'));
  const inMemory = all.filter(({ bytes }) => bytes);
  const names = all.flatMap(({ file, bytes }) => (bytes ? [] : file));
  const found = names.length === 0 && inMemory.length > 0 ? [] : await findScenes(names, options);
  return [...found.map((file) => ({ file })), ...inMemory];
}

/** A call's options, over those of its `SceneFile`. */
export function optionsFor<Options extends ReadOptions>({ options }: SceneInput, own: Options): Options {
  return options ? { ...options, ...own, set: { ...options.set, ...own.set } } : own;
}

/** Reads a scene with a call's options, over those of its `SceneFile`. */
export const openScene = (input: SceneInput, options: ReadOptions): Promise<Project> =>
  openProject(input.file, optionsFor(input, options), input.bytes);
