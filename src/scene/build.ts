import { Totals } from '../document/index.js';
import type { Element } from '../schema/index.js';
import { childrenNamed, LIMITS, type Problems, placeOf } from '../schema/index.js';
import { buildWorld, type SceneOutline, type Surroundings } from './build-world.js';
import type { Film } from './film.js';
import type { Library } from './library/library.js';
import { checkLoop } from './loop.js';
import { type Direction, direct } from './script/direct.js';
import { FilmSet } from './script/film-set.js';
import { fpsOf, readSettings } from './settings.js';
import { Sequence } from './shots/sequence.js';
import { layShots, warnOfUnshown } from './shots/shot.js';
import { readSound } from './sound.js';
import { Stage } from './stage.js';
import { declareFonts } from './text/font-element.js';
import type { Track } from './timeline/track.js';

const SHARED_WITH_SHOTS = ['rig', 'clip', 'species'];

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

  const shared = [...around.shared, ...root.children.filter(({ name }) => SHARED_WITH_SHOTS.includes(name))];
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

function warnOfUnplayed({ end = 0 }: Direction, root: Element, frames: number, problems: Problems): void {
  if (end <= frames) return;
  const [what, attribute] = root.attributes.has('version') ? ['film', 'numframes'] : ['shot', 'length'];
  const message = `the ${what} ends at frame ${frames}, and its script at ${end}; with no "${attribute}" it is as long as its scripts`;
  problems.warn(placeOf(root, 'numframes'), 'no-effect', message);
}
