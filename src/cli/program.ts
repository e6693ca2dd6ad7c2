import { Command } from 'commander';
import { version } from '../index.js';
import { addCheck } from './commands/check.js';
import { addInspect } from './commands/inspect.js';
import { addJoin } from './commands/join.js';
import { addNew } from './commands/new.js';
import { addPerson } from './commands/person.js';
import { addRender } from './commands/render.js';
import { addSnapshot } from './commands/snapshot.js';
import { addStudio } from './commands/studio.js';
import { addTree } from './commands/tree.js';
import { examples } from './flags.js';
import type { Terminal } from './terminal.js';

const COMMANDS = [addRender, addTree, addPerson, addNew, addStudio, addCheck, addInspect, addSnapshot, addJoin];

const EXIT_CODES =
  'Exit codes: 0 done, 1 snapshots differ, 2 bad usage or input, 3 the machine failed, 130 interrupted.';

export function createProgram(terminal: Terminal): Command {
  const program = new Command('appleseed')
    .description('Render .anim scenes and seeded trees to pictures and movies.')
    .version(version)
    .option('--debug', 'show the stack trace of an error')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(--help lists the options)')
    .exitOverride()
    .hook('preAction', (_, command) => terminal.configure(command.optsWithGlobals()))
    .addHelpText(
      'after',
      `${examples('new movie.anim', 'render movie.anim -o movie.mp4', 'tree --seed 42 --wind 1 -o tree.png')}\n\n${EXIT_CODES}`,
    );
  for (const add of COMMANDS) add(program, terminal);
  return program;
}
