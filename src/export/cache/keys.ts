import { digestOf, type Project, startKey } from '../../assets/index.js';
import { givenValue } from '../../document/index.js';
import { hashTree, splitVariant, type View } from '../../drawing/index.js';
import type { Library } from '../../scene/index.js';
import { isSynthesized } from '../../speech/index.js';
import type { AudioPlan } from '../audio/plan.js';
import type { Encoding } from '../encoders/encoder.js';
import type { KeyTree } from './key-trees.js';

/** The rows of a batch share their files' bytes, and a font may have 20 MB. */
const FILE_DIGESTS = new WeakMap<Uint8Array, string>();

function fileDigest(bytes: Uint8Array): string {
  const digest = FILE_DIGESTS.get(bytes) ?? digestOf(bytes);
  FILE_DIGESTS.set(bytes, digest);
  return digest;
}

/** Where ffmpeg is installed makes no difference to what it writes. */
export const withoutPath = ({ encoder, spec }: Encoding) => [encoder.name, encoder.version, spec];

/** Names cache entries by what is in them, and not by where in a film or on a disk it comes from. */
export class Keys {
  readonly #library: Library;
  readonly #digests = new Map<string, string>();

  constructor(library: Library) {
    this.#library = library;
  }

  segment(
    { frames, encoding }: { frames: readonly number[]; encoding: Encoding },
    view: View,
    treeOf: (frame: number) => KeyTree,
    onHashed?: (frame: number, tree: KeyTree, bytesSoFar: number) => void,
  ): string {
    const hash = startKey('segment').update(JSON.stringify([withoutPath(encoding), view]));
    let bytes = 0;
    const update = (data: string | Float32Array) => {
      bytes += typeof data === 'string' ? data.length : data.byteLength;
      hash.update(data);
    };
    for (const frame of frames) {
      const tree = treeOf(frame);
      hashTree(tree, { update }, this.digest);
      onHashed?.(frame, tree, bytes);
    }
    return hash.digest('hex');
  }

  audio(audioPlan: AudioPlan): string {
    // A synthesized line's name says all that it is made from.
    const nameOf = (asset: string) => (isSynthesized(asset) ? asset : this.digest(asset));
    const sounds = audioPlan.sounds.map((sound) => ({ ...sound, asset: nameOf(sound.asset) }));
    return startKey('audio')
      .update(JSON.stringify({ ...audioPlan, sounds }))
      .digest('hex');
  }

  /** Of all the files that an asset is drawn or played from. */
  readonly digest = (asset: string): string => {
    const library = this.#library;
    const files = () => [library.bytes(asset), ...library.images.dependenciesOf(asset)];
    const digest = this.#digests.get(asset) ?? files().map(fileDigest).join() + splitVariant(asset).label;
    this.#digests.set(asset, digest);
    return digest;
  };
}

/** A hash of the files that make a scene, but for those in `except`, and of the part that each plays. It is the same in any folder. */
export function sceneDigest({ disk, request, params }: Project, except?: ReadonlySet<string>): string {
  const { bundled, links, contents, stamps } = disk.bundle();
  const isRead = (file: string) => contents.has(file) || stamps.has(file);
  const digest = (file: string | undefined) =>
    file !== undefined && isRead(file) && !except?.has(file) ? fileDigest(disk.borrow(file)) : undefined;
  const shelves = Object.values(bundled).map((shelf) =>
    [...shelf].flatMap(([name, file]) => (isRead(file) ? [[name, digest(file)]] : [])),
  );
  // Whether two paths lead to one file matters too, since a file is included only once.
  const order = new Map([...new Set(links.values())].map((file, index) => [file, index]));
  const linked = [...links.values()].map((file) => [order.get(file), digest(file)]);
  const given = [...params.keys()].map((name) => givenValue(request, name));
  return digestOf(
    JSON.stringify([digest(request.file), digest(request.cast), request.stage, request.shot, given, linked, shelves]),
  );
}

/** Of a whole, finished video. Node's version is in it, because its `Math` shapes the display trees. */
export function movieKey(project: Project, { encoding, ...plan }: { encoding: Encoding }): string {
  const all = [sceneDigest(project), withoutPath(encoding), plan, process.versions.v8];
  return startKey('movie').update(JSON.stringify(all)).digest('hex');
}
