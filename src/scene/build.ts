import { Totals } from '../document/index.js';
import type { Element } from '../schema/index.js';
import { childrenNamed, looseName, type Problems, placeOf, readElement } from '../schema/index.js';
import { SUMMER } from '../treelib/internal.js';
import { RigRegistry } from './actors/rigs.js';
import { Camera } from './camera.js';
import { FORMAT, THING_KINDS } from './elements.js';
import type { Film } from './film.js';
import type { Library } from './library/library.js';
import { checkLoop } from './loop.js';
import { buildMembers, listThings, RESERVED_NAMES } from './members.js';
import { fpsOf, readSettings } from './settings.js';
import { Sequence } from './shots/sequence.js';
import type { ShotTiming } from './shots/shot.js';
import { readSound } from './sound.js';
import { Stage } from './stage.js';
import { declareFonts } from './text/font-element.js';
import { Channels } from './timeline/channels.js';
import { STAGE_PROPERTIES } from './timeline/properties.js';
import { SpeciesRegistry } from './trees/species.js';
import type { Season, Wind } from './world.js';

/** A scene after all its expansions: a version 1 root with no includes, whose things all have names. */
export interface SceneOutline {
  readonly root: Element;
  readonly keyframeLocations: number;
  readonly shots: readonly (ShotTiming & { readonly scene: SceneOutline; readonly background: string | undefined })[];
}

/** What a stage gets from around it. */
interface Surroundings {
  readonly library: Library;
  readonly problems: Problems;
  readonly totals: Totals;
  /** Rigs, clips and species: the stock ones, and those outside the shots. */
  readonly shared: readonly Element[];
  /** By the stage's own frames, for one that has no wind of its own. */
  readonly wind?: (fps: number) => Wind;
  readonly season?: (fps: number) => Season;
}

const SERVE_ALL_SHOTS = ['rig', 'clip', 'species'];

/** Builds a film, and its stage: the only one, or that of the things outside its shots. */
export function buildFilm(
  scene: SceneOutline,
  stock: Element,
  library: Library,
  problems: Problems,
): { film: Film; stage: Stage } {
  const rootsIn = ({ root, shots }: SceneOutline): Element[] => [root, ...shots.flatMap((shot) => rootsIn(shot.scene))];
  declareFonts({ ...scene.root, children: rootsIn(scene).flatMap(({ children }) => children) }, library.fonts, {
    problems,
    fps: fpsOf(scene.root),
  });
  const built = buildScene(scene, { library, problems, totals: new Totals(), shared: stock.children });
  library.images.loadReplacements(scene.root);
  checkLoop(built.film, placeOf(scene.root, 'loop'), problems);
  return built;
}

function buildScene(scene: SceneOutline, around: Surroundings): { film: Film; stage: Stage } {
  const stage = buildStage(scene, around);
  if (scene.shots.length === 0) return { film: stage, stage };
  const { fps } = stage.settings;
  const shared = [...around.shared, ...scene.root.children.filter(({ name }) => SERVE_ALL_SHOTS.includes(name))];
  const shots = scene.shots.map((shot) => {
    const inShot = (track: Wind) => (ownFps: number) => ({
      at: (frame: number) => track.at(shot.start + (frame * fps) / ownFps),
    });
    const wind = inShot(stage.wind);
    const season = (ownFps: number) => ({ ...inShot(stage.season)(ownFps), isStill: stage.season.isStill });
    return { ...shot, film: buildScene(shot.scene, { ...around, shared, wind, season }).film };
  });
  return { film: new Sequence(stage, shots), stage };
}

function buildStage({ root, keyframeLocations, shots }: SceneOutline, around: Surroundings): Stage {
  const { library, problems, totals, shared } = around;
  const settings = readSettings(root, problems);
  const context = { problems, fps: settings.fps };
  readElement({ ...root, attributes: new Map(), text: undefined }, { ...FORMAT, attributes: {} }, context);
  const things = listThings(root.children, problems);
  const channels = Channels.read(childrenNamed(root, 'channel'), context);
  const isSeasonFree = ![...things.keys()].some((name) => looseName(name) === 'season');
  const channelsOf = channels.split([...RESERVED_NAMES, ...(isSeasonFree ? ['season'] : []), ...things.keys()]);
  const ownWind = channelsOf('wind').track('', STAGE_PROPERTIES.wind, 0);
  const wind = (ownWind.isStill && around.wind?.(settings.fps)) || ownWind;
  const ownSeason = (isSeasonFree ? channelsOf('season') : channels).track('', STAGE_PROPERTIES.season, SUMMER);
  const season = (ownSeason.isStill && around.season?.(settings.fps)) || ownSeason;
  if (shots.length > 0) warnOfCameras(root, channelsOf('camera'), problems);
  const camera = new Camera(
    shots.length > 0 ? undefined : childrenNamed(root, 'camera').at(-1),
    channelsOf('camera'),
    settings,
    context,
  );
  const actors = [...things]
    .filter(([, { element }]) => THING_KINDS.get(element.name)?.playsClips)
    .map(([name]) => name);
  const rigs = new RigRegistry({ ...root, children: [...shared, ...root.children] }, actors, context, library);
  const species = new SpeciesRegistry({ ...root, children: [...shared, ...root.children] }, context, library);
  const { members, constraints, masks } = buildMembers(things, channelsOf, {
    ...context,
    settings,
    library,
    rigs,
    species,
    weather: { wind, season },
    totals,
  });
  const audio = childrenNamed(root, 'audio').flatMap((element) => readSound(element, context, library, settings));
  // A thing that could not be made leaves its channels behind, and warning of those would only mislead.
  if (members.values().length === things.size) channels.reportUnused();
  return new Stage({
    settings,
    library,
    camera,
    wind,
    season,
    species,
    members,
    constraints,
    masks,
    audio,
    keyframeLocations,
  });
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
