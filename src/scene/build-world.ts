import type { Totals } from '../document/index.js';
import type { Element } from '../schema/index.js';
import { childrenNamed, looseName, type Problems, readElement } from '../schema/index.js';
import { SUMMER } from '../treelib/internal.js';
import { RigRegistry } from './actors/rigs.js';
import { Camera } from './camera.js';
import { FORMAT } from './elements.js';
import type { Library } from './library/library.js';
import { buildMembers, listThings, RESERVED_NAMES } from './members.js';
import type { Settings } from './settings.js';
import type { ShotOutline } from './shots/shot.js';
import { Channels } from './timeline/channels.js';
import { STAGE_PROPERTIES } from './timeline/properties.js';
import { SpeciesRegistry } from './trees/species.js';
import type { Season } from './world.js';

/** A scene after all its expansions: a version 1 root with no includes, whose things all have names. */
export interface SceneOutline {
  readonly root: Element;
  readonly keyframeLocations: number;
  readonly shots: readonly (ShotOutline & { readonly scene: SceneOutline })[];
  /** Its `numframes` is the length of the shot that shows it, which may well leave its end out. */
  readonly isCutShort?: boolean;
}

/** What a stage gets from around it. */
export interface Surroundings {
  readonly library: Library;
  readonly problems: Problems;
  readonly totals: Totals;
  readonly stock: Element;
  /** Rigs, clips and species: the stock ones, and those outside the shots. */
  readonly shared: readonly Element[];
  /** The film's wind and season by the stage's own frames, for one that has none of its own. */
  readonly weather?: (fps: number) => { readonly wind: Season; readonly season: Season };
}

/** The things of a stage, its camera and its weather, as they are declared and keyed. */
export function buildWorld({ root, shots }: SceneOutline, settings: Settings, around: Surroundings) {
  const { library, problems, totals, shared, stock } = around;
  const context = { problems, fps: settings.fps };
  readElement({ ...root, attributes: new Map(), text: undefined }, { ...FORMAT, attributes: {} }, context);
  const things = listThings(root, problems);
  const channels = Channels.read(childrenNamed(root, 'channel'), context);
  const isSeasonFree = ![...things.keys()].some((name) => looseName(name) === 'season');
  const channelsOf = channels.split([...RESERVED_NAMES, ...(isSeasonFree ? ['season'] : []), ...things.keys()]);
  const wind = channelsOf('wind').track('', STAGE_PROPERTIES.wind, 0);
  const season = (isSeasonFree ? channelsOf('season') : channels).track('', STAGE_PROPERTIES.season, SUMMER);
  const outer = around.weather?.(settings.fps);
  if (outer) wind.follow(outer.wind);
  if (outer) season.follow(outer.season);
  if (shots.length > 0) warnOfCameras(root, channelsOf('camera'), problems);
  const camera = new Camera(
    shots.length > 0 ? undefined : childrenNamed(root, 'camera').at(-1),
    channelsOf('camera'),
    settings,
    context,
  );
  const actors = [...things].filter(([, { kind }]) => kind.playsClips).map(([name]) => name);
  const declarations = { ...root, children: [...shared, ...root.children] };
  const rigs = new RigRegistry(declarations, stock, actors, context, library);
  const species = new SpeciesRegistry(declarations, context, library);
  const built = buildMembers(things, channelsOf, {
    ...context,
    settings,
    library,
    rigs,
    species,
    weather: { wind, season },
    totals,
  });
  return {
    model: { ...built, camera, wind, season },
    channels,
    species,
    isWhole: built.members.values().length === things.size,
  };
}

function warnOfCameras(root: Element, channels: Channels, problems: Problems): void {
  for (const element of [
    ...childrenNamed(root, 'camera'),
    ...channels.rest(() => true).map((channel) => channel.element),
  ]) {
    problems.warn(
      element,
      'no-effect',
      'what is outside the shots is fixed to the screen; put the camera inside a <shot>',
    );
  }
}
