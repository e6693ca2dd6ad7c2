import { setImmediate } from 'node:timers/promises';
import { Artwork } from '../../assets/index.js';
import { assetsOf, type DisplayTree } from '../../drawing/index.js';
import { PngFrame, Rasterizer, RgbaFrame, YuvFrame } from '../../render/index.js';
import type { Library } from '../../scene/index.js';
import type { Keys } from '../cache/keys.js';
import type { RenderSettings } from '../render-settings.js';

/** The forms in which a worker keeps a picture. */
const FORMS = {
  png: ({ view, alpha }: RenderSettings) => new PngFrame(view, alpha),
  yuv: ({ view, alpha }: RenderSettings) => new YuvFrame(view, alpha),
  rgba: ({ view }: RenderSettings) => new RgbaFrame(view),
};
type Form = keyof typeof FORMS;

/** How many images and fonts that only earlier scenes used are kept, before all is dropped. It bounds a batch's memory. */
const MOST_IDLE = 32;

export interface PaintedScene {
  readonly library: Library;
  readonly keys: Keys;
  readonly settings: RenderSettings;
}

/** Keeps one picture up to date from frame to frame. Decoded art is kept from scene to scene, while its files are the same. */
export class FramePainter {
  #scene: PaintedScene | undefined;
  #kept:
    | { name: string; artwork: Artwork; rasterizer: Rasterizer; picture: ReturnType<(typeof FORMS)[Form]> }
    | undefined;
  /** The assets that this scene has drawn, and the digests of those that earlier ones drew. */
  readonly #drawn = new Set<string>();
  readonly #earlier = new Map<string, string>();

  async paint<Wanted extends Form>(scene: PaintedScene, tree: DisplayTree, form: Wanted) {
    const { library, keys, settings } = scene;
    if (scene !== this.#scene) this.#turnTo(scene);
    const name = JSON.stringify([form, settings.view, settings.alpha]);
    const assets = [...assetsOf(tree)];
    const hasChanged = (asset: string) => this.#earlier.has(asset) && this.#earlier.get(asset) !== keys.digest(asset);
    if (this.#kept?.name !== name || assets.some(hasChanged)) {
      const artwork = new Artwork(library);
      const rasterizer = new Rasterizer(artwork, settings.view);
      this.#kept = { name, artwork, rasterizer, picture: FORMS[form](settings) };
      this.#earlier.clear();
    }
    for (const asset of assets) this.#drawn.add(asset);
    const { rasterizer, picture } = this.#kept;
    for (const patch of await rasterizer.paint(tree)) picture.apply(patch);
    // The canvas frees its buffers only when the event loop turns.
    await setImmediate();
    return picture as ReturnType<(typeof FORMS)[Wanted]>;
  }

  #turnTo(scene: PaintedScene): void {
    for (const asset of this.#drawn) this.#earlier.set(asset, this.#scene?.keys.digest(asset) ?? '');
    if (this.#earlier.size > this.#drawn.size + MOST_IDLE) this.#kept = undefined;
    this.#drawn.clear();
    this.#kept?.artwork.turnTo(scene.library);
    this.#scene = scene;
  }
}
