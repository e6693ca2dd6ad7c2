import { join } from 'node:path';
import { InputError, type Problem, perSecond, quote } from '../../schema/index.js';
import { assemble } from '../containers/assemble.js';
import type { Segment } from '../encoders/encoder.js';
import { VIDEO_FORMATS } from '../formats.js';
import type { ExportOptions } from '../options.js';
import type { RenderResult } from '../result.js';
import { targetOf } from '../target.js';
import { writeWhole } from '../workspace.js';
import { extract, type FilmIdentity, type Part, readPart } from './part.js';
import { indexInWhole } from './share.js';

const MOST_LISTED = 20;

/** Joins the parts of one film, given in any order, into the very file that one render would have written. */
export async function joinParts(
  files: readonly string[],
  { output, signal, onProgress }: Pick<ExportOptions, 'output' | 'signal' | 'onProgress'>,
): Promise<RenderResult> {
  const target = targetOf(output);
  const parts: Part[] = [];
  for (const file of files) parts.push(await readPart(file));
  const { spec } = checkedSet(parts);
  if (target.kind !== 'video' || target.format !== spec.format) {
    const { title } = VIDEO_FORMATS[spec.format];
    throw new InputError(
      `the parts hold ${title} video, so the output must end in .${spec.format}, and ${quote(output)} does not`,
    );
  }
  const total = parts.flatMap(({ segments }) => segments).reduce((sum, { frames }) => sum + frames, 0);

  await writeWhole(output, files, async (file, workspace) => {
    const segments: Segment[] = [];
    let audio: string | undefined;
    let done = 0;
    for (const part of parts) {
      let start = part.offset;
      for (const [position, segment] of part.segments.entries()) {
        const index = indexInWhole(position, part.shard);
        segments[index] = { file: join(workspace, `${index}`), frames: segment.frames };
        await extract(part, start, segment, join(workspace, `${index}`), signal);
        start += segment.bytes;
        done += segment.frames;
        onProgress?.({ done, total });
      }
      if (!part.audio) continue;
      audio = join(workspace, 'audio');
      await extract(part, start, part.audio, audio, signal);
    }
    await assemble(file, { spec, segments, audio }, signal);
  });
  const { format, width, height, rate } = spec;
  return { output, format, width, height, fps: perSecond(rate), frames: total, cachedFrames: 0, warnings: [] };
}

/** Throws unless the parts are all of one film, and each of its shards is there once. Returns one of them. */
function checkedSet(parts: readonly Part[]): Part {
  const kindOf = ({ film, shard }: Part) => JSON.stringify([film, shard.count]);
  const counts = new Map<string, number>();
  for (const part of parts) counts.set(kindOf(part), (counts.get(kindOf(part)) ?? 0) + 1);
  // The odd one out is blamed, and not whichever differs from the first.
  const [model] = parts.toSorted((one, other) => (counts.get(kindOf(other)) ?? 0) - (counts.get(kindOf(one)) ?? 0));
  if (!model) throw new InputError('there are no parts to join');
  const { count } = model.shard;
  const problems: Problem[] = [];
  const seen = new Map<number, string>();
  for (const { file, film, shard } of parts) {
    const fields = (Object.keys(model.film) as (keyof FilmIdentity)[]).filter(
      (field) => film[field] !== model.film[field],
    );
    const differences = [...fields, ...(shard.count === count ? [] : ['number of shards'])].join(' and ');
    const twin = seen.get(shard.index);
    const name = `part ${shard.index}/${shard.count}`;
    if (differences) {
      problems.push({
        code: 'bad-part',
        file,
        message: `${name} does not match ${quote(model.file)}: it differs in its ${differences}`,
      });
    } else if (twin !== undefined) {
      problems.push({ code: 'bad-part', file, message: `${name} is given twice: ${quote(twin)} is that part too` });
    }
    seen.set(shard.index, twin ?? file);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const names = missing.slice(0, MOST_LISTED).map((index) => `${index}/${count}`);
    const more = missing.length > MOST_LISTED ? ` and ${missing.length - MOST_LISTED} more` : '';
    const message = missing.length === 1 ? `part ${names} is missing` : `parts ${names.join(', ')}${more} are missing`;
    problems.push({ code: 'missing-part', message });
  }
  if (problems.length > 0) throw new InputError(problems);
  return model;
}
