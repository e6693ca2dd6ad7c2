import type { Command } from 'commander';
import { InputError, type PersonOptions, person } from '../../index.js';
import { examples, type Flags, withReportFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { describeWritten } from '../wording.js';

export function addPerson(program: Command, terminal: Terminal): void {
  const command = program
    .command('person')
    .description('draw people from their seeds, to choose an actor by eye')
    .option('-o, --output <path>', 'a .png or an .svg')
    .option('--seed <number>', 'from 0 to 4294967295; it names one person (default: 1)')
    .option('--seeds <list>', 'a labelled sheet, such as 1-24')
    .option('--age <age>', "child, adult or elder (default: the seed's own)")
    .option('--build <build>', "slim, average, sturdy or round (default: the seed's own)")
    .option('--mood <mood>', 'calm (default), glad, sad, cross, amazed or worried')
    .option('--scale <factor>', 'of the picture (default: 1)')
    .option('--transparent', 'leave out the background');
  withReportFlags(command)
    .addHelpText(
      'after',
      examples(
        'person --seeds 1-24 -o sheet.png',
        'person --seeds 1-12 --age child -o children.png',
        'person --seed 7 --json',
      ),
    )
    .action(async ({ quiet, json, ...options }: Flags<PersonOptions>) => {
      if (options.output === undefined && !json) throw new InputError('--output is needed, such as -o sheet.png');
      const { people, written } = await person({ ...options, signal: terminal.signal, onWarning: terminal.onWarning });
      terminal.result(options.seeds === undefined ? people[0] : people, written ? describeWritten(written) : '');
    });
}
