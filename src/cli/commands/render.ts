import type { Command } from 'commander';
import { type RenderOptions, render } from '../../index.js';
import { examples, type Flags, withOutputFlags, withSceneFlags } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { describeBatch, describeWritten } from '../wording.js';

export function addRender(program: Command, terminal: Terminal): void {
  const command = program
    .command('render')
    .description('render a scene as a video, a PNG sequence or a still')
    .argument('<scene>', 'an .anim file')
    .requiredOption(
      '-o, --output <path>',
      '.mp4 .webm .mov .gif .webp; .png .svg; .srt .vtt; DIR/ or name-%04d.png for a sequence',
    )
    .option('--frame <frame>', 'one frame, such as 450 or 2.5s (default for a still: 0)')
    .option('--frames <list>', 'frames and ranges with both ends, such as 0,30,60-89 or 2s-4s')
    .option('--shot <name>', 'one shot alone; frames then count from its start')
    .option('--data <table>', 'render once for each row of a CSV, TSV or JSON file; name them as in -o "{who}.mp4"')
    .option('--shard <i/n>', 'write one share of the film, such as 2/8, as a part for "join"; or one of the rows')
    .option('--width <pixels>', 'scale the picture to this width, keeping its shape')
    .option('--height <pixels>', 'scale the picture to this height; with --width, to fit inside both');
  withSceneFlags(withOutputFlags(command))
    .addHelpText(
      'after',
      examples(
        'render movie.anim -o movie.mp4',
        'render movie.anim --frame 2.5s -o still.png',
        'render movie.anim --frames 0-89 --width 480 --fps 15 -o clip.gif',
        'render movie.anim --transparent -o frames/',
        'render movie.anim --contact 12 -o look.png',
        'render card.anim --data people.csv -o "out/{who}.mp4"',
      ),
    )
    .action(async (scene: string, { quiet, json, data, ...flags }: Flags<RenderOptions & { data?: string }>) => {
      const { signal, onProgress, onWarning } = terminal;
      const options = { ...flags, signal, onProgress, onWarning };
      const result = await (data === undefined ? render(scene, options) : render(scene, { ...options, data }));
      terminal.result(result, 'rows' in result ? describeBatch(result) : describeWritten(result));
    });
}
