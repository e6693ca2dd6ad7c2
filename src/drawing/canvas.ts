import type { Pen, Rectangle, Size } from '../geometry/index.js';
import type { Typeface } from './typeface.js';

interface CanvasStops {
  addColorStop(offset: number, color: string): void;
}

/** The part of a Canvas 2D context that replay uses, in Node or a browser. `Source` is what it can draw from. */
export interface Context<Source> extends Pen {
  globalAlpha: number;
  globalCompositeOperation: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  miterLimit: number;
  lineDashOffset: number;
  filter: string;
  imageSmoothingQuality: string;
  /** Skia's switch for edge antialiasing. Browsers have none, and ignore it. */
  antialias?: string;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  beginPath(): void;
  setLineDash(dashes: number[]): void;
  createLinearGradient(x0: number, y0: number, x1: number, y1: number): CanvasStops;
  createRadialGradient(x0: number, y0: number, r0: number, x1: number, y1: number, r1: number): CanvasStops;
  fill(rule?: 'nonzero' | 'evenodd'): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  drawImage(source: Source, x: number, y: number, width: number, height: number): void;
  drawImage(source: Source, ...fromAndTo: [number, number, number, number, number, number, number, number]): void;
}

/** An off-screen canvas and its context. */
export interface Surface<Source> extends Size {
  readonly canvas: Source;
  readonly context: Context<Source>;
}

/** An image at its natural size. */
export interface Drawable<Source> extends Size {
  /** Whether the canvas draws its shapes itself. A new size then costs no more than an old one, and need not be whole. */
  readonly isVector?: boolean;
  /** Stretches it over `place`, in whole pixels. Only the part inside `room`, from the canvas's origin, is wanted. */
  draw(context: Context<Source>, place: Rectangle, room: Size): void;
}

/** What replay needs from the platform. */
export interface Backend<Source> {
  createSurface(width: number, height: number): Surface<Source>;
  image(asset: string): Drawable<Source>;
  typeface(asset: string): Typeface;
}
