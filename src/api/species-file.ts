import { openProject } from '../assets/index.js';
import { Sequence, Stage } from '../scene/index.js';
import { didYouMean, InputError, Names, oneOf, quote, type ValueType } from '../schema/index.js';
import { type SpeciesOptions, TreeFactory } from '../treelib/index.js';
import type { OutputOptions, SceneOptions } from './types.js';

/** A species that a scene file declares. With no name, it is the file's only one. */
interface SpeciesInFile {
  readonly file: string;
  readonly name: string | undefined;
}

const stock = oneOf(TreeFactory.species);

export const speciesValue: ValueType<string | SpeciesInFile> = {
  expected: `${stock.expected}, or FILE.anim#name`,
  choices: TreeFactory.species,
  parse(text, fps) {
    const [, file, name] = /^(.+\.anim)(?:#(.+))?$/is.exec(text) ?? [];
    return file === undefined ? stock.parse(text, fps) : { file, name };
  },
};

/** Reads a species from its file, whose errors are thrown and whose warnings are passed on. */
export async function speciesIn(
  { file, name }: SpeciesInFile,
  {
    images,
    cache,
    cacheDir,
    onWarning,
  }: Pick<SceneOptions, 'images' | 'cache' | 'cacheDir'> & Pick<OutputOptions, 'onWarning'>,
): Promise<SpeciesOptions> {
  const { film, warnings } = await openProject(file, { images, cache, cacheDir, allow: ['unused-image'] });
  for (const warning of warnings) onWarning?.(warning);
  const own = film instanceof Stage || film instanceof Sequence ? film.species.own : [];
  const names = own.map((species) => species.name);
  const found =
    name === undefined ? own.length === 1 && own[0] : new Names(own.map((one) => [one.name, one])).get(name);
  if (found) return found;
  if (own.length === 0) throw new InputError(`${quote(file)} declares no <species> outside its shots`);
  throw new InputError(
    name === undefined
      ? `${quote(file)} declares ${own.length} species; name one, as in ${file}#${names[0]}`
      : `${quote(file)} has no species named ${quote(name)}${didYouMean(name, names)}`,
  );
}
