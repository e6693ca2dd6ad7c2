import { flagValue, InputError, optionName, wholeIn } from '../schema/index.js';
import type { Studio } from '../studio/result.js';
import { checkOptions, typed } from './options.js';
import type { SceneFile } from './scene-file.js';
import { optionsFor, sceneInput } from './scene-input.js';
import { SCENE_OPTIONS } from './shared-options.js';
import type { SceneOptions } from './types.js';

export type { Studio };

export interface StudioOptions extends SceneOptions {
  /** On 127.0.0.1. By default 4650, or any free port if that one is taken. 0 is any free port. */
  readonly port?: number | undefined;
  /** Shows the page in the desktop's browser. */
  readonly open?: boolean | undefined;
}

const LAST_PORT = 65_535;

/** Serves the editor for a scene, or without one the tree lab, until it is closed. */
export async function studio(scene?: string | SceneFile, options: StudioOptions = {}): Promise<Studio> {
  const table = { ...SCENE_OPTIONS, port: typed(wholeIn(0, LAST_PORT)), open: typed(flagValue) };
  const { port, open, ...reading } = checkOptions(options, table);
  const unused = (['cast', 'root', 'stage', 'set'] as const).find((name) => reading[name] !== undefined);
  const input = scene === undefined ? undefined : sceneInput(scene);
  if (input?.isUnsaved) throw new InputError('the studio edits a file on the disk, so save the scene first');
  if (!input && unused) throw new InputError(`${optionName(unused)} is for reading a scene, and the tree lab has none`);
  // No other command should wait for a web server to load.
  const { openInBrowser, serveStudio } = await import('../studio/index.js');
  const running = await serveStudio(input?.file, port, input ? optionsFor(input, reading) : reading);
  if (open) openInBrowser(running.url);
  return running;
}
