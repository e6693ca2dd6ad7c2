import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rm, stat, writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { buildId, causeOf, digestOf, type Project, VERSION } from '../../assets/index.js';
import { InputError } from '../../schema/index.js';
import { sceneDigest } from '../cache/keys.js';
import type { EncodedMedia } from '../containers/assemble.js';
import type { Encoding, VideoSpec } from '../encoders/encoder.js';
import type { Shard } from '../options.js';

// A shard file, which messages call a "part", holds this line, a line with the manifest's hash, the manifest as a line
// of JSON, and then the bytes of each segment and of the audio.
const FIRST_LINE = 'appleseed part 1\n';
/** 64 hex digits and a line end. */
const HASH_LINE_BYTES = 65;

/** What every shard file of one film has in common. Each field completes "differs in its ...". */
export type FilmIdentity = Readonly<Record<'scene' | 'settings' | 'appleseed version' | 'encoder', string>>;

/** The size and hash of one segment, or of the audio. */
export interface Payload {
  readonly bytes: number;
  readonly digest: string;
}

export interface Manifest {
  readonly shard: Shard;
  readonly film: FilmIdentity;
  readonly spec: VideoSpec;
  readonly segments: readonly (Payload & { readonly frames: number })[];
  readonly audio: Payload | undefined;
}

export interface ShardFile extends Manifest {
  readonly file: string;
  /** The byte at which its first segment starts. */
  readonly offset: number;
}

export function describeFilm(project: Project, { encoding, ...plan }: { encoding: Encoding }): FilmIdentity {
  const { name, version } = encoding.encoder;
  return {
    scene: sceneDigest(project),
    settings: digestOf(JSON.stringify([encoding.spec, { ...plan, audioPlan: undefined }])),
    'appleseed version': `${VERSION} ${buildId()}`,
    encoder: `${name} ${digestOf(version)}`,
  };
}

export async function writeShardFile(
  file: string,
  shard: Shard,
  film: FilmIdentity,
  media: EncodedMedia,
  signal?: AbortSignal,
) {
  const segments = [];
  for (const segment of media.segments)
    segments.push({ ...(await payloadOf(segment.file, signal)), frames: segment.frames });
  const audio = media.audio === undefined ? undefined : await payloadOf(media.audio, signal);
  const manifest = JSON.stringify({ shard, film, spec: media.spec, segments, audio } satisfies Manifest);
  await writeFile(file, `${FIRST_LINE}${digestOf(manifest)}\n${manifest}\n`);
  for (const path of [...media.segments.map((segment) => segment.file), ...(media.audio ? [media.audio] : [])]) {
    await pipeline(createReadStream(path), createWriteStream(file, { flags: 'a' }), { signal });
    await rm(path);
  }
}

export async function readShardFile(file: string): Promise<ShardFile> {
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
    throw badShardFile(file, `cannot read the part: ${causeOf(error)}`);
  }
  const [digest, manifest = ''] = lines;
  if (digest === undefined) throw badShardFile(file, 'it is not a part that "appleseed render --shard" wrote');
  if (digest !== digestOf(manifest)) throw damaged(file);
  return {
    ...(JSON.parse(manifest) as Manifest),
    file,
    offset: FIRST_LINE.length + HASH_LINE_BYTES + manifest.length + 1,
  };
}

/** Copies one segment, or the audio, out of a shard file, and checks its hash. */
export async function extract(
  shardFile: ShardFile,
  start: number,
  payload: Payload,
  to: string,
  signal?: AbortSignal,
): Promise<void> {
  await pipeline(createReadStream(shardFile.file, { start, end: start + payload.bytes - 1 }), createWriteStream(to), {
    signal,
  });
  if ((await payloadOf(to, signal)).digest !== payload.digest) throw damaged(shardFile.file);
}

async function payloadOf(file: string, signal?: AbortSignal): Promise<Payload> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
  return { bytes: (await stat(file)).size, digest: hash.digest('hex') };
}

const badShardFile = (file: string, message: string) => new InputError([{ code: 'bad-part', file, message }]);
const damaged = (file: string) => badShardFile(file, 'the part is damaged or cut short; copy or render it again');
