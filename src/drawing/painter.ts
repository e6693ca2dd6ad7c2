import type { Box, Pose } from '../geometry/index.js';
import type { Element, Place } from '../schema/index.js';

/** An image as something draws it. Sizes and the pivot are in the drawer's units, whatever the file's own size. */
export interface Sprite {
  /** A bundled image's name, such as `leaf3`, or a file that the scene has loaded. */
  readonly image: string;
  readonly width: number;
  readonly height: number;
  /** The point that lands on the given position, from the top left corner. */
  readonly pivotX: number;
  readonly pivotY: number;
  /** A `#rrggbbaa` wash over the image's own pixels. Each distinct tint is rasterized once, so use few. */
  readonly tint?: string | undefined;
}

/** A sprite with another tint. It lists each field, because a spread here would slow every frame (see `withOpacity`). */
export function withTint({ image, width, height, pivotX, pivotY }: Sprite, tint: string | undefined): Sprite {
  return { image, width, height, pivotX, pivotY, tint };
}

/** Colours are CSS colours. Strokes have round ends and joins. */
export interface ShapeStyle {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  /** Of the stroke; 1 by default. */
  readonly width?: number;
  /** The points steer a curve through the midpoints of the edges. Give a point twice for a corner. */
  readonly smooth?: boolean;
  /** The last point is not joined to the first. */
  readonly open?: boolean;
}

export interface TextStyle {
  /** The height of an em. */
  readonly size: number;
  readonly color: string;
  /** The bundled font by default. */
  readonly font?: string | undefined;
  readonly align?: 'left' | 'center' | 'right';
  /** The colour of a rim around the letters. */
  readonly outline?: string | undefined;
}

/** The share of a line's width that lies left of its `x`. */
export const ALIGNMENT = { left: 0, center: 0.5, right: 1 } as const;

/** The words of a title, a caption or a bubble, as a whole. */
export interface Passage {
  readonly text: string;
  /** A box around the letters of each line. */
  readonly lines: readonly Box[];
  /** What shows them, and where they were typed. */
  readonly element: Element;
  readonly place: Place;
}

/** What everything in a scene draws with. y runs down, and angles are radians, counter-clockwise on screen. */
export interface Painter {
  /** Calls `draw` with the origin moved to a pose. `opacity` applies to each mark by itself. */
  within(pose: Partial<Pose> & { readonly opacity?: number }, draw: () => void): void;
  line(x1: number, y1: number, x2: number, y2: number, width: number, color: string): void;
  /** `points` holds x, y pairs. It is read at once, so the caller may reuse it. */
  shape(points: ArrayLike<number>, style: ShapeStyle): void;
  ellipse(x: number, y: number, radiusX: number, radiusY: number, style: ShapeStyle): void;
  /** Draws a sprite with its pivot at (x, y). `scaleY` follows `scaleX` by default; a negative scale mirrors. */
  image(sprite: Sprite, x: number, y: number, angle?: number, scaleX?: number, scaleY?: number): void;
  /** Draws one line of text, with its baseline at `y`. */
  text(text: string, x: number, y: number, style: TextStyle): void;
  /** If a painter has this, text is not drawn on it. It is told the words and where they are, in place of that. */
  readonly read?: ((passage: Passage) => void) | undefined;
}

/** A painter that passes every call on to another, but for those that `own` has. */
export const overriding = (painter: Painter, own: Partial<Painter>): Painter => ({
  within: own.within ?? painter.within.bind(painter),
  line: own.line ?? painter.line.bind(painter),
  shape: own.shape ?? painter.shape.bind(painter),
  ellipse: own.ellipse ?? painter.ellipse.bind(painter),
  image: own.image ?? painter.image.bind(painter),
  text: own.text ?? painter.text.bind(painter),
  read: painter.read,
});
