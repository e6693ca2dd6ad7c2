import { type Files, filesOf } from '../../../scene/index.js';
import type { FileList } from '../../protocol.js';
import { Art } from '../picture/art.js';
import { fetchFile } from './server.js';

/** A scene's files as the page has them, and their pictures. */
export interface Supplies {
  readonly files: Files;
  readonly art: Art;
  /** By file. */
  readonly fingerprints: ReadonlyMap<string, string>;
  readonly links: ReadonlyMap<string, string>;
  readonly samples: FileList['samples'];
}

/**
 * Fetches the files that are new or have changed. Those that the scene on disk no longer names are kept, since
 * unsaved work may still name them.
 */
export async function loadSupplies(list: FileList, before: Supplies | undefined): Promise<Supplies> {
  const fingerprints = new Map([...(before?.fingerprints ?? []), ...list.contents]);
  const links = new Map([...(before?.links ?? []), ...list.links]);
  const load = async ([file, fingerprint]: [string, string]) => {
    const isKnown = before?.fingerprints.get(file) === fingerprint;
    return [file, isKnown ? before.files.read(file) : await fetchFile(fingerprint)] as const;
  };
  const contents = new Map(await Promise.all([...fingerprints].map(load)));
  const { images, fonts, sounds, scenes } = list.bundled;
  const bundled = { images: new Map(images), fonts: new Map(fonts), sounds: new Map(sounds), scenes: new Map(scenes) };
  const bundle = { bundled, links, contents };
  return {
    files: filesOf(bundle),
    art: await Art.load(bundle, before?.art),
    fingerprints,
    links,
    samples: list.samples,
  };
}
