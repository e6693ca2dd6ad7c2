import { warnOfOffStage } from '../course/index.js';
import {
  type Files,
  type GivenValues,
  type OpenInclude,
  Params,
  parseXml,
  rootOf,
  sceneBytes,
  type XmlFile,
} from '../document/index.js';
import type { Size } from '../geometry/index.js';
import { buildFilm, type Film, Library, type SceneOutline, Sequence, type Stage } from '../scene/index.js';
import {
  didYouMean,
  type Element,
  InputError,
  LIMITS,
  optionName,
  type Problem,
  Problems,
  quote,
} from '../schema/index.js';
import { Expander } from './expand.js';
import { guardLimits } from './guard.js';

/** Which scene to read. */
export interface SceneRequest extends GivenValues {
  readonly file: string;
  /** A file of declarations that supply or override the scene's own. */
  readonly cast?: string | undefined;
  readonly stage?: Size | undefined;
  /** The name of one shot, which is then the whole film. */
  readonly shot?: string | undefined;
}

export interface SceneReading {
  /** Missing, as the next four are, if there are errors. */
  readonly film?: Film;
  /** The film's only stage, or that of the things outside its shots. */
  readonly stage?: Stage;
  /** The scene as one version 1 root: includes expanded, the cast applied, and a course file's declarations added. */
  readonly root?: Element;
  /** That root, and those of its shots. */
  readonly outline?: SceneOutline;
  /** The scene's own file, as it is written. */
  readonly written?: XmlFile;
  /** Each param's value. With errors, those that were met, and undefined for one that has none. */
  readonly params: ReadonlyMap<string, string | undefined>;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Reads a scene and all that it names. Whatever is wrong with them is returned, and not thrown. */
export function readScene(files: Files, request: SceneRequest): SceneReading {
  const problems = new Problems();
  const library = new Library(files, problems);
  const params = new Params(request, fileOpener(files, library), problems);
  const result = (read: Omit<SceneReading, 'params' | 'errors' | 'warnings'>, thrown: readonly Problem[] = []) => {
    const errors = inFileOrder(Params.firstCauses([...problems.errors, ...thrown]));
    return {
      ...(errors.length === 0 ? read : {}),
      params: params.values,
      errors,
      warnings: inFileOrder(problems.warnings),
    };
  };
  try {
    const openXml = (file: string) => parseXml(file, sceneBytes(files, file), guardLimits());
    const written = openXml(request.file);
    const { own, cast } = params.expand(
      rootOf(written, problems),
      request.cast === undefined ? undefined : rootOf(openXml(request.cast), problems),
    );
    const stock = openXml(files.bundled.scenes.get('stock') ?? 'stock').root;
    const expander = new Expander(params.open, stock, problems);
    const scene = expander.expandFile(own, { ...stageAttributesOf(cast), ...request.stage }, cast);
    problems.errors.push(...params.unknownNames(request.file));
    const { film, stage } = buildFilm(scene, stock, library, problems);
    if (problems.errors.length > 0) return result({});
    if (!own.attributes.has('version')) warnOfOffStage(stage, scene.root, problems);
    return result({
      film: request.shot === undefined ? film : oneShot(film, request.shot),
      stage,
      root: scene.root,
      outline: scene,
      written,
    });
  } catch (error) {
    if (error instanceof InputError) return result({}, error.problems);
    throw error;
  }
}

function oneShot(film: Film, name: string): Film {
  const names = film instanceof Sequence ? film.shotNames : [];
  const shot = film instanceof Sequence ? film.only(name) : undefined;
  if (shot) return shot;
  const advice = names.length === 0 ? ', since the film has no <shot>' : didYouMean(name, names);
  throw new InputError(`${optionName('shot')} is ${quote(name)}, but no shot is named that${advice}`);
}

function fileOpener(files: Files, library: Library): OpenInclude {
  return (reference, wanted) => {
    const found = library.files.load('scenes', reference, (asset) => {
      const file = files.bundled.scenes.get(asset) ?? asset;
      return wanted(file) ? { file, bytes: files.read(file, LIMITS.fileBytes) } : undefined;
    });
    return found && parseXml(found.file, found.bytes, guardLimits());
  };
}

/** A cast may change the stage, but not the length or the rate: the scene's keyframes depend on those. */
function stageAttributesOf(cast: Element | undefined) {
  return Object.fromEntries(
    [...(cast?.attributes ?? [])].filter(([name]) => ['width', 'height', 'background'].includes(name)),
  );
}

function inFileOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  return problems.toSorted(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
