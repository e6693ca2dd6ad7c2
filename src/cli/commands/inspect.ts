import type { Command } from 'commander';
import { type InspectOptions, inspect } from '../../index.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import { describeInspection } from '../inspection-text.js';
import type { Terminal } from '../terminal.js';

export function addInspect(program: Command, terminal: Terminal): void {
  const command = program
    .command('inspect')
    .description('say what is where in a scene at one frame')
    .argument('<scene>', 'an .anim file')
    .option('--frame <frame>', 'such as 450 or 2.5s (default: 0)');
  withSceneFlags(command)
    .addHelpText('after', examples('inspect movie.anim', 'inspect movie.anim --frame 2.5s --json'))
    .action(async (scene: string, { quiet, json, ...options }: Flags<InspectOptions>) => {
      const inspection = await inspect(scene, options);
      for (const warning of inspection.warnings) terminal.onWarning(warning);
      terminal.result(inspection, describeInspection(scene, inspection), 'report');
    });
}
