import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rm, stat, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { buildId, causeOf, digestOf, type Project, VERSION } from '../../assets/index.js';
import { InputError } from '../../schema/index.js';
import { sceneDigest } from '../cache/keys.js';
import type { Pieces } from '../containers/assemble.js';
import type { Encoding, VideoSpec } from '../encoders/encoder.js';
import type { Shard } from '../options.js';

// A part is one file: this line, a line with the manifest's hash, the manifest as a line of JSON, and then the bytes of
// each segment and of the audio.
const FIRST_LINE = 'appleseed part 1\n';
const HASH_LINE = 65;

/** What every part of one film has in common. Each field completes "differs in its ...". */
export type FilmIdentity = Readonly<Record<'scene' | 'settings' | 'appleseed version' | 'encoder', string>>;

export interface Blob {
  readonly bytes: number;
  readonly digest: string;
}

export interface Manifest {
  readonly shard: Shard;
  readonly film: FilmIdentity;
  readonly spec: VideoSpec;
  readonly segments: readonly (Blob & { readonly frames: number })[];
  readonly audio: Blob | undefined;
}

export interface Part extends Manifest {
  readonly file: string;
  /** Where its first segment starts. */
  readonly offset: number;
}

export function describeFilm(project: Project, { encoding, ...plan }: { encoding: Encoding }): FilmIdentity {
  const { name, version } = encoding.encoder;
  return {
    scene: sceneDigest(project),
    settings: digestOf(JSON.stringify([encoding.spec, { ...plan, score: undefined }])),
    'appleseed version': `${VERSION} ${buildId()}`,
    encoder: `${name} ${digestOf(version)}`,
  };
}

export async function writePart(file: string, shard: Shard, film: FilmIdentity, pieces: Pieces, signal?: AbortSignal) {
  const segments = [];
  for (const segment of pieces.segments)
    segments.push({ ...(await blobOf(segment.file, signal)), frames: segment.frames });
  const audio = pieces.audio === undefined ? undefined : await blobOf(pieces.audio, signal);
  const manifest = JSON.stringify({ shard, film, spec: pieces.spec, segments, audio } satisfies Manifest);
  await writeFile(file, `${FIRST_LINE}${digestOf(manifest)}\n${manifest}\n`);
  for (const piece of [...pieces.segments.map((segment) => segment.file), ...(pieces.audio ? [pieces.audio] : [])]) {
    await pipeline(createReadStream(piece), createWriteStream(file, { flags: 'a' }), { signal });
    await rm(piece);
  }
}

export async function readPart(file: string): Promise<Part> {
  const lines: string[] = [];
  try {
    if ((await stat(file)).isDirectory())
      throw new Error('it is a folder; the shards of a PNG sequence need no joining');
    const handle = await open(file);
    const { buffer } = await handle.read(Buffer.alloc(FIRST_LINE.length), 0, FIRST_LINE.length, 0);
    if (buffer.toString() === FIRST_LINE) {
      for await (const line of handle.readLines({ start: FIRST_LINE.length })) if (lines.push(line) === 2) break;
    }
    await handle.close();
  } catch (error) {
    throw badPart(file, `cannot read the part: ${causeOf(error)}`);
  }
  const [digest, manifest = ''] = lines;
  if (digest === undefined) throw badPart(file, 'it is not a part that "appleseed render --shard" wrote');
  if (digest !== digestOf(manifest)) throw damaged(file);
  return { ...(JSON.parse(manifest) as Manifest), file, offset: FIRST_LINE.length + HASH_LINE + manifest.length + 1 };
}

/** Copies one blob out of a part, and checks it. */
export async function extract(part: Part, start: number, blob: Blob, to: string, signal?: AbortSignal): Promise<void> {
  await pipeline(createReadStream(part.file, { start, end: start + blob.bytes - 1 }), createWriteStream(to), {
    signal,
  });
  if ((await blobOf(to, signal)).digest !== blob.digest) throw damaged(part.file);
}

async function blobOf(file: string, signal?: AbortSignal): Promise<Blob> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
  return { bytes: (await stat(file)).size, digest: hash.digest('hex') };
}

const badPart = (file: string, message: string) => new InputError([{ code: 'bad-part', file, message }]);
const damaged = (file: string) => badPart(file, 'the part is damaged or cut short; copy or render it again');
