import { joinShards } from '../export/index.js';
import type { RenderResult } from '../export/result.js';
import { checkOptions, path, paths, required } from './options.js';
import { WORK_OPTIONS } from './shared-options.js';
import type { WorkOptions } from './types.js';

export interface JoinOptions extends WorkOptions {
  /** It must have the extension of the format that the parts were rendered in. */
  readonly output: string;
}

/** Joins the parts that `render` wrote with `shard`, in any order. It needs no scene and no ffmpeg. */
export async function join(parts: readonly string[], options: JoinOptions): Promise<RenderResult> {
  const checked = checkOptions(options, { ...WORK_OPTIONS, output: path });
  const files = paths(parts, 'a part');
  return joinShards(files, { ...checked, output: required(checked.output, 'output', 'movie.mp4') });
}
