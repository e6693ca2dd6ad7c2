// What the street and the room both have. A person is about 300 high.

import { at, darker, dot, lighter, line, path, rect, times } from './pen.js';
import { clump, GREENS } from './plants.js';

export const CREAM = '#fff4dc';
export const BRASS = '#eab84c';

/** 130 wide and 310 high, standing on its origin. With `glass`, its top panels are a window. */
export function door(sheet, color, glass) {
  const panel = (x, y, height) => [
    rect(x, y, 40, height, darker(color, 0.16), 3),
    rect(x + 4, y + 4, 33, height - 7, lighter(color, 0.08), 2),
  ];
  return [
    rect(-77, -322, 154, 322, CREAM, 4),
    rect(-65, -310, 130, 310, sheet.down(lighter(color, 0.06), darker(color, 0.08))),
    sheet.under(-65, -310, 130, 16),
    glass
      ? [
          rect(-47, -288, 94, 126, CREAM, 5),
          rect(-42, -283, 84, 116, glass, 3),
          line('M0-283V-167M-42-225H42', CREAM, 4),
        ]
      : [panel(-47, -286, 130), panel(7, -286, 130)],
    [panel(-47, -122, 100), panel(7, -122, 100)],
    dot(52, -139, 7, darker(BRASS, 0.3)),
    dot(51, -141, 6.5, BRASS),
  ];
}

export const pot = (sheet, color) => [
  sheet.shadow(6, 0, 42, 6),
  path('M-24-38H24L18-2Q0 2-18-2Z', sheet.across(lighter(color, 0.12), darker(color))),
  rect(-27, -46, 54, 11, lighter(color, 0.15), 3),
];

export const bayTree = (sheet) => [
  line('M0-40V-110', '#8a6448', 5),
  pot(sheet, '#d47c54'),
  [
    [0, -116, 0],
    [0, -138, 1],
  ].map(([x, y, level]) => clump(sheet, GREENS.slice(level))(x, y, 0.66 - level * 0.08)),
];

/** A trough of flowers, hanging from its origin. */
export const windowBox = (sheet, width, petals) => [
  [-0.33, 0.33, 0].map((share) => clump(sheet, GREENS)(share * width, -6, 0.48)),
  times(width / 14, (index) =>
    at(
      -width / 2 + 10 + index * 13.4,
      -8 - ((index * 7) % 3) * 6,
      1,
      dot(0, 0, 5, petals[index % petals.length]),
      dot(0, 0, 1.7, '#f2b441'),
    ),
  ),
  sheet.under(-width / 2 + 4, 22, width - 8, 12),
  path(`M${-width / 2} 0h${width}l-4 24h${8 - width}Z`, sheet.down('#c08858', '#a06c48')),
];

export const BOOKS = ['#d9604a', '#4f8f9c', '#eab84c', '#7c9c5c', '#f5e2bc', '#9c6484', '#5c78a8'];

/** A row of books that stands on `y`. */
export function books(x, y, width, roll) {
  const row = [];
  for (let left = x; left < x + width - 14; ) {
    const [thick, tall, color] = [
      Math.round(roll(9, 15)),
      Math.round(roll(34, 48)),
      BOOKS[Math.floor(roll(0, BOOKS.length))],
    ];
    row.push(rect(left, y - tall, thick, tall, color, 1.5), rect(left, y - tall + 7, thick, 3, CREAM, 0, 0.55));
    left += thick + 1;
  }
  return row;
}
