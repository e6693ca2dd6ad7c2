import { BRASS, CREAM, door } from './fittings.js';
import { bookcase, chest, curtained, framed, houseplant, sofa, standardLamp, teaTable } from './furniture.js';
import {
  at,
  BOTTOM,
  darker,
  dice,
  dot,
  group,
  LEFT,
  lighter,
  line,
  oval,
  path,
  RIGHT,
  rect,
  ridge,
  steps,
  TOP,
  WIDTH,
} from './pen.js';
import { farTree, GREENS } from './plants.js';
import { clouds, skyWash } from './sky.js';
import { SUMMER } from './times.js';

/** Where the wall meets the floor. */
const BASE = 540;
const PANELS = '#b4ccb4';
/** The glass of each window is 200 wide from here, and runs from 170 down to 390. */
const WINDOWS = [168, 1620];

function view(sheet) {
  const tree = farTree(
    sheet,
    GREENS.map((tone) => lighter(tone, 0.25)),
    { fruit: '#e8705a' },
  );
  const hills = (y, shift) =>
    ridge(
      steps(LEFT - shift, RIGHT + 400, 230, (x, index) => [x, y + (index % 2) * 30]),
      600,
    ).d;
  return [
    skyWash(sheet, SUMMER.sky),
    clouds(
      sheet,
      SUMMER.cloud,
      steps(-260, 1800, 260, (x, index) => [x, 180 + (index % 3) * 16, 0.45]),
    ),
    path(hills(300, 0), '#b4d8cc'),
    path(hills(336, 140), sheet.between(336, 420, '#c4e08c', '#9cc86c')),
    steps(-290, 1900, 260, (x, index) => tree(x, 374 + (index % 2) * 6, 0.5 + (index % 2) * 0.1)),
  ];
}

/** Boards that run away from the viewer. */
export function floorboards(sheet, base, [far, near]) {
  const roll = dice(5);
  const xAt = (x, y) => Math.round(640 + (x - 640) * (1 + (y - base) / 520));
  const boards = steps(LEFT - 52, RIGHT, 64, (x) => x);
  const board = (x) => `M${x} ${base}h64L${xAt(x + 64, BOTTOM)} ${BOTTOM}H${xAt(x, BOTTOM)}Z`;
  const joint = (x, y) => `M${xAt(x, y)} ${y}H${xAt(x + 64, y)}`;
  return [
    rect(LEFT, base, WIDTH, BOTTOM - base, sheet.down(far, near)),
    ['#fffaf0', '#8c5030'].map((tone) =>
      path(
        boards
          .filter(() => roll() < 0.33)
          .map(board)
          .join(''),
        tone,
        0.07,
      ),
    ),
    line(
      boards
        .map(
          (x) =>
            `M${x} ${base}L${xAt(x, BOTTOM)} ${BOTTOM}${joint(x, base + Math.round(roll(14, 140)))}${joint(x, base + Math.round(roll(170, 290)))}`,
        )
        .join(''),
      darker(near, 0.35),
      1.3,
      0.35,
    ),
  ];
}

function walls(sheet) {
  const holes = WINDOWS.map((x) => `M${x} 170v220h200v-220Z`).join('');
  const sprig = 'q-7-3-7-10q7 2 7 10q0-8 7-10q0 7-7 10';
  const paper = sheet.stamp(
    rect(0, -90, 32, 500, '#fffaf0', 0, 0.2),
    path(steps(-50, 390, 72, (y) => `M48 ${y}${sprig}`).join(''), '#dcb884', 0.45),
  );
  const panel = sheet.stamp(rect(0, 0, 100, 68, darker(PANELS, 0.08), 3), rect(3, 4, 96, 63, lighter(PANELS, 0.1), 2));
  const casement = curtained(sheet);
  const wall = `M${LEFT} ${TOP}H${RIGHT}V${BASE}H${LEFT}Z${holes}`;
  return [
    path(wall, sheet.between(-60, 420, '#f2d8a8', '#fbe9c4', '#f8e2b8')),
    sheet.clipped(
      wall,
      steps(LEFT, RIGHT, 64, (x) => paper(x, 0)),
    ),
    [
      rect(LEFT, TOP, WIDTH, 190, sheet.down('#f4e4cc', '#fdf4e0')),
      sheet.under(LEFT, -24, WIDTH, 50, 0.16),
      rect(LEFT, -52, WIDTH, 30, '#fffaf0'),
      rect(LEFT, -40, WIDTH, 4, '#ead8bc'),
    ],
    rect(LEFT, 416, WIDTH, BASE - 416, PANELS),
    steps(LEFT + 14, RIGHT, 128, (x) => panel(x, 438)),
    [
      sheet.under(LEFT, 422, WIDTH, 10, 0.2),
      rect(LEFT, 412, WIDTH, 11, CREAM),
      rect(LEFT, BASE - 20, WIDTH, 20, CREAM),
    ],
    floorboards(sheet, BASE, ['#e4b47c', '#c88c58']),
    sheet.under(LEFT, BASE, WIDTH, 26, 0.25),
    [
      oval(640, 648, 424, 66, '#8c5030', 0.2),
      oval(640, 644, 420, 64, '#d4785c'),
      oval(640, 643, 396, 57, '#f4dcac'),
      oval(640, 643, 382, 53, '#6ca4a4'),
      oval(640, 642, 340, 44, '#f4e2bc'),
    ],
    group({ 'stroke-dasharray': '2 12' }, line('M279 642a361 48.5 0 1 0 722 0a361 48.5 0 1 0-722 0', CREAM, 3.5, 0.8)),
    WINDOWS.map((x) => [
      path(
        `M${x + 20} 566h96l60 64h-116ZM${x + 126} 566h96l80 64h-114Z`,
        sheet.down([0, '#fff8d0', 0.35], [1, '#fff8d0', 0.05]),
      ),
      casement(x, 170),
    ]),
    [
      oval(640, 170, 260, 170, sheet.glow('#fffce8', 0.6)),
      line(`M640 ${TOP + 110}V50`, '#8c6c58', 3),
      oval(640, TOP + 110, 26, 7, '#ead8bc'),
      dot(640, 94, 14, '#ffd868'),
      path('M588 92Q592 50 640 46T692 92Q640 98 588 92Z', sheet.across('#7cb4b4', '#4f8c98')),
      rect(632, 38, 16, 11, BRASS, 3),
    ],
    at(
      530,
      190,
      1,
      dot(2, 4, 35, '#5a3548', 0.13),
      dot(0, 0, 35, '#d4785c'),
      dot(0, 0, 28, '#fffaf0'),
      line('M0-24v3M24 0h-3M0 24v-3M-24 0h3', '#b89c84', 2),
      line('M-11-8L0 0L15-13', '#5a4048', 2.6),
    ),
    framed(
      sheet,
      960,
      270,
      150,
      112,
      rect(-60, -41, 120, 82, '#cce6ee'),
      dot(30, -18, 11, '#fbd560'),
      path('M-60 14Q-30-14 4 10T60 2V41H-60Z', '#9cc890'),
      path('M-60 32Q0 6 60 28V41H-60Z', '#74ac60'),
    ),
    framed(
      sheet,
      1086,
      286,
      66,
      80,
      line('M0-10q0-8 4-11', '#8a6448', 2.4),
      path('M0-9C-22-18-22 18-5 18H5C22 18 22-18 0-9Z', '#e0503c'),
      path('M3-14q6-9 14-6q-4 9-14 6Z', GREENS[1]),
    ),
    at(-290, BASE, 1, door(sheet, '#8cb4a8')),
    at(-104, BASE + 18, 1, bookcase(sheet)),
    at(-500, BASE + 24, 1, teaTable(sheet)),
    framed(
      sheet,
      -500,
      250,
      120,
      96,
      rect(-46, -34, 92, 68, '#d8ecf0'),
      rect(-46, 14, 92, 20, '#7cb4cc'),
      path('M-20 10H22L14 20H-14Z', '#d4785c'),
      path('M2-26V7H-18ZM5-18L20 7H5Z', '#fffaf0'),
    ),
    at(1226, BASE + 20, 1, standardLamp(sheet)),
    at(1020, BASE + 28, 1, sofa(sheet)),
    at(64, BASE + 20, 1, houseplant(sheet)),
    at(1410, BASE + 20, 1, chest(sheet)),
    at(
      1410,
      262,
      1,
      oval(2, 4, 50, 66, '#5a3548', 0.13),
      oval(0, 0, 50, 66, BRASS),
      oval(0, 0, 42, 58, sheet.down('#d8ecf0', '#f4f4e8')),
      line('M-22-6L6-38M-16 14L20-28', '#ffffff', 5, 0.7),
    ),
  ];
}

export const ROOM = { 'room-view': { draw: view }, 'room-walls': { draw: walls } };
