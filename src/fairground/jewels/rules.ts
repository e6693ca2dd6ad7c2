import type { Point } from '../../geometry/index.js';
import { padded } from '../../geometry/index.js';
import { contains } from '../booth.js';
import { seconds } from '../clock.js';
import type { Timed } from '../context.js';
import type { Rules, TickContext } from '../playback.js';
import { FLOATING_TEXT_TICKS } from '../signs.js';
import { covers, type Piece, pointOf, rangeOf, scatter } from './piece.js';
import type { Prices } from './prices.js';
import { nearestIn, type Table } from './table.js';

/** How long a jewel that is let go between the boxes takes to slide back. */
const RETURN_TICKS = seconds(0.4);
/** The work of finding out whether a cue points at one piece. */
const PIECE_WORK = 6;

export type Cue = Timed & { readonly at: Point } & (
    | { readonly kind: 'pop' }
    | { readonly kind: 'drag'; readonly to: Point; readonly ticks: number }
  );

/** Something that changed the score. */
export interface ScoreChange {
  readonly piece: Piece;
  readonly at: Point;
  readonly tick: number;
  readonly points: number;
}

export interface Jewels {
  score: number;
  /** The pieces that are not held, in painting order. */
  readonly pieces: Piece[];
  /** The pieces being dragged, which are painted on top. */
  readonly held: Piece[];
  jewelsLeft: number;
  peanutsLeft: number;
  finishedAt: number | undefined;
  /** The score changes that may still be on screen, oldest first. */
  scoreChanges: readonly ScoreChange[];
}

export function topmost(table: Table, { pieces, held }: Jewels, point: Point, time: number): Piece | undefined {
  const isHit = (piece: Piece) => covers(table, piece, point, time);
  return held.findLast(isHit) ?? pieces.findLast(isHit);
}

export const rulesOf = (table: Table, prices: Prices, seed: number): Rules<Jewels, Cue> => ({
  begin: () => ({
    score: 0,
    pieces: scatter(table, prices.jewels, prices.peanuts, seed),
    held: [],
    jewelsLeft: prices.jewels,
    peanutsLeft: prices.peanuts,
    finishedAt: undefined,
    scoreChanges: [],
  }),

  copy: (state) => ({ ...state, pieces: state.pieces.slice(), held: state.held.slice() }),

  applyCue(state, cue, now) {
    now.spend?.((state.pieces.length + state.held.length) * PIECE_WORK);
    const piece = topmost(table, state, cue.at, now.tick);
    if (!piece || (cue.kind === 'pop' && piece.kind === 'unpacked')) return;
    const from = pointOf(table, piece, now.tick);
    const stack = piece.isHeld ? state.held : state.pieces;
    stack.splice(stack.lastIndexOf(piece), 1);
    if (cue.kind === 'pop') return scorePiece(state, prices, piece, from, now);
    const reach = piece.kind === 'jewel' ? padded(table.border, -piece.radius) : rangeOf(table, piece);
    const glide = { from, to: nearestIn(reach, cue.to), start: now.tick, end: now.tick + cue.ticks };
    if (cue.ticks > 0) state.held.push({ ...piece, glide, isHeld: true });
    else release(table, prices, state, { ...piece, glide }, now);
  },

  nextStep: ({ held }) => held.reduce((soonest, { glide }) => Math.min(soonest, glide.end), Infinity),

  step(state, now) {
    for (const piece of state.held.filter(({ glide }) => glide.end <= now.tick)) {
      state.held.splice(state.held.indexOf(piece), 1);
      release(table, prices, state, piece, now);
    }
  },

  // A step ends a drag, and costs no more than the cue that began it.
  bounds: (_, cues) => ({ steps: cues, work: cues * (prices.jewels + prices.peanuts) * PIECE_WORK }),
});

/** Puts a piece down at the end of its drag, in its own place in the stack. */
function release(table: Table, prices: Prices, state: Jewels, held: Piece, now: TickContext): void {
  const from = held.glide.to;
  const isHome = held.kind === 'jewel' && contains(rangeOf(table, { ...held, kind: 'unpacked' }), from);
  const kind = isHome ? 'unpacked' : held.kind;
  const range = rangeOf(table, { ...held, kind });
  const end = now.tick + (contains(range, from) ? 0 : RETURN_TICKS);
  const piece = { ...held, kind, glide: { from, to: nearestIn(range, from), start: now.tick, end }, isHeld: false };
  state.pieces.splice(state.pieces.findLastIndex(({ id }) => id < piece.id) + 1, 0, piece);
  if (isHome) scorePiece(state, prices, piece, from, now);
}

/** Scores a piece that has been popped or has just been unpacked, and ends the game if it was the last. */
function scorePiece(state: Jewels, prices: Prices, piece: Piece, at: Point, { tick, sound }: TickContext): void {
  const points = { peanut: prices.peanut, jewel: -prices.jewel, unpacked: prices.jewel }[piece.kind];
  sound({ peanut: 'pop', jewel: 'crack', unpacked: 'ding' }[piece.kind]);
  state.score += points;
  state.scoreChanges = [
    ...state.scoreChanges.filter((change) => tick - change.tick < FLOATING_TEXT_TICKS),
    { piece, at, tick, points },
  ];
  if (piece.kind === 'peanut') state.peanutsLeft--;
  else state.jewelsLeft--;
  if (state.peanutsLeft + state.jewelsLeft > 0) return;
  state.score += prices.bonus;
  state.finishedAt = tick;
  sound('fanfare');
}
