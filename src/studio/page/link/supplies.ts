import { type Files, filesOf } from '../../../document/index.js';
import type { FileList } from '../../protocol.js';
import { Art } from '../picture/art.js';
import { fetchFiles } from './server.js';
import type { Transcripts } from './transcripts.js';

/** A scene's files as the page has them, and their pictures. */
export interface Supplies {
  readonly files: Files;
  readonly art: Art;
  readonly transcripts: Transcripts;
  /** By file. */
  readonly fingerprints: ReadonlyMap<string, string>;
  readonly links: ReadonlyMap<string, string>;
  readonly samples: FileList['samples'];
}

/**
 * Fetches the files that are new or have changed. Those that the scene on disk no longer names are kept, since
 * unsaved work may still name them.
 */
export async function loadSupplies(
  list: FileList,
  before: Supplies | undefined,
  transcripts: Transcripts,
): Promise<Supplies> {
  const fingerprints = new Map([...(before?.fingerprints ?? []), ...list.contents]);
  const links = new Map([...(before?.links ?? []), ...list.links]);
  const isKnown = (file: string) => before?.fingerprints.get(file) === fingerprints.get(file);
  const fetched = await fetchFiles(new Set(list.contents.filter(([file]) => !isKnown(file)).map(([, key]) => key)));
  const contents = new Map<string, Uint8Array>();
  for (const [file, key] of fingerprints) {
    const bytes = isKnown(file) ? before?.files.read(file) : fetched.get(key);
    if (bytes) contents.set(file, bytes);
  }
  const { images, originals, fonts, sounds, scenes } = list.bundled;
  const bundled = {
    images: new Map(images),
    originals: new Map(originals),
    fonts: new Map(fonts),
    sounds: new Map(sounds),
    scenes: new Map(scenes),
  };
  const bundle = { bundled, links, contents };
  return {
    files: transcripts.addTo(filesOf(bundle), (file) => contents.has(file)),
    art: Art.of(bundle, before?.art),
    transcripts,
    fingerprints,
    links,
    samples: list.samples,
  };
}
