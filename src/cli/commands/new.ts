import type { Command } from 'commander';
import { type NewSceneOptions, newScene } from '../../index.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function addNew(program: Command, terminal: Terminal): void {
  const command = program
    .command('new')
    .description('write a starter scene, or a course file with its declarations written out')
    .argument('<scene>', 'the .anim file to write; it must not exist yet')
    .option('--from <file>', 'a course file to turn into a version 1 file that renders the same');
  withSceneFlags(command)
    .addHelpText('after', examples('new movie.anim', 'new movie.anim --from old.anim'))
    .action(async (scene: string, { quiet, json, ...options }: Flags<NewSceneOptions>) => {
      const result = await newScene(scene, options);
      for (const warning of result.warnings) terminal.onWarning(warning);
      terminal.result(result, `Wrote ${scene}. Try "appleseed render" or "appleseed studio" on it.`);
    });
}
