import { existsSync, statSync } from 'node:fs';
import { join, normalize, resolve, sep } from 'node:path';
import { isSceneFile, SCENE_EXTENSION } from '../document/index.js';
import { InputError, quote } from '../schema/index.js';

const IGNORED = ['**/node_modules/**'];

/**
 * The scenes that some files, folders and globs name, each once. A file that is not there is kept, for its reader to
 * report. A name that starts with `!` leaves scenes out. A folder or glob with no scene is an error: a check of nothing
 * must not pass. With a `root`, a search follows no link, since one could list what is outside it.
 */
export async function findScenes(
  names: readonly string[],
  { root }: { readonly root?: string | undefined } = {},
): Promise<string[]> {
  const expand = (name: string) => scenesNamed(name, root === undefined);
  const found = new Map<string, string>();
  const exclusions = names.filter((name) => name.startsWith('!') && !existsSync(name));
  for (const name of names.filter((name) => !exclusions.includes(name))) {
    const files = await expand(name);
    if (files.length === 0) throw new InputError(`there is no .anim file in ${quote(name)}`);
    for (const file of files) if (!found.has(resolve(file))) found.set(resolve(file), file);
  }
  for (const name of exclusions) for (const file of await expand(name.slice(1))) found.delete(resolve(file));
  if (found.size === 0) throw new InputError(exclusions.length > 0 ? 'no scene is left' : 'no scene was named');
  return [...found.values()];
}

async function scenesNamed(name: string, followSymbolicLinks: boolean): Promise<string[]> {
  const exists = existsSync(name);
  if (exists ? !statSync(name).isDirectory() : !/[*?[{]/.test(name)) return [name];
  const { glob } = await import('tinyglobby');
  const options = { ignore: IGNORED, expandDirectories: false, followSymbolicLinks };
  if (!exists) {
    const files = (await glob(name.replaceAll(sep, '/'), options)).sort().map(normalize);
    // Unless it says how a name ends, it would take in the images and the baselines too.
    return name.endsWith('*') ? files.filter(isSceneFile) : files;
  }
  const inside = await glob(`**/*${SCENE_EXTENSION}`, { ...options, cwd: name, caseSensitiveMatch: false });
  return inside.sort().map((file) => join(name, file));
}
