import {
  childrenNamed,
  type Element,
  frameValue,
  InputError,
  type Problem,
  Problems,
  type Reading,
  readElement,
  type Size,
  textOf,
} from '../kit/index.js';
import { Wardrobe } from './actors/wardrobe.js';
import { Camera } from './camera.js';
import { listThings, makeCast, RESERVED_NAMES } from './cast.js';
import { warnOfOffStage } from './course/off-stage.js';
import { upgradeCourseFile } from './course/upgrade.js';
import { applyCast, expandIncludes, nameThings } from './declarations.js';
import { DECLARATIONS } from './elements.js';
import { type Files, sceneBytes } from './files.js';
import { Library } from './library.js';
import { guardLimits } from './limits.js';
import { fpsOf, readSettings } from './settings.js';
import { readSound } from './sound.js';
import { Stage } from './stage.js';
import { declareFonts } from './text/font-element.js';
import { KINDS } from './timeline/channel-kinds.js';
import { Channels } from './timeline/channels.js';
import { withAttributes } from './xml/build.js';
import { parseXml, rootOf, type XmlFile } from './xml/parse.js';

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
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/** Reads a scene and all that it names. Whatever is wrong with them is returned, and not thrown. */
export function readScene(files: Files, request: SceneRequest): SceneReading {
  const problems = new Problems();
  const result = (read: Pick<SceneReading, 'stage' | 'root'>, thrown: readonly Problem[] = []) => {
    const errors = inFileOrder([...problems.errors, ...thrown]);
    return { ...(errors.length === 0 ? read : {}), errors, warnings: inFileOrder(problems.warnings) };
  };
  try {
    const library = new Library(files, problems);
    const written = rootOf(openXml(files, request.file), problems);
    const isCourseFile = !written.attributes.has('version');
    const reading = { problems, fps: fpsOf(written) };
    const castRoot = request.cast === undefined ? undefined : rootOf(openXml(files, request.cast), problems);
    const cast = castRoot ? expandIncludes(castRoot, library, reading) : [];
    const own = {
      ...withAttributes(written, { ...stageOf(castRoot), ...request.stage }),
      children: expandIncludes(written, library, reading),
    };
    const stock = openXml(files, files.bundled.scenes.get('stock') ?? 'stock').root;
    const whole = isCourseFile
      ? upgradeCourseFile(own, cast, stock, reading)
      : { ...own, children: applyCast(nameThings(own.children), cast) };
    const root = { ...whole, children: nameThings(whole.children) };
    const keyed = keyedFrames([...own.children, ...cast], reading);
    const stage = buildStage(root, stock, library, keyed, reading);
    if (isCourseFile && problems.errors.length === 0) warnOfOffStage(stage, root, problems);
    return result({ stage, root });
  } catch (error) {
    if (error instanceof InputError) return result({}, error.problems);
    throw error;
  }
}

const openXml = (files: Files, file: string): XmlFile => parseXml(file, sceneBytes(files, file), guardLimits());

/** A cast may change the stage, but not the length or the rate: the scene's keyframes depend on those. */
function stageOf(cast: Element | undefined) {
  return Object.fromEntries(
    [...(cast?.attributes ?? [])].filter(([name]) => ['width', 'height', 'background'].includes(name)),
  );
}

function buildStage(
  root: Element,
  stock: Element,
  library: Library,
  keyframeLocations: number,
  reading: Reading,
): Stage {
  const settings = readSettings(root, reading.problems);
  readElement(
    { ...root, attributes: new Map(), text: undefined },
    { doc: '', attributes: {}, children: () => DECLARATIONS },
    reading,
  );
  declareFonts(root, library.fonts, reading);
  const things = listThings(root.children, reading.problems);
  const channels = Channels.read(childrenNamed(root, 'channel'), reading);
  const channelsOf = channels.split([...RESERVED_NAMES, ...things.keys()]);
  const wind = channelsOf('wind').track('', KINDS.wind, 0);
  const camera = new Camera(childrenNamed(root, 'camera').at(-1), channelsOf('camera'), settings, reading);
  const actors = [...things].filter(([, element]) => element.name === 'actor').map(([name]) => name);
  const wardrobe = new Wardrobe({ ...root, children: [...stock.children, ...root.children] }, actors, reading);
  const cast = makeCast(things, channelsOf, { ...reading, settings, library, wind, wardrobe });
  const audio = childrenNamed(root, 'audio').flatMap((element) => readSound(element, reading, library, settings));
  library.loadReplacements(root);
  // A thing that could not be made leaves its channels behind, and warning of those would only mislead.
  if (cast.length === things.size) channels.reportUnused();
  return new Stage({ settings, library, camera, wind, cast, audio, keyframeLocations });
}

function keyedFrames(declarations: readonly Element[], { fps }: Reading): number {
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
