import { constants } from 'node:fs';
import { copyFile, lstat, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { type Project, packagePath } from '../assets/index.js';
import { inWorkspace } from '../export/index.js';
import { writeScene } from '../load/index.js';
import { flagValue, InputError, optionName, type Problem, quote } from '../schema/index.js';
import { checkOptions, path, typed } from './options.js';
import type { SceneFile } from './scene-file.js';
import { openScene, sceneInput } from './scene-input.js';
import { SCENE_OPTIONS } from './shared-options.js';
import type { SceneOptions } from './types.js';

export interface NewSceneOptions extends SceneOptions {
  /** A course file, to be written out as version 1 with all that it leaves implied. The other options are for it. */
  readonly from?: string | SceneFile | undefined;
  /** Writes an SVG figure with named layers, to draw over, and not a scene. */
  readonly puppet?: boolean | undefined;
}

export interface NewSceneResult {
  readonly output: string;
  /** Those of the `from` file. */
  readonly warnings: readonly Problem[];
}

/** Writes a starter scene, or a course file as a version 1 file that gives the same pixels. It never overwrites. */
export async function newScene(file: string, options: NewSceneOptions = {}): Promise<NewSceneResult> {
  const output = path(file, 'the new scene');
  const { from, puppet, ...reading } = checkOptions(options, {
    ...SCENE_OPTIONS,
    from: sceneInput,
    puppet: typed(flagValue),
  });
  if (puppet && from !== undefined)
    throw new InputError(`${optionName('puppet')} cannot go with ${optionName('from')}`);
  if (puppet && !/\.svg$/i.test(output))
    throw new InputError(`a puppet is an SVG file, so ${quote(output)} must end in .svg`);
  const unused = (['images', 'cast', 'root', 'stage', 'set'] as const).find((name) => reading[name] !== undefined);
  if (from === undefined && unused)
    throw new InputError(`${optionName(unused)} is for reading a scene, so it needs ${optionName('from')}`);
  if (await lstat(output).catch(() => undefined)) {
    throw new InputError(`${quote(output)} already exists, and is left as it is; choose another name`);
  }
  const project = from === undefined ? undefined : await openScene(from, reading);
  const text = project
    ? rewritten(project, output)
    : await readFile(packagePath(puppet ? 'fixtures/puppet.svg' : 'fixtures/starter.anim'));
  await inWorkspace(dirname(output), output, async (workspace) => {
    await writeFile(join(workspace, 'scene'), text);
    // Unlike a rename, this cannot replace a file that has appeared since the check.
    await copyFile(join(workspace, 'scene'), output, constants.COPYFILE_EXCL);
  });
  return { output, warnings: project?.warnings ?? [] };
}

const rewritten = ({ root, disk }: Project, output: string) =>
  writeScene(root, ({ source, value }) => {
    const file = disk.resolve(source.file, value.trim().replaceAll('\\', '/'));
    return relative(dirname(output), file).replaceAll(sep, '/');
  });
