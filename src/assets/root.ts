import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError, quote } from '../schema/index.js';
import { causeOf } from './system-error.js';

/** As many as Linux follows in one path. */
const MOST_LINKS = 40;

/** The real path of a root. Throws an `InputError` unless it is a folder. */
export function checkRoot(folder: string): string {
  try {
    if (!statSync(folder).isDirectory()) throw new Error('it is not a folder');
    return realpathSync(folder);
  } catch (error) {
    throw new InputError(`cannot use the root folder ${quote(folder)}: ${causeOf(error)}`);
  }
}

/**
 * The folder that a scene's files must be in. It follows links itself, a step at a time, and stops at the first that
 * leads out. The system is never asked about a path outside, so no answer can depend on what is there.
 */
export class Root {
  /** The absolute paths by which the folder is known, each with the real path that it stands for. */
  readonly #aliases: ReadonlyMap<string, string>;

  /** `named` are paths that the operator gave, which may reach the folder through links of the operator's own. */
  constructor(folder: string, named: readonly string[]) {
    const real = checkRoot(folder);
    const aliases = named.flatMap((path) => {
      const entrance = foldersAbove(resolve(path)).find((above) => stepsFrom(real, realOrSame(above)));
      return entrance === undefined ? [] : [[entrance, realOrSame(entrance)] as const];
    });
    this.#aliases = new Map([[real, real], [resolve(folder), real], ...aliases]);
  }

  /** Whether a path is spelled as one inside the folder, wherever its links lead. */
  spans(path: string): boolean {
    return this.#enter(resolve(path)) !== undefined;
  }

  /** The path with no link left in it, whether or not it exists. Undefined if it, or any link on the way, leads out. */
  locate(path: string): string | undefined {
    let place = this.#enter(resolve(path));
    for (let links = 0; place && links <= MOST_LINKS; ) {
      const [name, ...steps] = place.steps;
      if (name === undefined) return place.folder;
      const next = join(place.folder, name);
      const target = linkTarget(next);
      if (target === null) return [next, ...steps].join(sep);
      if (target !== undefined) links++;
      place =
        target === undefined ? { folder: next, steps } : this.#enter(resolve(place.folder, target, steps.join(sep)));
    }
    return undefined;
  }

  #enter(path: string): { readonly folder: string; readonly steps: readonly string[] } | undefined {
    for (const [alias, folder] of this.#aliases) {
      const steps = stepsFrom(alias, path);
      if (steps) return { folder, steps };
    }
    return undefined;
  }
}

/** The names that lead down from a folder to a path, or undefined if it is not in that folder. */
function stepsFrom(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way.split(sep).filter(Boolean);
  return isAbsolute(way) || steps[0] === '..' ? undefined : steps;
}

/** Outermost first. */
const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [...foldersAbove(dirname(path)), dirname(path)];

function realOrSame(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** Where a link leads. Undefined for anything else, and null where nothing can be found. */
function linkTarget(path: string): string | undefined | null {
  try {
    return lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  } catch {
    return null;
  }
}
