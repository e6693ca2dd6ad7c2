import { VERSION } from '../../assets/index.js';
import { type Box, type Point, type Size, sizeOfBox } from '../../geometry/index.js';

/** One frame of a sprite sheet. */
export interface AtlasFrame {
  readonly name: string;
  /** The part of the whole picture that is kept. */
  readonly trimmed: Box;
  /** Where that is on the sheet. */
  readonly corner: Point;
  readonly milliseconds: number;
}

export interface Atlas {
  /** The sheet's path from the atlas, with forward slashes. */
  readonly image: string;
  readonly sheet: Size;
  /** Of a frame before it is trimmed. */
  readonly picture: Size;
  readonly fps: number;
  readonly frames: readonly AtlasFrame[];
  /** Each lists the names of its frames, in order. */
  readonly animations: readonly (readonly [string, readonly string[]])[];
}

/** An atlas as TexturePacker's "JSON (hash)", which PixiJS and Phaser load. `duration` is as Aseprite adds it. */
export function writeAtlas({ image, sheet, picture, fps, frames, animations }: Atlas): string {
  const sizeOf = ({ width, height }: Size) => ({ w: width, h: height });
  const entryOf = ({ trimmed, corner, milliseconds }: AtlasFrame) => {
    const size = sizeOf(sizeOfBox(trimmed));
    return {
      frame: { x: corner.x, y: corner.y, ...size },
      rotated: false,
      trimmed: size.w < picture.width || size.h < picture.height,
      spriteSourceSize: { x: trimmed.left, y: trimmed.top, ...size },
      sourceSize: sizeOf(picture),
      duration: milliseconds,
    };
  };
  const atlas = {
    frames: Object.fromEntries(frames.map((frame) => [frame.name, entryOf(frame)])),
    animations: Object.fromEntries(animations),
    meta: { app: 'appleseed', version: VERSION, image, format: 'RGBA8888', size: sizeOf(sheet), scale: '1', fps },
  };
  return `${JSON.stringify(atlas, null, 2)}\n`;
}
