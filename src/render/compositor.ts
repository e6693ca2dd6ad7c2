import type { Artwork } from '../assets/index.js';
import { type Box, inkOn, layerBounds, pixelBox, type View, visitMarks } from '../kit/index.js';
import { Arena, type Sprite } from './arena.js';
import { Easel } from './easel.js';
import { Filler } from './fills.js';
import { ImageStamper } from './images.js';
import type { CutGroup, CutLayer, Piece } from './pieces.js';
import { type Kernel, Sheet, within } from './sheet.js';
import { instantiate } from './wasm.js';

/** Bytes of sprites that are kept: enough for a few layers of scenery. */
const BUDGET = { fixed: 16e6, perPixel: 24 };
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const ignore = () => {};

/**
 * Paints parts of a frame. Skia rasterizes images, lines and text, and SIMD code puts the results together:
 * Skia is several times slower at placing turned images, and cannot skip what will be hidden.
 */
export class Compositor {
  readonly #artwork: Artwork;
  readonly #view: View;
  readonly #arena: Arena;
  readonly #easel = new Easel();
  readonly #images: ImageStamper;
  readonly #filler: Filler;
  readonly #picture: Sheet;
  /** Where a translucent layer is put together, so that its parts do not show through each other. */
  readonly #scratch: Sheet;

  constructor(artwork: Artwork, view: View) {
    const area = view.width * view.height;
    this.#artwork = artwork;
    this.#view = view;
    this.#arena = new Arena(2 * area * 4, BUDGET.fixed + BUDGET.perPixel * area);
    this.#images = new ImageStamper(artwork, this.#arena, this.#easel, view.scale);
    this.#filler = new Filler(this.#arena, view);
    const kernel = instantiate('stamp', this.#arena.memory).stamp as Kernel;
    this.#picture = new Sheet(this.#arena, kernel, 0, view);
    this.#scratch = new Sheet(this.#arena, kernel, area * 4, view);
  }

  /** Paints the boxes anew. Returns the whole picture, as RGBA with straight alpha. */
  paint(layers: readonly CutLayer[], background: string, boxes: readonly Box[]): Uint8Array {
    const picture = this.#picture;
    picture.clear(boxes);
    for (const layer of layers.toReversed()) {
      const parts = within(boxes, pixelBox(layerBounds(layer), this.#view.scale, this.#view));
      if (parts.length === 0) continue;
      const sheet = layer.opacity < 1 ? this.#scratch : picture;
      if (sheet !== picture) sheet.clear(parts);
      for (const group of layer.groups.toReversed()) {
        for (const piece of group.pieces.toReversed()) this.#paintPiece(sheet, group, piece, within(parts, piece.box));
      }
      if (sheet !== picture) picture.place(sheet, 0, 0, layer.opacity, parts);
    }
    const row = this.#rowOf(background);
    picture.repeat(row, boxes);
    if (this.#arena.bytes[row.address + 3] !== 255) picture.straighten(boxes);
    this.#arena.endFrame();
    return this.#arena.bytes.subarray(0, picture.addressOf(0, picture.height));
  }

  #paintPiece(sheet: Sheet, group: CutGroup, { isRun, start, end, box, lineage }: Piece, boxes: readonly Box[]): void {
    if (boxes.length === 0) return;
    const { name, bounds, strings, assets } = group;
    const marks = { name, bounds, strings, assets, numbers: group.numbers.subarray(start, end) };
    if (!isRun) {
      visitMarks(marks, EVERYWHERE, {
        image: (matrix, opacity, asset, tint) => this.#images.stamp(sheet, box, boxes, matrix, opacity, asset, tint),
        shape: (trace, opacity, fill) => fill && this.#filler.fill(sheet, box, boxes, trace, opacity, fill),
        text: ignore,
      });
      return;
    }
    const draw = () =>
      this.#easel.draw(box.right - box.left, box.bottom - box.top, (context) => {
        const ink = inkOn(context, (font) => this.#artwork.typeface(font), this.#view.scale, {
          x: box.left,
          y: box.top,
        });
        visitMarks(marks, EVERYWHERE, { ...ink, image: ignore });
      });
    const sprite = (lineage && this.#arena.get(lineage)) ?? this.#arena.put(draw(), lineage);
    sheet.place(sprite, box.left, box.top, 1, boxes);
  }

  #rowOf(color: string): Sprite {
    const { width } = this.#view;
    const draw = () =>
      this.#easel.draw(width, 1, (context) => {
        context.fillStyle = color;
        context.fillRect(0, 0, width, 1);
      });
    return this.#arena.get(color) ?? this.#arena.put(draw(), color);
  }
}
