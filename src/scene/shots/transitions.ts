import { boxOfSize } from '../../drawing/index.js';
import {
  boxAround,
  boxPath,
  ellipsePath,
  joinPaths,
  type Path,
  type Point,
  padded,
  type Size,
  smoothstep,
  translated,
} from '../../geometry/index.js';

/** What one shot's picture gets at a moment of a transition. It shows inside `window`, by the even-odd rule. */
export interface Treatment {
  readonly opacity?: number;
  readonly offset?: Point;
  readonly window?: Path;
}

/** One moment of a transition. A shot with no treatment is not drawn. */
export interface Phase {
  readonly outgoing?: Treatment;
  readonly incoming?: Treatment;
  /** The opacity of the transition's colour, over both. */
  readonly veil?: number;
}

export interface TransitionContext extends Size {
  /** The way that a wipe's edge or a slide moves. */
  readonly direction: Point;
  /** Whether the incoming shot hides what is under it. If not, the outgoing one must leave by itself. */
  readonly covers: boolean;
}

export const DIRECTIONS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
} as const;

/** The incoming shot shows through a window, and the outgoing one around it. */
const through = (window: Path, context: TransitionContext): Phase => ({
  outgoing: context.covers
    ? {}
    : { window: joinPaths(boxPath(padded(boxOfSize(context), context.width + context.height)), window) },
  incoming: { window },
});

/** Where the incoming picture is, if it comes in from outside: a whole picture away at first. It eases in and out. */
function approach(share: number, { width, height, direction }: TransitionContext): Point {
  const left = smoothstep(0, 1, share) - 1;
  return { x: direction.x * width * left, y: direction.y * height * left };
}

/** Each gives the moment at a share of its length, from 0 up to 1. */
export const TRANSITIONS = {
  cut: () => ({ incoming: {} }),
  crossfade: (share, { covers }) => ({ outgoing: { opacity: covers ? 1 : 1 - share }, incoming: { opacity: share } }),
  dip: (share) => ({ [share < 0.5 ? 'outgoing' : 'incoming']: {}, veil: 1 - Math.abs(2 * share - 1) }),
  wipe: (share, context) => through(boxPath(translated(boxOfSize(context), approach(share, context))), context),
  slide(share, context) {
    const { width, height, direction } = context;
    const { x, y } = approach(share, context);
    const picture = boxOfSize(context);
    // Each shot would otherwise bring along what lies outside its stage. The outgoing one reaches under the seam.
    return {
      outgoing: {
        offset: { x: x + direction.x * width, y: y + direction.y * height },
        window: boxPath(padded(picture, context.covers ? 1 : 0)),
      },
      incoming: { offset: { x, y }, window: boxPath(picture) },
    };
  },
  iris(share, context) {
    const { width, height } = context;
    const side = Math.hypot(width, height) * smoothstep(0, 1, share);
    return through(ellipsePath(boxAround({ x: width / 2, y: height / 2 }, { width: side, height: side })), context);
  },
} satisfies Record<string, (share: number, context: TransitionContext) => Phase>;
