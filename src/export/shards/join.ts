import { join } from 'node:path';
import { InputError, type Problem, perSecond, quote } from '../../schema/index.js';
import { assemble } from '../containers/assemble.js';
import type { Segment } from '../encoders/encoder.js';
import { VIDEO_FORMATS } from '../formats.js';
import type { ExportOptions } from '../options.js';
import type { RenderResult } from '../result.js';
import { targetOf } from '../target.js';
import { writeWhole } from '../workspace.js';
import { extract, type FilmIdentity, readShardFile, type ShardFile } from './shard-file.js';
import { indexInWhole } from './share.js';

const MOST_LISTED = 20;

/** Joins the shard files of one film, given in any order, into the same file that one render would have written. */
export async function joinShards(
  files: readonly string[],
  { output, signal, onProgress }: Pick<ExportOptions, 'output' | 'signal' | 'onProgress'>,
): Promise<RenderResult> {
  const target = targetOf(output);
  const shardFiles: ShardFile[] = [];
  for (const file of files) shardFiles.push(await readShardFile(file));
  const { spec } = checkedSet(shardFiles);
  if (target.kind !== 'video' || target.format !== spec.format) {
    const { title } = VIDEO_FORMATS[spec.format];
    throw new InputError(
      `the parts hold ${title} video, so the output must end in .${spec.format}, and ${quote(output)} does not`,
    );
  }
  const total = shardFiles.flatMap(({ segments }) => segments).reduce((sum, { frames }) => sum + frames, 0);

  await writeWhole(output, files, async (file, workspace) => {
    const segments: Segment[] = [];
    let audio: string | undefined;
    let done = 0;
    for (const shardFile of shardFiles) {
      let start = shardFile.offset;
      for (const [position, segment] of shardFile.segments.entries()) {
        const index = indexInWhole(position, shardFile.shard);
        segments[index] = { file: join(workspace, `${index}`), frames: segment.frames };
        await extract(shardFile, start, segment, join(workspace, `${index}`), signal);
        start += segment.bytes;
        done += segment.frames;
        onProgress?.({ done, total });
      }
      if (!shardFile.audio) continue;
      audio = join(workspace, 'audio');
      await extract(shardFile, start, shardFile.audio, audio, signal);
    }
    await assemble(file, { spec, segments, audio }, signal);
  });
  const { format, width, height, rate } = spec;
  return { output, format, width, height, fps: perSecond(rate), frames: total, cachedFrames: 0, warnings: [] };
}

/** Throws unless the files are all of one film, and each of its shards is there once. Returns one of them. */
function checkedSet(shardFiles: readonly ShardFile[]): ShardFile {
  const kindOf = ({ film, shard }: ShardFile) => JSON.stringify([film, shard.count]);
  const counts = new Map<string, number>();
  for (const shardFile of shardFiles) counts.set(kindOf(shardFile), (counts.get(kindOf(shardFile)) ?? 0) + 1);
  // The majority sets the reference, so that the error names the odd one out even if it was given first.
  const [reference] = shardFiles.toSorted(
    (one, other) => (counts.get(kindOf(other)) ?? 0) - (counts.get(kindOf(one)) ?? 0),
  );
  if (!reference) throw new InputError('there are no parts to join');
  const { count } = reference.shard;
  const problems: Problem[] = [];
  const seen = new Map<number, string>();
  for (const { file, film, shard } of shardFiles) {
    const fields = (Object.keys(reference.film) as (keyof FilmIdentity)[]).filter(
      (field) => film[field] !== reference.film[field],
    );
    const differences = [...fields, ...(shard.count === count ? [] : ['number of shards'])].join(' and ');
    const duplicate = seen.get(shard.index);
    const name = `part ${shard.index}/${shard.count}`;
    if (differences) {
      problems.push({
        code: 'bad-part',
        file,
        message: `${name} does not match ${quote(reference.file)}: it differs in its ${differences}`,
      });
    } else if (duplicate !== undefined) {
      problems.push({
        code: 'bad-part',
        file,
        message: `${name} is given twice: ${quote(duplicate)} is that part too`,
      });
    }
    seen.set(shard.index, duplicate ?? file);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const names = missing.slice(0, MOST_LISTED).map((index) => `${index}/${count}`);
    const more = missing.length > MOST_LISTED ? ` and ${missing.length - MOST_LISTED} more` : '';
    const message = missing.length === 1 ? `part ${names} is missing` : `parts ${names.join(', ')}${more} are missing`;
    problems.push({ code: 'missing-part', message });
  }
  if (problems.length > 0) throw new InputError(problems);
  return reference;
}
