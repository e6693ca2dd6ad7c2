import type { Matrix } from '../geometry/index.js';
import { NOWHERE, type Pose } from '../geometry/index.js';
import type { Marks } from './marks.js';
import { HEADER_LENGTH, Mark, ShapeFlag, TEXT_OUTLINE_WIDTH } from './marks.js';
import type { Painter, ShapeStyle, Sprite, TextStyle } from './painter.js';
import { ALIGNMENT } from './painter.js';
import { BUNDLED_FONT, type Typeface } from './typeface.js';

/** An ellipse is a smooth shape steered by this many points, which is round to 1 part in 5,000. */
const ELLIPSE_POINTS = 16;
const ELLIPSE_REACH = 2 / (Math.cos(Math.PI / ELLIPSE_POINTS) + 0.75 + 0.25 * Math.cos((2 * Math.PI) / ELLIPSE_POINTS));
/** Pixels. No picture shows a mark that reaches further than this, and rasterizers overflow on one. */
const HORIZON = 1e9;

/** The painter that makes the leaves of a display tree: it writes marks into a typed array. */
export class Recorder implements Painter {
  readonly #typeface: (font: string) => Typeface;
  #numbers = new Float32Array(4096);
  #length = 0;
  #strings = new Map<string, number>();
  #assets = new Map<string, number>();
  #bounds = { ...NOWHERE };
  #matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  #opacity = 1;

  constructor(typeface: (font: string) => Typeface) {
    this.#typeface = typeface;
  }

  /** The marks that `draw` makes. */
  record(name: string, draw: (painter: Painter) => void): Marks {
    this.#length = 0;
    this.#strings = new Map();
    this.#assets = new Map();
    this.#bounds = { ...NOWHERE };
    draw(this);
    return {
      kind: 'marks',
      name,
      bounds: this.#bounds,
      numbers: this.#numbers.slice(0, this.#length),
      strings: [...this.#strings.keys()],
      assets: [...this.#assets.keys()],
    };
  }

  within(pose: Partial<Pose> & { readonly opacity?: number }, draw: () => void): void {
    const { x = 0, y = 0, angle = 0, scale = 1, mirror = false, opacity = 1 } = pose;
    if (opacity <= 0 || scale === 0) return;
    const outer = this.#matrix;
    const outerOpacity = this.#opacity;
    this.#matrix = this.#placed(x, y, angle, mirror ? -scale : scale, scale);
    this.#opacity *= Math.min(1, opacity);
    try {
      draw();
    } finally {
      this.#matrix = outer;
      this.#opacity = outerOpacity;
    }
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number, color: string): void {
    this.shape([x1, y1, x2, y2], { stroke: color, width, open: true });
  }

  ellipse(
    x: number,
    y: number,
    radiusX: number,
    radiusY: number,
    { fill, stroke, width = 1, open = false }: ShapeStyle,
  ): void {
    const points: number[] = [];
    for (let index = 0; index < ELLIPSE_POINTS; index++) {
      const angle = (2 * Math.PI * index) / ELLIPSE_POINTS;
      points.push(x + ELLIPSE_REACH * radiusX * Math.cos(angle), y + ELLIPSE_REACH * radiusY * Math.sin(angle));
    }
    this.shape(points, { fill, stroke, width, smooth: true, open });
  }

  shape(points: ArrayLike<number>, { fill, stroke, width = 1, smooth, open }: ShapeStyle): void {
    if (points.length < 4) return;
    const { a, b, c, d, e, f } = this.#matrix;
    const strokeWidth = stroke === undefined ? 0 : width * Math.sqrt(a * a + b * b);
    const at = this.#reserve(4 + points.length);
    const numbers = this.#numbers;
    let { left, top, right, bottom } = NOWHERE;
    for (let index = 0; index < points.length; index += 2) {
      const ownX = points[index] ?? 0;
      const ownY = points[index + 1] ?? 0;
      const x = a * ownX + c * ownY + e;
      const y = b * ownX + d * ownY + f;
      numbers[at + 4 + index] = x;
      numbers[at + 5 + index] = y;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    const rim = strokeWidth / 2;
    if (!this.#commit(Mark.shape, 4 + points.length, left - rim, top - rim, right + rim, bottom + rim)) return;
    numbers[at] = indexIn(this.#strings, fill);
    numbers[at + 1] = indexIn(this.#strings, strokeWidth > 0 ? stroke : undefined);
    numbers[at + 2] = strokeWidth;
    numbers[at + 3] = (smooth ? ShapeFlag.smooth : 0) | (open ? ShapeFlag.open : 0);
  }

  image(sprite: Sprite, x: number, y: number, angle = 0, scaleX = 1, scaleY = scaleX): void {
    const matrix = this.#placed(x, y, angle, scaleX * sprite.width, scaleY * sprite.height);
    matrix.e -= (matrix.a * sprite.pivotX) / sprite.width + (matrix.c * sprite.pivotY) / sprite.height;
    matrix.f -= (matrix.b * sprite.pivotX) / sprite.width + (matrix.d * sprite.pivotY) / sprite.height;
    const at = this.#placedMark(Mark.image, 2, matrix, 0, 0, 1, 1);
    if (at === undefined) return;
    this.#numbers[at] = indexIn(this.#assets, sprite.image);
    this.#numbers[at + 1] = indexIn(this.#strings, sprite.tint);
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    const { size, color, font = BUNDLED_FONT, align = 'left', outline } = style;
    const { width, ink } = this.#typeface(font).run(text);
    const matrix = this.#placed(x - width * size * ALIGNMENT[align], y, 0, size, size);
    const rim = TEXT_OUTLINE_WIDTH / 2;
    const at = this.#placedMark(Mark.text, 4, matrix, ink.left - rim, ink.top - rim, ink.right + rim, ink.bottom + rim);
    if (at === undefined) return;
    this.#numbers[at] = indexIn(this.#assets, font);
    this.#numbers[at + 1] = indexIn(this.#strings, text);
    this.#numbers[at + 2] = indexIn(this.#strings, color);
    this.#numbers[at + 3] = indexIn(this.#strings, outline);
  }

  #placed(x: number, y: number, angle: number, scaleX: number, scaleY: number): Matrix {
    const { a, b, c, d, e, f } = this.#matrix;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return {
      a: (a * cos - c * sin) * scaleX,
      b: (b * cos - d * sin) * scaleX,
      c: (a * sin + c * cos) * scaleY,
      d: (b * sin + d * cos) * scaleY,
      e: a * x + c * y + e,
      f: b * x + d * y + f,
    };
  }

  /** Writes a mark that is a box under a matrix. Returns where its `fields` go, unless it would not show. */
  #placedMark(kind: number, fields: number, matrix: Matrix, x0: number, y0: number, x1: number, y1: number) {
    const { a, b, c, d, e, f } = matrix;
    if (a * d === b * c) return undefined;
    const at = this.#reserve(fields + 6);
    const left = e + Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1);
    const top = f + Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1);
    const right = e + Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1);
    const bottom = f + Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1);
    if (!this.#commit(kind, fields + 6, left, top, right, bottom)) return undefined;
    // Adding 0 turns -0 into 0, so that equal marks have equal bytes.
    const numbers = this.#numbers;
    numbers[at + fields] = a + 0;
    numbers[at + fields + 1] = b + 0;
    numbers[at + fields + 2] = c + 0;
    numbers[at + fields + 3] = d + 0;
    numbers[at + fields + 4] = e + 0;
    numbers[at + fields + 5] = f + 0;
    return at;
  }

  /** Makes room for a mark, and returns where its fields start. */
  #reserve(fields: number): number {
    const end = this.#length + HEADER_LENGTH + fields;
    if (end > this.#numbers.length) {
      const larger = new Float32Array(end * 2);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    return this.#length + HEADER_LENGTH;
  }

  /** Keeps the reserved mark, unless its bounds are empty, not numbers, or beyond the horizon. */
  #commit(kind: number, fields: number, left: number, top: number, right: number, bottom: number): boolean {
    if (!(-HORIZON < left && left < right && right < HORIZON && -HORIZON < top && top < bottom && bottom < HORIZON)) {
      return false;
    }
    const numbers = this.#numbers;
    const bounds = this.#bounds;
    const start = this.#length;
    numbers[start] = kind;
    numbers[start + 1] = HEADER_LENGTH + fields;
    numbers[start + 2] = this.#opacity;
    numbers[start + 3] = left;
    numbers[start + 4] = top;
    numbers[start + 5] = right;
    numbers[start + 6] = bottom;
    this.#length += HEADER_LENGTH + fields;
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
    return true;
  }
}

function indexIn(table: Map<string, number>, text: string | undefined): number {
  if (text === undefined) return -1;
  const known = table.get(text);
  if (known !== undefined) return known;
  table.set(text, table.size);
  return table.size - 1;
}
