import { type Box, boxAround, clamp, lerp, type Point, type Size, sizeOfBox, union } from '../../geometry/index.js';

/** What a camera shows: the point of the world at its centre, and how large. */
export interface Frame extends Point {
  readonly zoom: number;
}

/** A box of the world that a backdrop covers, at its depth. */
export interface Cover {
  readonly parallax: number;
  readonly box: Box;
}

interface ShotSize {
  /** How far down an actor it shows: a share of its height, but at least so many head radii from its top. */
  readonly share: number;
  readonly heads: number;
  /** The share of the picture's height that its subjects fill, and the share of what is left that is above them. */
  readonly fill: number;
  readonly headroom: number;
  readonly mostZoom: number;
}

export const SIZES = {
  wide: { share: 1, heads: 0, fill: 0.8, headroom: 0.82, mostZoom: 1 },
  medium: { share: 0.72, heads: 4.9, fill: 0.8, headroom: 0.86, mostZoom: 2.5 },
  close: { share: 0, heads: 3.7, fill: 0.8, headroom: 0.85, mostZoom: 4.5 },
} satisfies Record<string, ShotSize>;

/** Shares of the picture's width: the most that subjects fill, and how far one is set back to have room to look into. */
const [WIDEST, LEAD] = [0.8, 0.11];

/** The frame that shows a box of the world. `lead` is the way that its subjects face, from -1 to 1. */
function frameAround(box: Box, lead: number, { fill, headroom, mostZoom }: ShotSize, stage: Size): Frame {
  const { width, height } = sizeOfBox(box);
  const zoom = Math.min(mostZoom, (WIDEST * stage.width) / width, (fill * stage.height) / height);
  const [across, down] = [stage.width / zoom, stage.height / zoom];
  const spare = Math.max(0, (WIDEST * across - width) / 2);
  // What fills little of the picture is not pushed to its bottom edge.
  const above = lerp(0.5, headroom, Math.min(1, height / (fill * down)) ** 0.5) * (down - height);
  return { x: (box.left + box.right) / 2 + lead * Math.min(LEAD * across, spare), y: box.top - above + down / 2, zoom };
}

/** The share of the picture's width by which it may move aside. */
const MOST_ASIDE = 0.22;

/** A frame that cuts through no bystander's head. It moves aside to leave one out, or if it cannot, takes it in. */
export function frameSparing(heads: readonly Box[], subjects: Box, lead: number, size: ShotSize, stage: Size): Frame {
  let [box, frame] = [subjects, frameAround(subjects, lead, size, stage)];
  for (const head of heads) {
    const width = stage.width / frame.zoom;
    const shown = boxAround(frame, { width, height: stage.height / frame.zoom });
    const isWhole =
      head.left >= shown.left && head.right <= shown.right && head.top >= shown.top && head.bottom <= shown.bottom;
    // A body shows under a head that is above the picture.
    if (isWhole || head.right <= shown.left || head.left >= shown.right || head.top >= shown.bottom) continue;
    const by = head.left > box.left ? head.left - shown.right : head.right - shown.left;
    if (Math.abs(by) <= MOST_ASIDE * width && shown.left + by <= box.left && shown.right + by >= box.right) {
      frame = { ...frame, x: frame.x + by };
    } else {
      box = union(box, { ...head, bottom: head.bottom + sizeOfBox(head).height / 4 });
      frame = frameAround(box, 0, size, stage);
    }
  }
  return frame;
}

/** The nearest frame that shows the edge of no cover. */
export function keptWithin(frame: Frame, covers: readonly Cover[], stage: Size): Frame {
  const moving = covers.filter(({ parallax }) => parallax > 0);
  const least = ({ parallax, box }: Cover) =>
    Math.max(stage.width / sizeOfBox(box).width, stage.height / sizeOfBox(box).height) ** (1 / parallax);
  const zoom = Math.max(frame.zoom, ...moving.map(least));
  const along = (at: number, side: number, low: 'left' | 'top', high: 'right' | 'bottom') => {
    const limit = (edge: typeof low | typeof high, way: number) =>
      moving.map(
        ({ parallax, box }) => side / 2 + (box[edge] + (way * side) / 2 / zoom ** parallax - side / 2) / parallax,
      );
    return clamp(at, Math.max(...limit(low, 1)), Math.min(...limit(high, -1)));
  };
  return { x: along(frame.x, stage.width, 'left', 'right'), y: along(frame.y, stage.height, 'top', 'bottom'), zoom };
}

/** Moves the picture's edges evenly, so that every frame on the way lies within what holds both ends. */
export const mixFrames = (from: Frame, to: Frame, share: number): Frame => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  zoom: 1 / lerp(1 / from.zoom, 1 / to.zoom, share),
});
