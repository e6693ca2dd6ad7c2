import { openProject } from '../assets/index.js';
import { pngOf } from '../export/index.js';
import { frameValue, optionName } from '../schema/index.js';
import { checkOptions, deferred, typed } from './options.js';
import type { RenderOptions } from './render.js';
import type { SceneFile } from './scene-file.js';
import { optionsFor, sceneInput } from './scene-input.js';
import { OUTPUT_OPTIONS, SCENE_OPTIONS, shot } from './shared-options.js';
import type { SceneOptions } from './types.js';

export interface RenderFrameOptions
  extends SceneOptions,
    Pick<RenderOptions, 'frame' | 'shot' | 'scale' | 'width' | 'height' | 'transparent' | 'signal' | 'onWarning'> {}

const { scale, width, height, transparent, signal, onWarning } = OUTPUT_OPTIONS;
const OPTIONS = { ...SCENE_OPTIONS, frame: deferred, shot, scale, width, height, transparent, signal, onWarning };

/** One frame as the bytes of a PNG, which are those that `render` would write. */
export async function renderFrame(scene: string | SceneFile, options: RenderFrameOptions = {}): Promise<Uint8Array> {
  const input = sceneInput(scene);
  const { frame = 0, ...checked } = optionsFor(input, checkOptions(options, OPTIONS));
  const project = await openProject(input.file, checked, input.bytes);
  for (const warning of project.warnings) checked.onWarning?.(warning);
  const png = await pngOf(project, typed(frameValue, project.film.settings.fps)(frame, optionName('frame')), checked);
  checked.signal?.throwIfAborted();
  return new Uint8Array(png);
}
