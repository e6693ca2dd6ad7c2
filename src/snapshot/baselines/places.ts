import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isSceneFile, SCENE_EXTENSION } from '../../document/index.js';

export const SNAPSHOTS = '__snapshots__';
export const MANIFEST = 'manifest.json';
const PICTURE = /^frame-\d{4,}\.png$/;

export const frameName = (frame: number): string => `frame-${String(frame).padStart(4, '0')}`;

export const pictureFile = (folder: string, frame: number): string => join(folder, `${frameName(frame)}.png`);

/** A scene's file name without `.anim`, unless that would leave only dots. */
export function stemOf(scene: string): string {
  const name = basename(scene);
  const stem = name.slice(0, -SCENE_EXTENSION.length);
  return isSceneFile(name) && /[^.]/.test(stem) ? stem : name;
}

/** The folder of one scene's manifest and pictures. */
export const baselineFolder = (scene: string, dir: string | undefined): string =>
  join(dir ?? join(dirname(scene), SNAPSHOTS), stemOf(scene));

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The pictures in a baseline's folder that its manifest does not list. */
export function strayPictures(folder: string, frames: readonly number[]): string[] {
  const listed = new Set(frames.map((frame) => pictureFile(folder, frame)));
  const files = namesIn(folder).flatMap((name) => (PICTURE.test(name) ? [join(folder, name)] : []));
  return files.filter((file) => !listed.has(file));
}

/**
 * The baseline folders whose scene is gone. A scene that was not asked for keeps its baseline, so long as it lies
 * beside one that was. `asked` is what the caller named: a folder among them may have lost all its scenes.
 */
export async function orphanedBaselines(asked: readonly string[], scenes: readonly string[], dir: string | undefined) {
  const sceneFolders = new Set(scenes.map(dirname));
  for (const folder of dir === undefined
    ? asked.filter((name) => existsSync(name) && statSync(name).isDirectory())
    : []) {
    const { glob } = await import('tinyglobby');
    const manifests = await glob(`**/${SNAPSHOTS}/*/${MANIFEST}`, { cwd: folder, ignore: ['**/node_modules/**'] });
    for (const manifest of manifests) sceneFolders.add(join(folder, manifest, '../../..'));
  }
  const neighbours = [...sceneFolders].flatMap((sceneFolder) =>
    namesIn(sceneFolder).map((name) => join(sceneFolder, name)),
  );
  const owners = [...scenes, ...neighbours.filter((file) => isSceneFile(file))];
  const claimed = new Set(owners.map((scene) => resolve(baselineFolder(scene, dir))));
  const parents = dir === undefined ? [...sceneFolders].map((sceneFolder) => join(sceneFolder, SNAPSHOTS)) : [dir];
  return [...new Set(parents)]
    .flatMap((parent) => namesIn(parent).map((name) => join(parent, name)))
    .filter((folder) => existsSync(join(folder, MANIFEST)) && !claimed.has(resolve(folder)))
    .sort();
}
