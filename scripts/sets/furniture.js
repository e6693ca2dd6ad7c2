// What is in the room. Each piece stands on its origin.

import { BRASS, books, CREAM, pot } from './fittings.js';
import { at, darker, dice, dot, lighter, line, oval, path, rect, turned } from './pen.js';
import { GREENS } from './plants.js';

const WOOD = '#b87c50';

export function curtained(sheet) {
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
    line('M-4-4H204V224H-4Z', '#dcb888', 19),
    line('M100 0V220M0 92H200', '#c8b8a0', 9.5),
    line('M-4-4H204V224H-4Z', '#fffaf0', 14),
    line('M100 0V220M0 92H200', '#fffaf0', 7),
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

export const framed = (sheet, x, y, width, height, ...picture) => [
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

export function sofa(sheet) {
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

export function bookcase(sheet) {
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

export function houseplant(sheet) {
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

export const standardLamp = (sheet) => [
  dot(0, -268, 130, sheet.glow('#fff8d0', 0.7)),
  sheet.shadow(4, 0, 46, 7),
  line('M0-6V-250', darker(WOOD, 0.2), 6),
  path('M-26 0Q-24-12 0-13T26 0Z', darker(WOOD, 0.2)),
  path('M-26-310H26L44-246Q0-238-44-246Z', sheet.down('#fbd878', '#f4b850')),
  line('M-43-246Q0-238 43-246', '#e07c60', 4),
];

export const teaTable = (sheet) => [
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

export const chest = (sheet) => [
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
