import type { Artwork, CanvasSource } from '../assets/index.js';
import {
  type Marks,
  outlinePainter,
  pixelBox,
  Replayer,
  stageToCanvas,
  type View,
  visitMarks,
} from '../drawing/index.js';
import { type Box, EVERYWHERE, ORIGIN, sizeOfBox } from '../geometry/index.js';
import { Arena, type Sprite } from './arena.js';
import { blendOver } from './blend.js';
import { Filler } from './fills.js';
import { ImageStamper } from './images.js';
import { blends, MOST_FADES, type Piece, type ReplayStep, type Step } from './plan.js';
import { Readback } from './readback.js';
import { type Kernel, Sheet, within } from './sheet.js';
import { instantiate } from './wasm.js';

/** Bytes of sprites that are kept: enough for a few layers of scenery. */
const BUDGET = { fixed: 16e6, perPixel: 24 };
/** The picture, one for each depth of fades, and two for blending. A sheet costs no memory until it is painted on. */
const SHEETS = 1 + MOST_FADES + 2;
const OVER = { opacity: 1, blend: 'normal' } as const;
const ignore = () => {};

/**
 * Paints parts of a frame. Skia rasterizes images, lines and text, and SIMD code puts the results together from front
 * to back: Skia is several times slower at placing turned images, and cannot skip what will be hidden.
 */
export class Compositor {
  readonly #artwork: Artwork;
  readonly #view: View;
  readonly #arena: Arena;
  readonly #kernel: Kernel;
  readonly #readback = new Readback();
  readonly #images: ImageStamper;
  readonly #filler: Filler;
  readonly #replayer: Replayer<CanvasSource>;

  constructor(artwork: Artwork, view: View) {
    const area = view.width * view.height;
    this.#artwork = artwork;
    this.#view = view;
    this.#arena = new Arena(SHEETS * area * 4, BUDGET.fixed + BUDGET.perPixel * area);
    this.#kernel = instantiate('stamp', this.#arena.memory).stamp as Kernel;
    this.#images = new ImageStamper(artwork, this.#arena, this.#readback, view.scale);
    this.#filler = new Filler(this.#arena, view);
    this.#replayer = new Replayer<CanvasSource>(artwork, view);
  }

  /** Paints the boxes anew. Returns the whole picture, as RGBA with straight alpha. */
  paint(steps: readonly Step[], background: string, boxes: readonly Box[]): Uint8Array {
    const picture = this.#clearSheet(0, boxes);
    const front = steps.findLastIndex(blends) + 1;
    this.#paintUnder(picture, steps.slice(front), boxes, 1);
    if (front === 0) picture.repeat(this.#rowOf(background), boxes);
    else picture.place(this.#paintBlending(steps.slice(0, front), background, boxes), 0, 0, 1, boxes);
    if (this.#arena.bytes[this.#rowOf(background).address + 3] !== 255) picture.straighten(boxes);
    this.#arena.endFrame();
    this.#replayer.endFrame();
    return this.#arena.bytes.subarray(0, picture.addressOf(0, picture.height));
  }

  /** A step that blends needs what lies under it, so these are painted from back to front, a run of others at a time. */
  #paintBlending(steps: readonly Step[], background: string, boxes: readonly Box[]): Sheet {
    const sheet = this.#clearSheet(1, boxes);
    let start = 0;
    steps.forEach((step, index) => {
      if (step.kind !== 'replay' || !blends(step)) return;
      if (start === 0) {
        this.#paintUnder(sheet, steps.slice(0, index), boxes, 2);
        sheet.repeat(this.#rowOf(background), boxes);
      } else if (start < index) {
        const run = this.#clearSheet(2, boxes);
        this.#paintUnder(run, steps.slice(start, index), boxes, 3);
        blendOver(this.#arena, sheet, run, ORIGIN, OVER, boxes);
      }
      start = index + 1;
      const parts = within(boxes, step.box);
      const sprite = parts.length > 0 && this.#spriteOf(step);
      if (sprite) blendOver(this.#arena, sheet, sprite, { x: step.box.left, y: step.box.top }, step, parts);
    });
    return sheet;
  }

  /** Puts steps under what is on a sheet. The sheets from `spare` on are free for fades. */
  #paintUnder(sheet: Sheet, steps: readonly Step[], boxes: readonly Box[], spare: number): void {
    for (const step of steps.toReversed()) {
      const parts = within(boxes, step.kind === 'marks' ? pixelBox(step.marks.bounds, this.#view) : step.box);
      if (parts.length === 0) continue;
      if (step.kind === 'marks') {
        for (const piece of step.pieces.toReversed())
          this.#paintPiece(sheet, step.marks, piece, within(parts, piece.box));
      } else if (step.kind === 'fade') {
        const faded = this.#clearSheet(spare, parts);
        this.#paintUnder(faded, step.steps, parts, spare + 1);
        sheet.place(faded, 0, 0, step.opacity, parts);
      } else sheet.place(this.#spriteOf(step), step.box.left, step.box.top, step.opacity, parts);
    }
  }

  #paintPiece(sheet: Sheet, all: Marks, { isRun, start, end, box, lineage }: Piece, boxes: readonly Box[]): void {
    if (boxes.length === 0) return;
    const { kind, name, bounds, strings, assets } = all;
    const marks = { kind, name, bounds, numbers: all.numbers.subarray(start, end), strings, assets };
    if (!isRun) {
      visitMarks(marks, EVERYWHERE, {
        image: (matrix, opacity, asset, tint) => this.#images.stamp(sheet, box, boxes, matrix, opacity, asset, tint),
        shape: (trace, opacity, fill) => fill && this.#filler.fill(sheet, box, boxes, trace, opacity, fill),
        text: ignore,
      });
      return;
    }
    const draw = () =>
      this.#readback.draw(box.right - box.left, box.bottom - box.top, (context) => {
        const outlines = outlinePainter(
          context,
          (font) => this.#artwork.typeface(font),
          stageToCanvas(this.#view.scale, box),
        );
        visitMarks(marks, EVERYWHERE, { ...outlines, image: ignore });
      });
    const sprite = (lineage && this.#arena.get(lineage)) ?? this.#arena.put(draw(), lineage);
    sheet.place(sprite, box.left, box.top, 1, boxes);
  }

  #spriteOf({ node, box, lineage }: ReplayStep): Sprite {
    const { width, height } = sizeOfBox(box);
    const draw = () => this.#readback.draw(width, height, (context) => this.#replayer.paintNode(context, node, box));
    return this.#arena.get(lineage) ?? this.#arena.put(draw(), lineage);
  }

  #clearSheet(index: number, boxes: readonly Box[]): Sheet {
    const sheet = new Sheet(this.#arena, this.#kernel, index * this.#view.width * this.#view.height * 4, this.#view);
    sheet.clear(boxes);
    return sheet;
  }

  #rowOf(color: string): Sprite {
    const { width } = this.#view;
    const draw = () =>
      this.#readback.draw(width, 1, (context) => {
        context.fillStyle = color;
        context.fillRect(0, 0, width, 1);
      });
    return this.#arena.get(color) ?? this.#arena.put(draw(), color);
  }
}
