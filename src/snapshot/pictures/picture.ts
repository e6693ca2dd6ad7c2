import type { Project } from '../../assets/index.js';
import { viewOf } from '../../export/index.js';
import type { Size } from '../../geometry/index.js';
import { PngFrame, Rasterizer, RgbaFrame } from '../../render/index.js';

export interface Picture extends Size {
  /** RGBA with straight alpha. */
  readonly pixels: Uint8ClampedArray;
  /** What painted it, if its file says. */
  readonly software?: string | undefined;
}

/** Paints a scene's frames, exactly as `render` does. */
export function framePainter({ film, artwork }: Project, scale: number): (frame: number) => Promise<Picture> {
  const view = viewOf(film.settings, { scale });
  const rasterizer = new Rasterizer(artwork, view);
  const canvas = new RgbaFrame(view);
  return async (frame) => {
    // The canvas frees its buffers only when the event loop turns.
    await new Promise(setImmediate);
    for (const patch of await rasterizer.paint(film.at(frame))) canvas.apply(patch);
    return { width: view.width, height: view.height, pixels: new Uint8ClampedArray(canvas.bytes) };
  };
}

export function toPng({ width, height, pixels, software }: Picture): Buffer {
  let isOpaque = true;
  for (let at = 3; isOpaque && at < pixels.length; at += 4) isOpaque = pixels[at] === 255;
  const png = new PngFrame({ width, height }, !isOpaque);
  png.apply({ left: 0, top: 0, right: width, bottom: height, pixels, stride: width * 4 });
  return png.encode(software);
}
