import type { Command } from 'commander';
import { type JoinOptions, join } from '../../index.js';
import { examples, type Flags, withReportFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { describeWritten } from '../wording.js';

export function addJoin(program: Command, terminal: Terminal): void {
  const command = program
    .command('join')
    .description('join the parts that "render --shard" wrote into one video')
    .argument('<parts...>', 'every part of the film, in any order')
    .requiredOption('-o, --output <path>', 'a video in the format of the parts');
  withReportFlags(command)
    .addHelpText(
      'after',
      examples(
        'render movie.anim --shard 1/2 -o 1.mp4.part',
        'render movie.anim --shard 2/2 -o 2.mp4.part',
        'join 1.mp4.part 2.mp4.part -o movie.mp4',
      ),
    )
    .action(async (parts: string[], { output }: Flags<JoinOptions>) => {
      const result = await join(parts, { output, signal: terminal.signal, onProgress: terminal.onProgress });
      terminal.result(result, describeWritten(result));
    });
}
