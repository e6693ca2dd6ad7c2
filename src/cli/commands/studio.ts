import { once } from 'node:events';
import type { Command } from 'commander';
import { type StudioOptions, studio } from '../../index.js';
import { examples, type Flags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function addStudio(program: Command, terminal: Terminal): void {
  const command = program
    .command('studio')
    .description('preview, pose and key a scene in your browser; with no scene, try out trees')
    .argument('[scene]', 'an .anim file')
    .option('--port <number>', 'on 127.0.0.1 (default: 4650, or any free one; 0 is any free one)')
    .option('--no-open', 'print the address, but open no browser');
  withSceneFlags(command)
    .addHelpText('after', examples('studio movie.anim', 'studio', 'studio movie.anim --port 8080 --no-open'))
    .action(async (scene: string | undefined, { quiet, json, ...options }: Flags<StudioOptions>) => {
      const { url, close } = await studio(scene, options);
      terminal.result({ url }, url, 'report');
      if (!quiet)
        terminal.note(`${scene === undefined ? 'The tree lab' : 'The studio'} is at this address. Ctrl-C stops it.`);
      if (!terminal.signal.aborted) await once(terminal.signal, 'abort');
      await close();
      terminal.signal.throwIfAborted();
    });
}
