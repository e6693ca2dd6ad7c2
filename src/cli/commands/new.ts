import type { Command } from 'commander';
import { type NewSceneOptions, newScene } from '../../index.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function addNew(program: Command, terminal: Terminal): void {
  const command = program
    .command('new')
    .description('write a starter scene, or a course file with its declarations written out')
    .argument('<scene>', 'the .anim file to write; it must not exist yet')
    .option('--from <file>', 'a course file to turn into a version 1 file that renders the same')
    .option('--puppet', 'write an .svg figure with named layers, to draw over');
  withSceneFlags(command)
    .addHelpText('after', examples('new movie.anim', 'new movie.anim --from old.anim', 'new --puppet mia.svg'))
    .action(async (scene: string, { quiet, json, ...options }: Flags<NewSceneOptions>) => {
      const result = await newScene(scene, options);
      for (const warning of result.warnings) terminal.onWarning(warning);
      const advice = options.puppet
        ? 'Draw over its layers, and name it in the "src" of a <rig>.'
        : 'Try "appleseed render" or "appleseed studio" on it.';
      terminal.result(result, `Wrote ${scene}. ${advice}`);
    });
}
