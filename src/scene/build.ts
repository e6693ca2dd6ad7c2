import { Totals } from '../document/index.js';
import type { Element } from '../schema/index.js';
import { childrenNamed, LIMITS, looseName, type Problems, placeOf, readElement } from '../schema/index.js';
import { SUMMER } from '../treelib/internal.js';
import { RigRegistry } from './actors/rigs.js';
import { Camera } from './camera.js';
import { FORMAT } from './elements.js';
import type { Film } from './film.js';
import type { Library } from './library/library.js';
import { checkLoop } from './loop.js';
import { buildMembers, listThings, RESERVED_NAMES } from './members.js';
import { type Direction, direct } from './script/direct.js';
import { FilmSet } from './script/film-set.js';
import { fpsOf, readSettings, type Settings } from './settings.js';
import { Sequence } from './shots/sequence.js';
import { layShots, type ShotOutline, warnOfUnshown } from './shots/shot.js';
import { readSound } from './sound.js';
import { Stage } from './stage.js';
import { declareFonts } from './text/font-element.js';
import { Channels } from './timeline/channels.js';
import { STAGE_PROPERTIES } from './timeline/properties.js';
import type { Track } from './timeline/track.js';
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
interface Surroundings {
  readonly library: Library;
  readonly problems: Problems;
  readonly totals: Totals;
  readonly stock: Element;
  /** Rigs, clips and species: the stock ones, and those outside the shots. */
  readonly shared: readonly Element[];
  /** The film's wind and season by the stage's own frames, for one that has none of its own. */
  readonly weather?: (fps: number) => { readonly wind: Season; readonly season: Season };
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
  const built = buildScene(scene, { library, problems, totals: new Totals(), stock, shared: stock.children });
  library.images.loadReplacements(scene.root);
  checkLoop(built.film, placeOf(scene.root, 'loop'), problems);
  return built;
}

function buildScene(scene: SceneOutline, around: Surroundings): { film: Film; stage: Stage } {
  const { root, keyframeLocations, isCutShort } = scene;
  const { library, problems, totals } = around;
  const read = readSettings(root, problems);
  const context = { problems, fps: read.fps };
  const isOpenEnded =
    !root.attributes.has('numframes') && root.children.some(({ name }) => name === 'shot' || name === 'script');
  // The length may not be known until the scripts are planned, so things must not rely on it before they are linked.
  const settings = { ...read, frames: isOpenEnded ? LIMITS.frames : read.frames };
  const { model, channels, species, isWhole } = buildWorld(scene, settings, around);
  const set = new FilmSet(model, channels, settings, library, problems);
  set.checkHolders();
  const direction = direct(root, set, totals, scene.shots.length > 0);
  set.checkHolders();

  const shared = [...around.shared, ...root.children.filter(({ name }) => SERVE_ALL_SHOTS.includes(name))];
  const buildShot = (shot: SceneOutline['shots'][number], start: number) => {
    const inShot = (track: Track<number>, fps: number) => ({
      at: (frame: number) => track.at(start + (frame * read.fps) / fps),
      isStill: track.isStill,
    });
    const weather = (fps: number) => ({ wind: inShot(model.wind, fps), season: inShot(model.season, fps) });
    return buildScene(shot.scene, { ...around, shared, weather }).film;
  };
  const shots = layShots(scene.shots, buildShot, context);
  if (isOpenEnded) settings.frames = Math.max(1, direction.end ?? 0, shots.at(-1)?.end ?? 0);
  else if (!isCutShort) warnOfUnshown(shots, root, context);
  if (!isOpenEnded && !isCutShort) warnOfUnplayed(direction, root, settings.frames, problems);

  set.finish();
  for (const member of model.members.values()) member.thing.link?.(member, model.members);
  const audio = [
    ...childrenNamed(root, 'audio').flatMap((element) => readSound(element, context, library, settings)),
    ...direction.sounds.flatMap((sound) =>
      sound.start < settings.frames ? { ...sound, end: Math.min(sound.end, settings.frames) } : [],
    ),
  ];
  // A thing that could not be made leaves its channels behind, and warning of those would only mislead.
  if (isWhole) channels.reportUnused();
  const stage = new Stage({ ...model, settings, library, species, audio, direction, keyframeLocations });
  return { film: shots.length === 0 ? stage : new Sequence(stage, shots), stage };
}

/** The things of a stage, its camera and its weather, as they are declared and keyed. */
function buildWorld({ root, shots }: SceneOutline, settings: Settings, around: Surroundings) {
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

function warnOfUnplayed({ end = 0 }: Direction, root: Element, frames: number, problems: Problems): void {
  if (end <= frames) return;
  const [what, attribute] = root.attributes.has('version') ? ['film', 'numframes'] : ['shot', 'length'];
  const message = `the ${what} ends at frame ${frames}, and its script at ${end}; with no "${attribute}" it is as long as its scripts`;
  problems.warn(placeOf(root, 'numframes'), 'no-effect', message);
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
