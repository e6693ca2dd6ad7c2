import { crc32 } from 'node:zlib';
import { BUNDLED_FONT, Mark, type Painter, type ShapeStyle, type Sprite, type TextStyle } from '../../drawing/index.js';
import type { Pose } from '../../geometry/index.js';
import type { Content, Library } from '../../scene/index.js';
import { hashOfAsset } from './asset-hash.js';
import { REACH, Tally } from './tally.js';

/**
 * An opacity or a scale below this shows nothing, and is left out, since noise decides between 0 and 1e-17. It is not a
 * round number, so that no scene sits on the boundary.
 */
const FAINTEST = 1.37e-6;

export const shows = (factor: number): boolean => Math.abs(factor) >= FAINTEST;

/** The most hashes of text that are remembered. */
const KEPT_WORDS = 100_000;

/** What the painter can do besides the marks of a display tree. */
const Step = { enter: 11, leave: 12, line: 13, ellipse: 14 } as const;

/** The fields of a display tree that are factors, and not lengths. */
const FACTORS = new Set(['a', 'b', 'c', 'd', 'opacity', 'offset']);

/** A painter that keeps only a tally of its marks. It sees them before a display tree would round them to 32 bits. */
export class Tracer implements Painter {
  readonly #library: Library;
  readonly #words = new Map<string, number>();
  readonly #assets = new Map<string, number>();
  #tally = new Tally();
  #marks = 0;
  /** The pixels in one unit, but never less than 1, so that a change inside something small still counts. */
  #unit = 1;

  constructor(library: Library) {
    this.#library = library;
  }

  trace(content: Content): { tally: Tally; marks: number } {
    if (typeof content !== 'function') return { tally: this.data(content), marks: content.length };
    this.#tally = new Tally();
    this.#marks = 0;
    content(this);
    return { tally: this.#tally, marks: this.#marks };
  }

  within(pose: Partial<Pose> & { readonly opacity?: number }, draw: () => void): void {
    const { x = 0, y = 0, angle = 0, scale = 1, mirror = false, opacity = 1 } = pose;
    if (opacity < 0 || !shows(opacity) || !shows(scale)) return;
    const outer = this.#unit;
    this.#tally.mix(Step.enter);
    this.#tally.addPose({ x, y, angle, scale, mirror }, outer);
    this.#tally.add(Math.min(1, opacity) * REACH);
    this.#unit = outer * Math.max(1, Math.abs(scale));
    draw();
    this.#unit = outer;
    this.#tally.mix(Step.leave);
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number, color: string): void {
    const tally = this.#begin(Step.line, x1, y1);
    tally.add(x2 * this.#unit);
    tally.add(y2 * this.#unit);
    tally.add(width * this.#unit);
    tally.mix(this.word(color));
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number, style: ShapeStyle): void {
    const tally = this.#begin(Step.ellipse, x, y);
    tally.add(radiusX * this.#unit);
    tally.add(radiusY * this.#unit);
    this.#style(style);
  }

  shape(points: ArrayLike<number>, style: ShapeStyle): void {
    if (points.length < 4) return;
    const unit = this.#unit;
    const tally = this.#begin(Mark.shape, points[0] ?? 0, points[1] ?? 0);
    for (let index = 2; index < points.length; index++) tally.add((points[index] ?? 0) * unit);
    tally.mix(points.length);
    this.#style(style);
  }

  image(sprite: Sprite, x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX): void {
    if (!shows(scaleX) || !shows(scaleY)) return;
    const tally = this.#begin(Mark.image, x, y);
    const across = scaleX * this.#unit;
    const down = scaleY * this.#unit;
    tally.add(sprite.width * across);
    tally.add(sprite.height * down);
    tally.add(sprite.pivotX * across);
    tally.add(sprite.pivotY * down);
    tally.addAngle(angle, Math.abs(sprite.width * across) + Math.abs(sprite.height * down));
    tally.mix(this.#asset(sprite.image));
    tally.mix(this.word(sprite.tint));
  }

  text(text: string, x: number, y: number, { size, color, font, align, outline }: TextStyle): void {
    const tally = this.#begin(Mark.text, x, y);
    tally.add(size * text.length * this.#unit);
    tally.mix(this.#asset(font ?? BUNDLED_FONT));
    for (const word of [text, color, align ?? 'left', outline]) tally.mix(this.word(word));
  }

  /** A tally of plain data, such as nodes or a group's style, whatever fields it has. Names play no part. */
  data(value: unknown, tally = new Tally(), unit = 1): Tally {
    if (typeof value === 'number') tally.add(value * unit);
    else if (typeof value === 'string') tally.mix(this.word(value));
    else if (Array.isArray(value)) {
      for (const item of value) typeof item === 'number' ? tally.add(item) : this.data(item, tally);
    } else if (typeof value === 'object' && value !== null) {
      for (const key in value) {
        const field: unknown = value[key as keyof typeof value];
        if (key === 'name' || field === undefined) continue;
        tally.mix(this.word(key));
        this.data(field, tally, FACTORS.has(key) ? REACH : 1);
      }
    }
    return tally;
  }

  /** A hash of some text. */
  word(text: string | undefined): number {
    if (text === undefined) return 0;
    const known = this.#words.get(text);
    if (known !== undefined) return known;
    const hash = crc32(text) | 0;
    // A colour that tweens makes new words for ever.
    if (this.#words.size > KEPT_WORDS) this.#words.clear();
    this.#words.set(text, hash);
    return hash;
  }

  #begin(kind: number, x: number, y: number): Tally {
    const tally = this.#tally;
    this.#marks++;
    tally.mix(kind);
    tally.add(x * this.#unit);
    tally.add(y * this.#unit);
    return tally;
  }

  #style({ fill, stroke, width = 1, smooth, open }: ShapeStyle): void {
    const tally = this.#tally;
    tally.mix(this.word(fill));
    tally.mix(this.word(stroke));
    tally.mix((smooth ? 1 : 0) | (open ? 2 : 0));
    tally.add(stroke === undefined ? 0 : width * this.#unit);
  }

  #asset(asset: string): number {
    const known = this.#assets.get(asset);
    if (known !== undefined) return known;
    const hash = hashOfAsset(this.#library, asset);
    this.#assets.set(asset, hash);
    return hash;
  }
}
