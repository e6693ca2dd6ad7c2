import { applyCast, newElement, withAttributes } from '../document/index.js';
import { DECLARATIONS, FORMAT, FORMAT_VERSION, RESERVED_NAMES, THING_KINDS, withoutRepeats } from '../scene/index.js';
import {
  childrenNamed,
  type Element,
  frameValue,
  looseName,
  Names,
  nameOf,
  type ParseContext,
  sideValue,
  splitPartName,
  textOf,
} from '../schema/index.js';
import { type CourseActor, type CourseChannel, checkNumbers, listActors, upgradeChannel } from './channels.js';
import type { CourseContext } from './context.js';
import { eraOf, isBackground } from './era.js';
import { declareActor } from './figures.js';
import { fitTree } from './fit.js';
import { declareOrchard } from './orchard.js';
import { warnOfUnknownNames } from './unknown-names.js';

/** So that a cast can put a thing behind the figures, and still in front of the landscape. */
const BACKGROUND_ORDER = -1000;
const DEFAULT_FRAMES = 300;

/**
 * Turns a course file, which holds only keyframes, into a version 1 root, by declaring what its program had compiled
 * in. Declarations in the file itself, and then those of `cast`, supply or override any of it.
 */
export function upgradeCourseFile(
  root: Element,
  cast: readonly Element[],
  stock: Element,
  context: ParseContext,
): Element {
  const own = root.children.filter(isDeclaration);
  const declarations = applyCast(own, cast, THING_KINDS);
  const channels = childrenNamed(root, 'channel');
  const isReserved = (channel: Element) => RESERVED_NAMES.includes(looseName(splitPartName(nameOf(channel)).thing));
  const actors = listActors(
    channels.filter((channel) => !isReserved(channel)),
    context,
  );
  const era = eraOf(actors);
  const keptChannels = new Map<CourseChannel, Element>();
  const byName = (elements: readonly Element[]) => new Names(elements.map((element) => [nameOf(element), element]));
  const course: CourseContext = {
    ...context,
    root,
    era,
    stageSize: {
      width: sideValue.parse(textOf(root, 'width') ?? '', 0) ?? era.stageSize.width,
      height: sideValue.parse(textOf(root, 'height') ?? '', 0) ?? era.stageSize.height,
    },
    frames: frameValue.parse(textOf(root, 'numframes') ?? '', context.fps) ?? DEFAULT_FRAMES,
    declared: byName(declarations.filter(({ name }) => THING_KINDS.has(name))),
    rigs: byName([...stock.children, ...declarations].filter(({ name }) => name === 'rig')),
    keepChannel: (channel, owner, as) => keptChannels.set(channel, upgradeChannel(channel, owner, context, as)),
  };

  const extras = root.children.filter((child) => child.name !== 'channel' && !isDeclaration(child));
  const orchard = declareOrchard(actors, extras, course);
  const background =
    orchard.actors.find(isBackground) ?? (own.length === 0 ? { name: 'Background', channels: [] } : undefined);
  const inferred = [
    ...(background && !declarations.some(({ name }) => name === 'backdrop')
      ? declareBackground(background, course)
      : []),
    ...orchard.plantings,
    ...orchard.actors.flatMap((actor) => (isBackground(actor) ? [] : (declareActor(actor, course) ?? []))),
  ];
  const all = actors.flatMap((actor) => actor.channels);
  for (const channel of all) if (!keptChannels.has(channel)) checkNumbers(channel, context);

  const attributes = [...root.attributes].filter(([, attribute]) => !orchard.used.has(attribute));
  warnOfUnknownNames({ ...root, attributes: new Map(attributes), children: orchard.extras }, context);
  const settings = Object.fromEntries(attributes.filter(([name]) => Object.hasOwn(FORMAT.attributes, name)));
  const kept = [...all.flatMap((channel) => keptChannels.get(channel) ?? []), ...channels.filter(isReserved)].map(
    (channel) => ({
      ...channel,
      attributes: new Map([...channel.attributes].filter(([, attribute]) => !orchard.used.has(attribute))),
    }),
  );
  const planted = new Set(orchard.plantings.map(nameOf));
  const things = applyCast(
    inferred,
    declarations.filter(({ name }) => name !== 'channel'),
    THING_KINDS,
  ).map((element) => (element.name === 'tree' && planted.has(nameOf(element)) ? fitTree(element, course) : element));
  const keyed = applyCast(
    kept,
    declarations.filter(({ name }) => name === 'channel'),
    THING_KINDS,
  );
  const children = [...things, ...withoutRepeats(keyed, context.problems)];
  return withAttributes(newElement(root, 'anim', { version: FORMAT_VERSION, ...course.stageSize }, children), settings);
}

/** A student's own `<tree>` or `<basket>` element lacks a name, or has attributes and children that ours do not. */
function isDeclaration(element: Element): boolean {
  const spec = Object.hasOwn(DECLARATIONS, element.name) ? DECLARATIONS[element.name] : undefined;
  if (!spec || element.name === 'channel') return false;
  if (element.name !== 'tree' && element.name !== 'basket') return true;
  const isOurs = [...element.attributes.keys()].every((name) => Object.hasOwn(spec.attributes, name));
  return (
    isOurs &&
    element.attributes.has('name') &&
    element.children.length === 0 &&
    !textOf(element, 'harvest')?.startsWith('-')
  );
}

/** The winter landscape, enlarged if it has to cover a larger stage. */
function declareBackground(actor: CourseActor, course: CourseContext): Element[] {
  const { backdrop } = course.era;
  const { x, y } = backdrop;
  const scale = Math.max(
    1,
    (course.stageSize.width - x) / backdrop.width,
    (course.stageSize.height - y) / backdrop.height,
  );
  const size = { width: Math.ceil(backdrop.width * scale), height: Math.ceil(backdrop.height * scale) };
  const picture = newElement(course.root, 'part', { name: 'Background', image: 'winter', ...size });
  const element = declareActor(actor, course, [picture]);
  return element ? [withAttributes(element, { x, y, scenery: 'true', order: BACKGROUND_ORDER })] : [];
}
