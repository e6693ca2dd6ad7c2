import type { Command } from 'commander';
import { InputError, type TreeOptions, tree } from '../../index.js';
import { examples, type Flags, withCacheFlags, withOutputFlags, withReportFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { describeWritten } from '../wording.js';

export function addTree(program: Command, terminal: Terminal): void {
  const command = program
    .command('tree')
    .description('draw a tree from its seed, or film its growth')
    .option('-o, --output <path>', '.png or .svg for one frame; a video or DIR/ for the growth from frame 0')
    .option('--seed <number>', 'from 0 to 4294967295; with the species, it names one tree')
    .option('--seeds <list>', 'a labelled contact sheet, such as 1-24')
    .option(
      '--species <name>',
      'apple (default), orange, grape, classic, maple, birch, cherry, willow, pine, or FILE.anim#name',
    )
    .option('--season <name>', 'spring, summer (default), autumn or winter, or a number from 0 to 4')
    .option('--frame <frame>', 'its age; it is mature at 300 (default)')
    .option('--wind <strength>', 'from -1 to 1, where 1 is a gale to the right (default: 0)')
    .option('--harvest <frame>', 'when the fruit flies into a basket')
    .option('--loop <length>', 'a movie that repeats without a jump, such as 3s; the age stays --frame')
    .option('--images <dir>', 'images that replace the bundled ones of the same base name')
    .option('--width <pixels>', 'of the picture (default: 1280)')
    .option('--height <pixels>', 'of the picture (default: 800, or in proportion to --width)');
  withReportFlags(withCacheFlags(withOutputFlags(command)))
    .addHelpText(
      'after',
      examples(
        'tree --seed 42 --frame 300 --wind 1 -o tree.png',
        'tree --species orange --seeds 1-24 -o sheet.png',
        'tree --species maple --season autumn --wind 0.4 --loop 3s -o sway.gif',
        'tree --frame 400 --harvest 330 -o growth.mp4',
      ),
    )
    .action(async ({ quiet, json, ...options }: Flags<TreeOptions>) => {
      if (options.output === undefined && !json) throw new InputError('--output is needed, such as -o tree.png');
      const { signal, onProgress, onWarning } = terminal;
      const { trees, written } = await tree({ ...options, signal, onProgress, onWarning });
      terminal.result(options.seeds === undefined ? trees[0] : trees, written ? describeWritten(written) : '');
    });
}
