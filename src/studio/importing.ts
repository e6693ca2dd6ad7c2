import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { causeOf, codeOf, digestOf, examineProject } from '../assets/index.js';
import { escapeXml, MachineError, quote } from '../schema/index.js';
import { Refusal } from './http.js';
import { kindOfFile } from './protocol.js';
import type { WatchedScene } from './watched-scene.js';

const MOST_LETTERS = 100;

/** Copies an image or a sound beside the scene, over no other file, and returns its name there. The page may then have it. */
export async function importFile(scene: WatchedScene, wanted: string, bytes: Uint8Array): Promise<string> {
  const folder = dirname(scene.file);
  const { name, isNew } = await copyInto(folder, safeName(wanted), bytes);
  try {
    await admit(scene, name);
  } catch (error) {
    if (isNew) await rm(join(folder, name), { force: true });
    throw error;
  }
  return name;
}

/** Lets the page have a file that it imported in an earlier run. It proves that by the fingerprint of its content. */
export async function importAgain(scene: WatchedScene, name: string, fingerprint: string): Promise<void> {
  if (name !== safeName(name) || !(await holds(join(dirname(scene.file), name), fingerprint))) {
    throw new Refusal(404, `${quote(name)} is no longer beside the scene`);
  }
  await admit(scene, name);
}

/** Without a folder, and without what a scene or a file system would read as more than a name. */
function safeName(wanted: string): string {
  const { name, ext } = parse(wanted.normalize('NFC').replace(/.*[/\\]/s, ''));
  if (!kindOfFile(name + ext))
    throw new Refusal(400, `${quote(wanted)} is not an image or a sound that a scene can use`);
  const stem = [...name.replace(/[:#%{}*?"<>|\p{Cc}]|^\./gu, '-').replace(/\s+/g, ' ')].slice(0, MOST_LETTERS);
  return (stem.join('').trim() || 'file') + ext;
}

const holds = (path: string, fingerprint: string) =>
  readFile(path).then(
    (found) => digestOf(found) === fingerprint,
    () => false,
  );

/** A file that is already there with the same content is used as it is. Letter case makes no name free. */
async function copyInto(folder: string, wanted: string, bytes: Uint8Array): Promise<{ name: string; isNew: boolean }> {
  const { name: stem, ext } = parse(wanted);
  const fold = (name: string) => name.normalize('NFC').toLowerCase();
  const taken = new Set((await readdir(folder)).map(fold));
  const fingerprint = digestOf(bytes);
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${stem}-${count}${ext}`;
    const path = join(folder, name);
    if (await holds(path, fingerprint)) return { name, isNew: false };
    if (taken.has(fold(name))) continue;
    try {
      await writeFile(path, bytes, { flag: 'wx', flush: true });
      return { name, isNew: true };
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      await rm(path, { force: true }).catch(() => undefined);
      throw new MachineError(`cannot copy ${quote(name)} beside the scene: ${causeOf(error)}`, { cause: error });
    }
  }
}

/** Reads the file as the scene would, under the same `--root`. */
async function admit(scene: WatchedScene, name: string): Promise<void> {
  const use = kindOfFile(name) === 'image' ? 'prop image' : 'audio src';
  const trial = Buffer.from(`<anim version="1"><${use}="${escapeXml(name)}"/></anim>`);
  const { errors } = await examineProject(scene.file, { root: scene.options.root, cache: false }, trial);
  if (errors[0]) throw new Refusal(400, errors[0].message);
  await scene.offer(name);
}
