import { type DisplayNode, nodesNamed } from '../../../drawing/index.js';
import type { Point } from '../../../geometry/index.js';
import { partName } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { keyedFrames } from '../editor/keying.js';
import { contextOf, createSheet, type Sheet } from '../picture/art.js';
import type { Screen } from '../picture/screen.js';
import { complain } from '../ui/notices.js';
import { HANDLE_RADIUS, type Handles, handlesOf } from './handles.js';

const [INK, CREAM, GOLD, RED, BLUE] = ['#3b2a26', '#fff4dc', '#f2b441', '#d9402f', '#2f6fd0'];
const GHOST_OPACITY = 0.45;
const GHOST_TINT = 0.55;
/** Of the rim around a selected part, in pixels of the page. */
const RIM_WIDTH = 3;
const RIM_COPIES = 8;
/** How far away a ghost is when there is no keyframe on its side. */
const GHOST_SECONDS = 0.25;

/** What the editor draws over the picture: the onion skin, and the selection with its handles. */
export class Overlay {
  readonly #sheet: Pick<Sheet, 'canvas' | 'context'>;
  readonly #scratch = createSheet(1, 1);
  readonly #editor: Editor;
  readonly #screen: Screen;

  constructor(editor: Editor, screen: Screen, canvas: HTMLCanvasElement) {
    this.#editor = editor;
    this.#screen = screen;
    this.#sheet = { canvas, context: contextOf(canvas) };
  }

  paint(): void {
    const { width, height } = this.#screen.view;
    const { member, joint, showsOnionSkin } = this.#editor;
    for (const { canvas } of [this.#sheet, this.#scratch]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    this.#sheet.context.clearRect(0, 0, width, height);
    if (showsOnionSkin) this.#paintGhosts();
    if (member && joint) this.#paintRim(nodesNamed(this.#screen.list, partName(member.name, joint.name)));
    const handles = handlesOf(this.#editor, this.#screen);
    if (handles) this.#paintHandles(handles);
  }

  /** The selection, or else every actor, at the keyframes on either side: red before, and blue after. */
  #paintGhosts(): void {
    const { stage, draft, frame, member, channels } = this.#editor;
    const members = member ? [member] : stage.members.filter(({ thing }) => thing.joints);
    const all = member ? channels : draft.channels.filter(({ owner }) => members.some(({ name }) => name === owner));
    const keyed = keyedFrames(all.filter(({ name }) => !name.endsWith(':text')));
    const reach = GHOST_SECONDS * stage.settings.fps;
    const before = keyed.findLast((other) => other < frame) ?? Math.max(0, frame - reach);
    const after = keyed.find((other) => other > frame) ?? frame + reach;
    const drawnAt = (at: number) => stage.at(at, ({ name }) => members.some((other) => other.name === name)).children;
    const { context } = this.#sheet;
    context.globalAlpha = GHOST_OPACITY;
    context.drawImage(this.#tinted(drawnAt(before), RED, GHOST_TINT), 0, 0);
    context.drawImage(this.#tinted(drawnAt(after), BLUE, GHOST_TINT), 0, 0);
    context.globalAlpha = 1;
    // Cutting the present out of the ghosts puts them behind it.
    this.#cutOut(this.#tinted(drawnAt(frame), INK, 0));
  }

  /** A silhouette, spread out in every direction, less itself. */
  #paintRim(nodes: readonly DisplayNode[]): void {
    const silhouette = this.#tinted(nodes, GOLD, 1);
    const reach = RIM_WIDTH * devicePixelRatio;
    for (let copy = 0; copy < RIM_COPIES; copy++) {
      const angle = (2 * Math.PI * copy) / RIM_COPIES;
      this.#sheet.context.drawImage(
        silhouette,
        Math.round(reach * Math.cos(angle)),
        Math.round(reach * Math.sin(angle)),
      );
    }
    this.#cutOut(silhouette);
  }

  #cutOut(shape: CanvasImageSource): void {
    const { context } = this.#sheet;
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(shape, 0, 0);
    context.globalCompositeOperation = 'source-over';
  }

  /** Good until the next call. */
  #tinted(nodes: readonly DisplayNode[], color: string, tint: number): CanvasImageSource {
    const { view, painter, list } = this.#screen;
    const { canvas, context } = this.#scratch;
    context.clearRect(0, 0, view.width, view.height);
    const pending = this.#editor.work.supplies.art.pending(
      { ...list, children: nodes },
      this.#editor.work.draft.stage.library,
    );
    if (pending) void pending.then(() => this.#screen.repaint(), complain);
    else painter.replayer.paintNodes(context, nodes);
    context.save();
    Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: tint, fillStyle: color });
    context.fillRect(0, 0, view.width, view.height);
    context.restore();
    return canvas;
  }

  #paintHandles({ pivot, box, turn, scale }: Handles): void {
    const { context } = this.#sheet;
    const { view, unit } = this.#screen;
    const knob = (at: Point | undefined, fill: string, corner: number) => {
      if (!at) return;
      const radius = HANDLE_RADIUS * unit;
      context.beginPath();
      context.roundRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius, corner * radius);
      context.fillStyle = fill;
      context.fill();
      context.stroke();
    };
    context.save();
    context.scale(view.scale, view.scale);
    if (box && turn) {
      context.beginPath();
      context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      context.moveTo(turn.x, turn.y);
      context.lineTo(turn.x, box.top);
      Object.assign(context, { strokeStyle: `${INK}70`, lineWidth: 3 * unit }).stroke();
      Object.assign(context, { strokeStyle: CREAM, lineWidth: 1.5 * unit }).stroke();
    }
    Object.assign(context, { strokeStyle: INK, lineWidth: 1.5 * unit });
    knob(turn, CREAM, 1);
    knob(scale, CREAM, 0.3);
    knob(pivot, GOLD, 1);
    context.restore();
  }
}
