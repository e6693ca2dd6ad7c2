import { refuseAfterEnd } from '../export/index.js';
import type { Inspection } from '../scene/index.js';
import { frameValue, optionName } from '../schema/index.js';
import { checkOptions, deferred, typed } from './options.js';
import type { SceneFile } from './scene-file.js';
import { openScene, sceneInput } from './scene-input.js';
import { SCENE_OPTIONS } from './shared-options.js';
import type { Frame, SceneOptions } from './types.js';

export interface InspectOptions extends SceneOptions {
  /** 0 by default. */
  readonly frame?: Frame | undefined;
}

/** Says what is where in a scene at one frame, without painting it. */
export async function inspect(scene: string | SceneFile, options: InspectOptions = {}): Promise<Inspection> {
  const checked = checkOptions(options, { ...SCENE_OPTIONS, frame: deferred });

  const { film, params, warnings } = await openScene(sceneInput(scene), checked);
  const frame = typed(frameValue, film.settings.fps)(checked.frame ?? 0, optionName('frame'));
  refuseAfterEnd(frame, film.settings.frames);
  const values = Object.fromEntries([...params].map(([name, value = '']) => [name, value]));
  return { ...film.inspect(frame), params: values, warnings };
}
