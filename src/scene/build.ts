import type { Element } from '../schema/index.js';
import { childrenNamed, type ParseContext, readElement } from '../schema/index.js';
import { RigRegistry } from './actors/rigs.js';
import { Camera } from './camera.js';
import { DECLARATIONS, THING_KINDS } from './elements.js';
import type { Library } from './library/library.js';
import { buildMembers, listThings, RESERVED_NAMES } from './members.js';
import { readSettings } from './settings.js';
import { readSound } from './sound.js';
import { Stage } from './stage.js';
import { declareFonts } from './text/font-element.js';
import { Channels } from './timeline/channels.js';
import { STAGE_PROPERTIES } from './timeline/properties.js';

/** Builds a stage from a version 1 root with no includes, whose things all have names. `stock` has the stock rigs and clips. */
export function buildStage(
  root: Element,
  stock: Element,
  library: Library,
  keyframeLocations: number,
  context: ParseContext,
): Stage {
  const settings = readSettings(root, context.problems);
  readElement(
    { ...root, attributes: new Map(), text: undefined },
    { doc: '', attributes: {}, children: () => DECLARATIONS },
    context,
  );
  declareFonts(root, library.fonts, context);
  const things = listThings(root.children, context.problems);
  const channels = Channels.read(childrenNamed(root, 'channel'), context);
  const channelsOf = channels.split([...RESERVED_NAMES, ...things.keys()]);
  const wind = channelsOf('wind').track('', STAGE_PROPERTIES.wind, 0);
  const camera = new Camera(childrenNamed(root, 'camera').at(-1), channelsOf('camera'), settings, context);
  const actors = [...things].filter(([, element]) => THING_KINDS.get(element.name)?.playsClips).map(([name]) => name);
  const rigs = new RigRegistry({ ...root, children: [...stock.children, ...root.children] }, actors, context);
  const { members, constraints } = buildMembers(things, channelsOf, { ...context, settings, library, rigs });
  const audio = childrenNamed(root, 'audio').flatMap((element) => readSound(element, context, library, settings));
  library.images.loadReplacements(root);
  // A thing that could not be made leaves its channels behind, and warning of those would only mislead.
  if (members.values().length === things.size) channels.reportUnused();
  return new Stage({ settings, library, camera, wind, members, constraints, audio, keyframeLocations });
}
