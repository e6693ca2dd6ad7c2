import { statSync } from 'node:fs';
import { basename, dirname, extname, sep } from 'node:path';
import { InputError, optionName, quote } from '../schema/index.js';
import { SUBTITLE_FORMATS, type SubtitleFormat } from '../subtitles/index.js';
import { VIDEO_NAMES, type VideoName } from './formats.js';
import type { ExportOptions } from './options.js';

/** Numbered PNGs in a folder. With no `digits`, every number gets as many as the last frame needs. */
export interface Sequence {
  readonly kind: 'sequence';
  readonly folder: string;
  readonly prefix: string;
  readonly digits: number | undefined;
  readonly suffix: string;
}

export type Target =
  | { readonly kind: 'video'; readonly format: VideoName }
  | { readonly kind: 'still'; readonly format: 'png' | 'svg' }
  | { readonly kind: 'subtitles'; readonly format: SubtitleFormat }
  | { readonly kind: 'contact'; readonly count: number }
  | { readonly kind: 'sprites'; readonly atlas: string }
  | Sequence;

/** What an export's options ask for. */
export function targetFor({
  output,
  shard,
  contact,
  atlas,
}: Pick<ExportOptions, 'output' | 'shard' | 'contact' | 'atlas'>): Target {
  const target = targetOf(output, shard !== undefined);
  const sheet: Target | undefined =
    atlas !== undefined ? { kind: 'sprites', atlas } : contact ? { kind: 'contact', count: contact } : undefined;
  if (!sheet) return target;
  const option = optionName(atlas === undefined ? 'contact' : 'atlas');
  const rival = atlas !== undefined && contact ? 'contact' : shard && 'shard';
  if (rival) throw new InputError(`give ${option} or ${optionName(rival)}, not both`);
  if (target.kind !== 'still' || target.format !== 'png')
    throw new InputError(
      `${option} makes one PNG, so the output must be named such as sheet.png, and not ${quote(output)}`,
    );
  return sheet;
}

/** What an output path asks for. A shard file may have any name, and holds MP4 unless the name says otherwise. */
export function targetOf(output: string, isShardFile = false): Target {
  if (output.endsWith('/') || output.endsWith(sep)) return folderOf(output);
  const pattern = /^(.*)%(?:(0\d\d?)d|d(?![a-z]))(.*\.png)$/is.exec(basename(output));
  if (pattern) {
    const [, prefix = '', digits = '1', suffix = ''] = pattern;
    return { kind: 'sequence', folder: dirname(output), prefix, digits: Number(digits), suffix };
  }
  if (/%\d+d\.\w+$/.test(basename(output))) {
    throw new InputError(
      `cannot number the files of ${quote(output)}; a sequence is PNGs, named such as name-%04d.png`,
    );
  }
  const extension = extname(isShardFile ? output.replace(/\.part$/i, '') : output).toLowerCase();
  const format = VIDEO_NAMES.find((name) => extension === `.${name}`);
  if (format) return { kind: 'video', format };
  if (extension === '.png' || extension === '.svg')
    return { kind: 'still', format: extension === '.png' ? 'png' : 'svg' };
  const subtitles = SUBTITLE_FORMATS.find((name) => extension === `.${name}`);
  if (subtitles) return { kind: 'subtitles', format: subtitles };
  if (isFolder(output)) return folderOf(output);
  if (isShardFile) return { kind: 'video', format: 'mp4' };
  throw new InputError(
    `cannot tell what to write from the name ${quote(output)}; end it in .${VIDEO_NAMES.join(', .')}, .png, .svg, .srt or .vtt, or in "/" for a folder of PNGs`,
  );
}

const folderOf = (folder: string): Sequence => ({
  kind: 'sequence',
  folder,
  prefix: 'frame-',
  digits: undefined,
  suffix: '.png',
});

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
