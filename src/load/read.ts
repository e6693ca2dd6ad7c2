import { upgradeCourseFile, warnOfOffStage } from '../course/index.js';
import type { OpenInclude } from '../document/index.js';
import {
  applyCast,
  expandIncludes,
  type Files,
  nameThings,
  parseXml,
  rootOf,
  sceneBytes,
  withAttributes,
  type XmlFile,
} from '../document/index.js';
import type { Size } from '../geometry/index.js';
import { buildStage, fpsOf, Library, type Stage, THING_KINDS } from '../scene/index.js';
import {
  childrenNamed,
  type Element,
  frameValue,
  InputError,
  LIMITS,
  type ParseContext,
  type Problem,
  Problems,
  textOf,
} from '../schema/index.js';
import { guardLimits } from './guard.js';

/** Which scene to read. */
export interface SceneRequest {
  readonly file: string;
  /** A file of declarations that supply or override the scene's own. */
  readonly cast?: string | undefined;
  readonly stage?: Size | undefined;
}

export interface SceneReading {
  /** Missing if there are errors. */
  readonly stage?: Stage;
  /** The scene as one version 1 root: includes expanded, the cast applied, and a course file's declarations added. */
  readonly root?: Element;
  /** The scene's own file, as it is written. */
  readonly written?: XmlFile;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Reads a scene and all that it names. Whatever is wrong with them is returned, and not thrown. */
export function readScene(files: Files, request: SceneRequest): SceneReading {
  const problems = new Problems();
  const result = (read: Pick<SceneReading, 'stage' | 'root' | 'written'>, thrown: readonly Problem[] = []) => {
    const errors = inFileOrder([...problems.errors, ...thrown]);
    return { ...(errors.length === 0 ? read : {}), errors, warnings: inFileOrder(problems.warnings) };
  };
  try {
    const library = new Library(files, problems);
    const file = openXml(files, request.file);
    const written = rootOf(file, problems);
    const open = includeOpener(files, library);
    const isCourseFile = !written.attributes.has('version');
    const context = { problems, fps: fpsOf(written) };
    const castRoot = request.cast === undefined ? undefined : rootOf(openXml(files, request.cast), problems);
    const cast = castRoot ? expandIncludes(castRoot, open, context) : [];
    const own = {
      ...withAttributes(written, { ...stageOf(castRoot), ...request.stage }),
      children: expandIncludes(written, open, context),
    };
    const stock = openXml(files, files.bundled.scenes.get('stock') ?? 'stock').root;
    const whole = isCourseFile
      ? upgradeCourseFile(own, cast, stock, context)
      : { ...own, children: applyCast(nameThings(own.children, THING_KINDS), cast, THING_KINDS) };
    const root = { ...whole, children: nameThings(whole.children, THING_KINDS) };
    const keyed = keyedFrames([...own.children, ...cast], context);
    const stage = buildStage(root, stock, library, keyed, context);
    if (isCourseFile && problems.errors.length === 0) warnOfOffStage(stage, root, problems);
    return result({ stage, root, written: file });
  } catch (error) {
    if (error instanceof InputError) return result({}, error.problems);
    throw error;
  }
}

const openXml = (files: Files, file: string): XmlFile => parseXml(file, sceneBytes(files, file), guardLimits());

function includeOpener(files: Files, library: Library): OpenInclude {
  return (reference, wanted) => {
    const found = library.files.load('scenes', reference, (asset) => {
      const file = files.bundled.scenes.get(asset) ?? asset;
      return wanted(file) ? { file, bytes: files.read(file, LIMITS.fileBytes) } : undefined;
    });
    return found && parseXml(found.file, found.bytes, guardLimits());
  };
}

/** A cast may change the stage, but not the length or the rate: the scene's keyframes depend on those. */
function stageOf(cast: Element | undefined) {
  return Object.fromEntries(
    [...(cast?.attributes ?? [])].filter(([name]) => ['width', 'height', 'background'].includes(name)),
  );
}

function keyedFrames(declarations: readonly Element[], { fps }: ParseContext): number {
  const typed = new Set<string>();
  for (const channel of declarations.filter(({ name }) => name === 'channel')) {
    for (const keyframe of childrenNamed(channel, 'keyframe')) typed.add(textOf(keyframe, 'frame') ?? '0');
  }
  return new Set([...typed].map((text) => frameValue.parse(text, fps))).size;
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
