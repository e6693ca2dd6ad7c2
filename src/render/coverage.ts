import { type Box, clamp, type Pen } from '../geometry/index.js';

/** Pixels. How far the straight pieces of a curve may stray from it. */
const FLATNESS = 0.05;
const MOST_PIECES = 200;

/**
 * Works out how much of each pixel an outline covers. Each edge adds the signed area to its right to the cells that it
 * crosses, so that a running sum along a row is the coverage. Only a row's stretch between its edges is ever visited.
 */
export class Coverage implements Pen {
  /** Row after row of the box. Between outlines, all are 0. */
  cells = new Float32Array(0);
  stride = 0;
  /** For each row, its first cell that may not be 0, and the one after its last. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  readonly #scale: number;
  #box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  #x = 0;
  #y = 0;
  #startX = 0;
  #startY = 0;

  constructor(rows: number, scale: number) {
    this.firsts = new Int32Array(rows);
    this.ends = new Int32Array(rows);
    this.#scale = scale;
  }

  /** Takes an outline in stage coordinates, within a box of pixels. Call `wipe` before the next. */
  measure(box: Box, trace: (pen: Pen) => void): void {
    const rows = box.bottom - box.top;
    this.#box = box;
    this.stride = (box.right - box.left + 2) | 0;
    if (this.cells.length < rows * this.stride) this.cells = new Float32Array(2 * rows * this.stride);
    this.firsts.fill(this.stride, 0, rows);
    this.ends.fill(0, 0, rows);
    trace(this);
    this.closePath();
  }

  wipe(): void {
    const { cells, stride, firsts, ends } = this;
    for (let row = 0, rows = this.#box.bottom - this.#box.top; row < rows; row++) {
      const end = row * stride + (ends[row] as number);
      for (let at = row * stride + (firsts[row] as number); at < end; at++) cells[at] = 0;
    }
  }

  moveTo(x: number, y: number): void {
    this.#x = this.#startX = x;
    this.#y = this.#startY = y;
  }

  lineTo(x: number, y: number): void {
    const { left, top } = this.#box;
    const scale = this.#scale;
    const x0 = this.#x * scale - left;
    const y0 = this.#y * scale - top;
    const x1 = x * scale - left;
    const y1 = y * scale - top;
    if (y0 < y1) this.#addEdge(x0, y0, x1, y1, 1);
    else if (y1 < y0) this.#addEdge(x1, y1, x0, y0, -1);
    this.#x = x;
    this.#y = y;
  }

  quadraticCurveTo(cx: number, cy: number, x: number, y: number): void {
    this.bezierCurveTo((this.#x + 2 * cx) / 3, (this.#y + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y);
  }

  bezierCurveTo(ax: number, ay: number, bx: number, by: number, x: number, y: number): void {
    const x0 = this.#x;
    const y0 = this.#y;
    const bend = Math.max(
      Math.abs(x0 - 2 * ax + bx) + Math.abs(y0 - 2 * ay + by),
      Math.abs(ax - 2 * bx + x) + Math.abs(ay - 2 * by + y),
    );
    const count = Math.min(MOST_PIECES, Math.ceil(Math.sqrt((0.75 * bend * this.#scale) / FLATNESS)));
    for (let piece = 1; piece < count; piece++) {
      const t = piece / count;
      const s = 1 - t;
      this.lineTo(
        s * s * (s * x0 + 3 * t * ax) + t * t * (3 * s * bx + t * x),
        s * s * (s * y0 + 3 * t * ay) + t * t * (3 * s * by + t * y),
      );
    }
    this.lineTo(x, y);
  }

  closePath(): void {
    this.lineTo(this.#startX, this.#startY);
  }

  /** An edge from its top to its bottom, cut into rows. What lies beside the box counts as lying on its side. */
  #addEdge(x0: number, y0: number, x1: number, y1: number, sign: number): void {
    const { cells, stride, firsts, ends } = this;
    const slope = (x1 - x0) / (y1 - y0);
    const rows = this.#box.bottom - this.#box.top;
    const endRow = Math.ceil(clamp(y1, 0, rows)) | 0;
    for (let row = clamp(y0, 0, rows) | 0; row < endRow; row++) {
      const top = Math.max(row, y0);
      const bottom = Math.min(row + 1, y1);
      const left = x0 + ((slope > 0 ? top : bottom) - y0) * slope;
      const right = x0 + ((slope > 0 ? bottom : top) - y0) * slope;
      const height = sign * (bottom - top);
      const first = left < 0 ? 0 : left < stride - 2 ? left | 0 : stride - 2;
      const last = right < 0 ? 0 : right < stride - 2 ? right | 0 : stride - 2;
      if (first < (firsts[row] as number)) firsts[row] = first;
      if (last + 2 > (ends[row] as number)) ends[row] = last + 2;
      const isInOneCell = left >= first && right < first + 1;
      let at = row * stride + first;
      let before = 0;
      for (let column = first; column <= last; column++, at++) {
        const covered = height * (isInOneCell ? first + 1 - (left + right) / 2 : shareBeyond(column, left, right));
        cells[at] = (cells[at] as number) + covered - before;
        before = covered;
      }
      cells[at] = (cells[at] as number) + height - before;
    }
  }
}

/** The share of a pixel that lies to the right of an edge which crosses its row from `left` to `right`. */
function shareBeyond(column: number, left: number, right: number): number {
  if (right - left < 1e-6) return clamp(column + 1 - left, 0, 1);
  const from = clamp(left - column, 0, 1);
  const to = clamp(right - column, 0, 1);
  return (Math.max(0, Math.min(right, column) - left) + (to - from) * (1 - (from + to) / 2)) / (right - left);
}
