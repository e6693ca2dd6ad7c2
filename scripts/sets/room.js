import { BRASS, books, CREAM, door, pot } from './fittings.js';
import { DAY } from './orchard.js';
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
  turned,
  WIDTH,
} from './pen.js';
import { farTree, GREENS } from './plants.js';
import { clouds, skyWash } from './sky.js';

/** Where the wall meets the floor. */
const BASE = 540;
const [WOOD, PANELS] = ['#b87c50', '#b4ccb4'];
/** The glass of each window is 200 wide from here, and runs from 170 down to 390. */
const WINDOWS = [190, 1620];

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
    skyWash(sheet, DAY.sky),
    clouds(
      sheet,
      DAY.cloud,
      steps(-260, 1800, 260, (x, index) => [x, 180 + (index % 3) * 16, 0.45]),
    ),
    path(hills(300, 0), '#b4d8cc'),
    path(hills(336, 140), sheet.between(336, 420, '#c4e08c', '#9cc86c')),
    steps(-280, 1900, 150, (x, index) => tree(x, 384 + (index % 2) * 10, 0.62 + (index % 2) * 0.2)),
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

function curtained(sheet) {
  const cloth = '#e07c60';
  const curtain = [
    path(
      'M-40-34H30Q30 90-16 150Q2 200 2 262Q-20 270-44 262Q-46 200-38 150Q-46 60-40-34Z',
      sheet.across(darker(cloth, 0.1), lighter(cloth, 0.12), cloth),
    ),
    line(
      'M-22-30Q-22 80-32 146M-4-30Q-4 80-27 146M14-30Q12 80-22 146M-31 160Q-32 210-30 260M-23 160Q-14 210-14 262',
      darker(cloth, 0.22),
      2.4,
      0.5,
    ),
    rect(-41, 145, 29, 10, BRASS, 5),
  ];
  return sheet.stamp(
    line('M-4-4H204V224H-4Z', CREAM, 14),
    line('M100 0V220M0 92H200', CREAM, 7),
    sheet.under(-14, 236, 228, 14),
    rect(-22, 224, 244, 13, '#fffaf0', 4),
    at(
      140,
      224,
      0.5,
      line('M0-40V-84M0-44Q-18-60-20-80M0-44Q18-60 22-76', GREENS[1], 4),
      [
        [0, -90],
        [-22, -84],
        [24, -80],
      ].map(([x, y]) => [dot(x, y, 12, '#e8664a'), dot(x, y, 4, BRASS)]),
      pot(sheet, '#5f9c9c'),
    ),
    line('M-56-34H256', darker(WOOD), 6),
    [-58, 258].map((x) => dot(x, -34, 8, BRASS)),
    [at(0, 0, 1, curtain), at(200, 0, -1, curtain)],
  );
}

const framed = (sheet, x, y, width, height, ...picture) => [
  rect(x - width / 2 + 3, y - height / 2 + 5, width, height, '#5a3548', 3, 0.13),
  at(
    x,
    y,
    1,
    rect(-width / 2, -height / 2, width, height, sheet.down(lighter(WOOD, 0.15), WOOD), 3),
    rect(7 - width / 2, 7 - height / 2, width - 14, height - 14, '#fffaf0'),
    picture,
  ),
];

function sofa(sheet) {
  const cloth = '#5f9ca4';
  const soft = sheet.down(lighter(cloth, 0.16), cloth);
  return [
    sheet.shadow(0, -2, 220, 16, 0.5),
    line('M-140-20l-4 18M140-20l4 18', darker(WOOD, 0.3), 10),
    rect(-150, -168, 300, 130, darker(cloth, 0.12), 34),
    [-134, 1].map((x) => [
      rect(x, -160, 133, 90, soft, 24),
      dot(x + 44, -122, 2.6, darker(cloth)),
      dot(x + 88, -122, 2.6, darker(cloth)),
    ]),
    turned(-96, -108, -12, rect(-32, -32, 64, 62, sheet.down('#f8d070', '#e8ac44'), 13), dot(0, -1, 13, CREAM, 0.7)),
    turned(
      98,
      -106,
      10,
      rect(-30, -30, 60, 58, sheet.down('#f4a48c', '#e07c60'), 13),
      line('M-12-28V26M12-28V26', CREAM, 5, 0.6),
    ),
    rect(-150, -54, 300, 36, darker(cloth, 0.16), 9),
    [-134, 1].map((x) => rect(x, -82, 133, 34, sheet.down(lighter(cloth, 0.28), cloth), 13)),
    [-1, 1].map((side) =>
      at(
        0,
        0,
        side,
        path(
          'M130-26V-96Q130-118 152-118T174-96Q174-84 166-78V-26Q166-18 158-18H138Q130-18 130-26Z',
          sheet.down(lighter(cloth, 0.2), darker(cloth, 0.1)),
        ),
      ),
    ),
  ];
}

function bookcase(sheet) {
  const roll = dice(11);
  return [
    sheet.shadow(0, 0, 120, 10, 0.5),
    rect(-84, -320, 168, 320, sheet.across(lighter(WOOD, 0.1), WOOD), 4),
    rect(-91, -328, 182, 13, lighter(WOOD, 0.15), 4),
    [-246, -180, -114].map((y, shelf) => [
      rect(-73, y - 58, 146, 58, darker(WOOD, 0.42)),
      books(shelf === 1 ? -26 : -71, y, shelf === 0 ? 146 : 100, roll),
      sheet.under(-73, y - 58, 146, 14, 0.4),
    ]),
    [
      dot(-50, -196, 16, '#8fc4d8'),
      path('M-60-204q10-8 14 2t-6 12q-2-8-8-14Z', GREENS[2]),
      path('M42-114q-12-18 2-30v-8h12v8q14 12 2 30Z', CREAM),
    ],
    [-73, 3].map((x) => [rect(x, -102, 70, 88, darker(WOOD, 0.12), 3), dot(x < 0 ? -12 : 12, -62, 3.5, BRASS)]),
  ];
}

function houseplant(sheet) {
  const leaf = sheet.stamp(
    line('M0 0V-70', GREENS[0], 3),
    path('M0-58C-32-66-24-112 0-134C24-112 32-66 0-58Z'),
    line('M0-60V-122', GREENS[3], 1.4, 0.6),
  );
  return [
    [
      [-40, 0.8, 0],
      [38, 0.84, 0],
      [-14, 1.14, 1],
      [16, 1.02, 1],
      [-24, 0.72, 2],
      [8, 0.68, 2],
    ].map(([degrees, size, tone]) => leaf(0, -40, size, GREENS[tone], degrees)),
    pot(sheet, '#d47c54'),
  ];
}

const standardLamp = (sheet) => [
  dot(0, -268, 130, sheet.glow('#fff8d0', 0.7)),
  sheet.shadow(4, 0, 46, 7),
  line('M0-6V-250', darker(WOOD, 0.2), 6),
  path('M-26 0Q-24-12 0-13T26 0Z', darker(WOOD, 0.2)),
  path('M-26-310H26L44-246Q0-238-44-246Z', sheet.down('#fbd878', '#f4b850')),
  line('M-43-246Q0-238 43-246', '#e07c60', 4),
];

const teaTable = (sheet) => [
  sheet.shadow(0, 0, 170, 11, 0.45),
  [-1, 1].map((side) =>
    at(
      side * 78,
      0,
      side,
      line('M52 0V-80L58-166M0 0V-78M2-36H52', darker(WOOD, 0.12), 8),
      rect(-6, -86, 62, 11, '#e07c60', 5),
    ),
  ),
  line('M0-120V-26M-36-2Q-30-24 0-26T36-2', WOOD, 11),
  path(
    'M-72-134H72L80-92q-10 10-20 0q-10 10-20 0q-10 10-20 0q-10 10-20 0q-10 10-20 0q-10 10-20 0q-10 10-20 0q-10 10-20 0Z',
    sheet.down('#fffaf0', '#f0dcc0'),
  ),
  at(
    -16,
    -134,
    1,
    line('M-17-24q-16-2-12 10q3 7 12 6M16-10q10-2 14-18', '#5f9ca4', 4),
    oval(0, -16, 20, 16, '#6cacb4'),
    dot(0, -34, 4, '#5f9ca4'),
    dot(-2, -16, 5, CREAM),
  ),
  path('M30-150h20q0 16-10 16t-10-16Z', '#eab84c'),
];

const chest = (sheet) => [
  sheet.shadow(0, 0, 110, 9, 0.5),
  line('M-62-16V-3M62-16V-3', darker(WOOD, 0.25), 9),
  rect(-76, -132, 152, 118, WOOD, 4),
  rect(-83, -140, 166, 11, lighter(WOOD, 0.18), 4),
  [-122, -87, -52].map((y) => [
    rect(-67, y, 134, 29, lighter(WOOD, 0.12), 3),
    dot(-32, y + 14, 4, BRASS),
    dot(32, y + 14, 4, BRASS),
  ]),
  [
    [-14, -168],
    [4, -172],
    [22, -166],
  ].map(([x, y]) => dot(x, y, 10, x === 4 ? '#f6b04c' : '#e0503c')),
  path('M-32-164H40Q36-140 4-140T-32-164Z', CREAM),
];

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
      oval(640, 643, 382, 53, '#e49c74'),
      oval(640, 642, 340, 44, '#eab488'),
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
      dot(640, 96, 14, '#fff4c0'),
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
    at(-270, BASE, 1, door(sheet, '#8cb4a8')),
    at(-90, BASE + 18, 1, bookcase(sheet)),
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
    at(1216, BASE + 20, 1, standardLamp(sheet)),
    at(1000, BASE + 28, 1, sofa(sheet)),
    at(76, BASE + 20, 1, houseplant(sheet)),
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
