import type { Command } from 'commander';

/** What commander gives an action. The values are still text: the API checks them, as it does any caller's. */
export type Flags<Options> = Options & { readonly quiet?: boolean; readonly json?: boolean };

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const withReportFlags = (command: Command): Command =>
  command
    .optionsGroup('Reporting:')
    .option('--json', 'print the result as JSON')
    .option('-q, --quiet', 'print no progress, warnings or summary');

export const withSceneFlags = (command: Command): Command =>
  withReportFlags(
    withCacheFlags(command)
      .optionsGroup('Reading the scene:')
      .option('--images <dir>', 'images that replace the bundled ones of the same base name')
      .option('--cast <file>', "an .anim of declarations that supply or override the scene's own")
      .option('--root <dir>', 'refuse any image, font, sound or include outside this folder')
      .option('--stage <WxH>', 'a larger or smaller stage; what is on it keeps its size and place')
      .option('--set <name=value>', "a value for one of the scene's params; may be repeated", collect)
      .option('--strict', 'treat warnings as errors')
      .option('--allow <code>', 'silence one kind of warning; may be repeated', collect),
  );

export const withOutputFlags = (command: Command): Command =>
  command
    .option('--scale <factor>', 'scale the picture')
    .option('--transparent', 'leave out the background and backdrops')
    .option('--contact <count>', 'make the PNG a sheet of this many labelled frames, evenly spaced')
    .option('--atlas <file>', 'make the PNG a trimmed sprite sheet, with its atlas in this .json file')
    .optionsGroup('Encoding:')
    .option('--fps <rate>', 'another frame rate, such as 60 or 29.97, with true in-between frames')
    .option('--quality <level>', 'draft, standard (default) or best')
    .option('--encoder <name>', 'auto (default: ffmpeg if there is one), ffmpeg or builtin')
    .option('-j, --jobs <count>', 'workers (default: one for each core)');

export const withCacheFlags = (command: Command): Command =>
  command
    .optionsGroup('The cache:')
    .option('--cache-dir <dir>', "where encoded video and speech are kept (default: the user's cache folder)")
    .option('--no-cache', 'neither read nor write the cache');

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  appleseed ${line}`).join('\n')}`;
