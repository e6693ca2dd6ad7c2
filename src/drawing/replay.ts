import {
  type Box,
  EVERYWHERE,
  IDENTITY,
  isEmpty,
  isIdentity,
  type Matrix,
  multiply,
  padded,
  sizeOfBox,
} from '../geometry/index.js';
import { boundsUnder, contentBounds, filterReach } from './bounds.js';
import type { Backend, Context, Surface } from './canvas.js';
import { outlinePainter, stageToCanvas } from './canvas-marks.js';
import { paintShape } from './canvas-shape.js';
import { type Marks, type Region, visitMarks } from './marks.js';
import { wash } from './raster.js';
import { SpriteCache } from './sprite-cache.js';
import { SurfacePool } from './surface-pool.js';
import type { DisplayNode, DisplayTree, Filter, Group } from './tree.js';
import { boxOfSize, FRINGE, pixelsWithin, type View } from './view.js';

/** Pixels across. A larger image may be magnified, and its clear margin would then spread beyond its bounds. */
const SMALL_IMAGE = 2048;
/** Pixels of idle canvases that are kept: a fixed number, and this many pictures. */
const KEPT = { fixed: 2e6, pictures: 4 };
/** Pixels. A filter is given no more than this of what lies around the picture. */
const MOST_REACH = 1024;

/** A canvas, and the box of the picture's pixels that it holds. */
interface Target<Source> {
  readonly context: Context<Source>;
  readonly box: Box;
  readonly touches?: Region['touches'];
}

const hasEffect = ({ blend, mask, filter }: Group) => blend !== 'normal' || mask || filter;

/** Whether a group must be put together on a canvas of its own. */
const isIsolated = (group: Group) => hasEffect(group) || (group.opacity < 1 && !isSinglePaint(group));

/** One fill or one stroke cannot show through itself, so it can be faded as it is painted. */
function isSinglePaint({ children }: Group): boolean {
  const [only] = children;
  if (!only || children.length > 1 || only.kind === 'marks') return false;
  return only.kind === 'shape' ? !(only.fill && only.stroke) : !hasEffect(only) && isSinglePaint(only);
}

/** Paints display trees on any Canvas 2D context. It is the reference painter, to which the faster one is held. */
export class Replayer<Source> {
  readonly #backend: Backend<Source>;
  readonly #view: View;
  readonly #sprites: SpriteCache<Source>;
  readonly #surfaces: SurfacePool<Surface<Source>>;
  readonly #largestRaster: number;

  /** A vector image that is shown upright over more than `largestRaster` pixels is drawn anew each time, and only where it is in view. */
  constructor(backend: Backend<Source>, view: View, largestRaster = Infinity) {
    this.#largestRaster = largestRaster;
    this.#backend = backend;
    this.#view = view;
    this.#sprites = new SpriteCache(backend, view.scale);
    const kept = KEPT.fixed + KEPT.pictures * view.width * view.height;
    this.#surfaces = new SurfacePool((width, height) => backend.createSurface(width, height), kept);
  }

  /** Replaces what is on a canvas of the view's size with a whole frame. */
  paint(context: Context<Source>, tree: DisplayTree): void {
    this.clear(context, tree.background);
    this.paintNodes(context, tree.children);
    this.endFrame();
  }

  clear(context: Context<Source>, background: string): void {
    const { width, height } = this.#view;
    context.setTransform(1, 0, 0, 1, 0, 0);
    context.clearRect(0, 0, width, height);
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
  }

  /**
   * Paints over what is there. Given `touches`, it may skip the marks whose bounds fail that test. The rest are painted
   * whole, because a clip changes antialiasing: only pixels that no skipped mark reaches come out right.
   */
  paintNodes(context: Context<Source>, nodes: readonly DisplayNode[], touches?: Region['touches']): void {
    this.#paintAll({ context, box: boxOfSize(this.#view), touches }, nodes, IDENTITY);
  }

  /** Paints one node on a canvas that holds one box of the picture's pixels. */
  paintNode(context: Context<Source>, node: DisplayNode, box: Box): void {
    this.#paintAll({ context, box }, [node], IDENTITY);
  }

  /** Lets go of images that recent frames have not used. */
  endFrame(): void {
    this.#sprites.trim();
  }

  /** `matrix` takes the nodes' coordinates to the stage's. */
  #paintAll(target: Target<Source>, nodes: readonly DisplayNode[], matrix: Matrix): void {
    const { context, box } = target;
    for (const [index, node] of nodes.entries()) {
      if (node.kind === 'marks') this.#paintMarks(target, node, matrix);
      else if (node.kind === 'shape') paintShape(context, node, multiply(stageToCanvas(this.#view.scale, box), matrix));
      else if (isIsolated(node)) this.#paintIsolated(target, node, matrix);
      else {
        if (node.opacity < 1) context.globalAlpha *= node.opacity;
        this.#paintAll(target, node.children, multiply(matrix, node.matrix));
      }
      // A shape sets its own transform and no alpha, and a person is hundreds of them in a row.
      if (node.kind === 'shape' && nodes[index + 1]?.kind === 'shape') continue;
      context.setTransform(1, 0, 0, 1, 0, 0);
      context.globalAlpha = 1;
    }
  }

  #paintIsolated(target: Target<Source>, group: Group, outer: Matrix): void {
    const { opacity, blend, mask } = group;
    const box = pixelsWithin(boundsUnder(group, outer), this.#view.scale, target.box);
    if (isEmpty(box) || opacity <= 0) return;
    const matrix = multiply(outer, group.matrix);
    this.#onSurface(box, (layer, canvas) => {
      if (group.filter) this.#paintFiltered(layer, group, group.filter, matrix);
      else this.#paintAll({ ...layer, touches: target.touches }, group.children, matrix);
      if (mask) {
        this.#onSurface(box, (stencil, stencilCanvas) => {
          this.#paintAll(stencil, [mask], matrix);
          copy(stencilCanvas, box, layer, 'destination-in');
        });
      }
      target.context.globalAlpha = opacity;
      copy(canvas, box, target, blend === 'normal' ? 'source-over' : blend);
    });
  }

  #paintFiltered(target: Target<Source>, group: Group, filter: Filter, matrix: Matrix): void {
    const { scale } = this.#view;
    const { tint, blur, shadow } = filter;
    const reach = Math.min(MOST_REACH, Math.ceil(filterReach(filter) * scale));
    const box = pixelsWithin(contentBounds(group, matrix), scale, padded(target.box, reach));
    if (isEmpty(box)) return;
    this.#onSurface(box, (content, canvas) => {
      this.#paintAll(content, group.children, matrix);
      if (tint !== undefined) wash(content.context, sizeOfBox(box), tint);
      const px = (length: number) => `${(length * scale).toFixed(3)}px`;
      const steps = [
        blur > 0 && `blur(${px(blur)})`,
        shadow && `drop-shadow(${px(shadow.x)} ${px(shadow.y)} ${px(shadow.blur)} ${shadow.color})`,
      ];
      target.context.filter = steps.filter(Boolean).join(' ') || 'none';
      copy(canvas, box, target, 'source-over');
      target.context.filter = 'none';
    });
  }

  #onSurface(box: Box, use: (target: Target<Source>, canvas: Source) => void): void {
    this.#surfaces.lend(sizeOfBox(box), ({ context, canvas }) => use({ context, box }, canvas));
  }

  #paintMarks({ context, box, touches }: Target<Source>, marks: Marks, outer: Matrix): void {
    const { scale } = this.#view;
    const toCanvas = multiply(stageToCanvas(scale, box), outer);
    const { left, top, right, bottom } = padded(box, FRINGE);
    const region = { left: left / scale, top: top / scale, right: right / scale, bottom: bottom / scale, touches };
    context.imageSmoothingQuality = 'low';
    visitMarks(marks, isIdentity(outer) ? region : EVERYWHERE, {
      ...outlinePainter(context, (font) => this.#backend.typeface(font), toCanvas),
      image: (matrix, opacity, asset, tint) => {
        const { a, b, c, d, e, f } = multiply(toCanvas, matrix);
        context.globalAlpha = opacity;
        const isHuge = a > 0 && a * d > this.#largestRaster && b === 0 && c === 0;
        if (isHuge && tint === undefined && this.#backend.image(asset).isVector) {
          context.setTransform(1, 0, 0, 1, 0, 0);
          return this.#backend.image(asset).draw(context, { x: e, y: f, width: a, height: d }, sizeOfBox(box));
        }
        // A clear rim gives the edges that an export has, and Skia is twice as fast when it need not antialias them.
        const margin = Math.hypot(a, b, c, d) < SMALL_IMAGE ? 1 : 0;
        const { canvas, width, height } = this.#sprites.get(asset, tint, multiply(outer, matrix), margin);
        const [across, down] = [width - 2 * margin, height - 2 * margin];
        if (margin) context.antialias = 'none';
        context.setTransform(a / across, b / across, c / down, d / down, e, f);
        context.drawImage(canvas, -margin, -margin, width, height);
        if (margin) context.antialias = 'default';
      },
    });
  }
}

/** Puts a canvas that holds one box of the picture on another, pixel for pixel. */
function copy<Source>(canvas: Source, box: Box, { context, box: onto }: Target<Source>, operation: string): void {
  const { width, height } = sizeOfBox(box);
  context.globalCompositeOperation = operation;
  context.drawImage(canvas, 0, 0, width, height, box.left - onto.left, box.top - onto.top, width, height);
  context.globalCompositeOperation = 'source-over';
}
