import type { Painter } from '../../drawing/index.js';
import { type Box, boxAround, lerp, padded, Random, roundedBox, type Size } from '../../geometry/index.js';
import { drawBooth, middleOf } from '../booth.js';
import { seconds } from '../clock.js';
import { confetti } from '../confetti.js';
import { banner, floatingText, label, PALETTE, panel, springUp, sprite, star } from '../signs.js';
import { angleOf, type Piece, pointOf } from './piece.js';
import type { Prices } from './prices.js';
import type { Jewels, ScoreChange } from './rules.js';
import type { Table } from './table.js';

/** Sprites have a radius of 1, and a little room around it. */
const PEANUT = sprite('peanut', 2.2, 1.4);
const RUBY = { art: sprite('jewel-ruby', 2.2, 2.2), color: PALETTE.red };
const GEMS = [
  RUBY,
  { art: sprite('jewel-sapphire', 2.2, 2.2), color: PALETTE.teal },
  { art: sprite('jewel-emerald', 2.2, 2.2), color: PALETTE.green },
  { art: sprite('jewel-amethyst', 2.2, 2.2), color: PALETTE.pink },
];
const GLOVE = sprite('glove', 56, 64, 19, 4);
const CLOTH_COLOR = '#fbe7bf';
const CRATE = { floor: '#8d5c3a', seam: '#7a4f33', rim: PALETTE.wood };
const CASE = { floor: '#5a3470', seam: '#6c4284', rim: PALETTE.gold };
const PLANK_WIDTH = 44;
const BURST_TICKS = seconds(0.4);
const TAP_TICKS = seconds(0.3);
const TWINKLE_TICKS = seconds(1.8);
const FRAGMENTS = 9;

const gemOf = ({ id }: Piece) => GEMS[id % GEMS.length] ?? RUBY;

/** What stays the same in every picture of a game. */
export interface JewelsSetup {
  readonly board: Size;
  readonly table: Table;
  readonly prices: Prices;
  readonly seed: number;
}

export function drawJewels(
  painter: Painter,
  { board, table, prices, seed }: JewelsSetup,
  state: Jewels,
  time: number,
): void {
  const scores = [
    { heading: `SCORE / ${prices.maxScore}`, figure: state.score, color: PALETTE.red },
    { heading: 'PEANUTS', figure: state.peanutsLeft, color: PALETTE.bark },
    { heading: 'JEWELS', figure: state.jewelsLeft, color: PALETTE.teal },
  ];
  const inside = () => {
    panel(painter, table.border, 0, CLOTH_COLOR);
    drawBox(painter, table.packing, CRATE);
    drawBox(painter, table.target, CASE);
    const { left, top, right, bottom } = table.target;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    painter.shape(star(middle, 0.36 * Math.min(right - left, bottom - top), 5, 0.5), { fill: CASE.seam });
    for (const piece of state.pieces) drawPiece(painter, table, piece, time);
  };
  drawBooth(painter, { board, color: PALETTE.plum, sign: 'Jewel Hunt', scores }, inside, () => {
    for (const piece of state.held) {
      const { x, y } = pointOf(table, piece, time);
      painter.ellipse(x + 4, y + 8, piece.radius, piece.radius * 0.8, { fill: PALETTE.shade });
      drawPiece(painter, table, piece, time);
      painter.image(GLOVE, x, y);
    }
    for (const change of state.scoreChanges) drawScoreChange(painter, change, time - change.tick);
    if (state.finishedAt === undefined) return;
    const age = time - state.finishedAt;
    const at = { x: (table.packing.left + table.packing.right) / 2, y: board.height / 2 };
    const isPerfect = state.score === prices.maxScore;
    confetti(painter, middleOf(board), age, board.width / 2, new Random(seed));
    banner(painter, at, isPerfect ? 'Perfect!' : 'All done!', isPerfect ? PALETTE.green : PALETTE.teal, springUp(age));
    if (prices.bonus === 0) return;
    painter.within({ x: at.x, y: at.y + 62, scale: springUp(age) }, () => {
      panel(painter, boxAround({ x: 0, y: 0 }, { width: 150, height: 34 }), 17, PALETTE.cream);
      label(painter, `Bonus +${prices.bonus}`, { x: 0, y: 0 }, 22, PALETTE.darkBrown, 134);
    });
  });
}

function drawBox(painter: Painter, box: Box, colors: typeof CRATE | typeof CASE): void {
  const { left, top, right, bottom } = box;
  painter.within({ x: 3, y: 4 }, () => panel(painter, padded(box, 9), 14, PALETTE.shade));
  panel(painter, padded(box, 9), 14, colors.rim);
  panel(painter, box, 7, colors.floor);
  const planks = colors === CRATE ? Math.round((bottom - top) / PLANK_WIDTH) : 0;
  for (let plank = 1; plank < planks; plank++) {
    const y = lerp(top, bottom, plank / planks);
    painter.line(left + 2, y, right - 2, y, 3, colors.seam);
  }
  painter.shape(roundedBox(padded(box, -3), 5), { stroke: PALETTE.shade, width: 6 });
  painter.shape(roundedBox(padded(box, 6), 11), { stroke: PALETTE.shine, width: 2 });
}

function drawPiece(painter: Painter, table: Table, piece: Piece, time: number): void {
  const { x, y } = pointOf(table, piece, time);
  const { kind, radius, id } = piece;
  if (kind === 'peanut') painter.image(PEANUT, x, y, angleOf(piece, time), radius);
  else painter.image(gemOf(piece).art, x, y, 0.3 * Math.sin(2 * angleOf(piece, time)), radius);
  const twinkle = kind === 'unpacked' ? Math.sin(2 * Math.PI * (time / TWINKLE_TICKS + 0.37 * id)) : 0;
  if (twinkle <= 0) return;
  painter.shape(star({ x: x + 0.5 * radius, y: y - 0.5 * radius }, 0.6 * radius * twinkle, 4, 0.22), {
    fill: '#ffffff',
  });
}

function drawScoreChange(painter: Painter, { piece, at, points }: ScoreChange, age: number): void {
  const { kind, radius } = piece;
  const share = age / BURST_TICKS;
  if (share < 1) {
    const color = { peanut: PALETTE.paleWood, jewel: gemOf(piece).color, unpacked: PALETTE.gold }[kind];
    for (let fragment = 0; fragment < FRAGMENTS; fragment++) {
      const heading = piece.angle + (2 * Math.PI * fragment) / FRAGMENTS;
      const reach = radius * (0.5 + (0.9 + 0.35 * (fragment % 2)) * Math.sqrt(share));
      const centre = { x: at.x + reach * Math.cos(heading), y: at.y + reach * Math.sin(heading) };
      const outline = star(centre, 0.4 * radius * (1 - share), kind === 'unpacked' ? 4 : 3, 0.45, heading + 3 * share);
      painter.shape(outline, { fill: color, stroke: PALETTE.cream, width: 1.5 });
    }
  }
  if (age < TAP_TICKS) painter.within({ ...at, opacity: 3 * (1 - age / TAP_TICKS) }, () => painter.image(GLOVE, 0, 0));
  const [text, color] = kind === 'jewel' ? [`−${-points}`, PALETTE.red] : [`+${points}`, PALETTE.deepGreen];
  floatingText(painter, text, { x: at.x, y: at.y - 12 }, age, color);
}
