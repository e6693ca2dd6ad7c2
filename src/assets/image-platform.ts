import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Canvas, Image } from '@napi-rs/canvas';
import type { Decoded, ImagePlatform } from '../images/index.js';
import { skia } from './skia.js';

export type CanvasSource = Canvas | Image;

export const rasterizerFile = (): string =>
  createRequire(import.meta.url).resolve('@takumi-rs/wasm/takumi_wasm_bg.wasm');

const NO_BYTES = new Uint8Array(0);

export function createSurface(width: number, height: number) {
  const canvas = skia().createCanvas(width, height);
  return { canvas, context: canvas.getContext('2d'), width, height };
}

/** Skia takes a JPEG of a kind that it cannot decode, such as one of 12 bits, and draws nothing. */
function isBlank(jpeg: Image): boolean {
  const { context } = createSurface(1, 1);
  context.drawImage(jpeg, 0, 0);
  const [, , , alpha] = context.getImageData(0, 0, 1, 1).data;
  context.clearRect(0, 0, 1, 1);
  return alpha === 0;
}

async function decode(bytes: () => Uint8Array, mediaType: string): Promise<Decoded<CanvasSource>> {
  // Given a string, `loadImage` would fetch a URL.
  let image = await skia()
    .loadImage(bytes())
    .catch(() => undefined);
  if (!image || (mediaType === 'image/jpeg' && isBlank(image))) {
    throw new Error('it is damaged, or of a rare kind; save it again from an image editor');
  }
  // An image that nothing waits for is decoded when it is drawn.
  const open = () => Object.assign(new (skia().Image)(), { src: bytes() });
  return {
    source: () => (image ??= open()),
    release() {
      if (image) image.src = NO_BYTES;
      image = undefined;
    },
  };
}

/** How images are decoded and drawn in Node: by Skia. */
export const NODE_PLATFORM: ImagePlatform<CanvasSource> = {
  createSurface,
  release: ({ canvas }) => Object.assign(canvas, { width: 1, height: 1 }),
  decode,
  rasterizerWasm: () => readFile(rasterizerFile()),
};
