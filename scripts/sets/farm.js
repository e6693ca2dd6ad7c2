// Buildings and gear of the orchard. Each stands on its origin. A colour in capitals is a light, which night does not dim.

import { at, dot, line, oval, path, rect, steps, times, turned } from './pen.js';
import { SNOW } from './plants.js';

const CREAM = '#fff4dc';

function pane(sheet, x, y, width, height, { isNight, isSnowy }) {
  const isLit = isNight || isSnowy;
  return [
    isNight && dot(x + width / 2, y + height / 2, 20, sheet.glow('#FFC860', 0.5)),
    rect(x, y, width, height, isLit ? '#FFD878' : '#8fa9b4', 1),
  ];
}

export const farm = (sheet, time) => [
  oval(0, 2, 130, 7, time.isSnowy ? '#9db2d8' : '#5f9460', 0.3),
  at(
    -62,
    0,
    1,
    rect(14, -52, 8, 18, '#c4705c'),
    path('M-8 0V-26H32V0Z', '#ead6b4'),
    path('M-24-46H24L37-24H-8Z', time.isSnowy ? SNOW : '#c98a62'),
    path('M-40 0V-26L-24-45L-8-26V0Z', CREAM),
    line('M-42-24L-24-46L-6-24', '#b0704e', 2.4),
    rect(-29, -17, 10, 17, '#5f93a0', 2),
    [
      [-27, -33, 6, 7],
      [0, -18, 8, 9],
      [17, -18, 8, 9],
    ].map((box) => pane(sheet, ...box, time)),
  ),
  at(
    22,
    2,
    1.15,
    path('M20 0V-26H56V0Z', '#c0604c'),
    path('M0-50H38L53-41L60-25H22Z', time.isSnowy ? SNOW : '#8c7c84'),
    path('M-22 0V-26L-15-41L0-49L15-41L22-26V0Z', '#df7a5c'),
    line('M-24-25L-16-42L0-50L16-42L24-25', CREAM, 2.2),
    rect(-9, -19, 18, 19, '#c0604c'),
    line('M-9 0V-19H9V0M-9-19L9 0M9-19L-9 0', CREAM, 1.3),
    dot(0, -33, 4.4, CREAM),
    dot(0, -33, 3.2, '#8c6a70'),
    [29, 43].map((x) => rect(x, -18, 6, 7, '#f5e2bc')),
  ),
];

export const windmill = (sheet, time) => [
  path('M-19 2L-12-58H12L19 2Z', sheet.across(CREAM, '#dcc8ac')),
  path('M-15-57Q-13-76 0-78Q13-76 15-57Z', time.isSnowy ? SNOW : '#c4705c'),
  rect(-4, -13, 8, 15, '#8c6a5c', 3),
  pane(sheet, -3, -36, 6, 7, time),
  times(4, (index) =>
    turned(
      0,
      -62,
      28 + index * 90,
      rect(1, -50, 10, 38, '#fffaf0', 1),
      line('M0 0V-51M0-40h11M0-30h11M0-21h11', '#a08470', 1.3),
    ),
  ),
  dot(0, -62, 2.6, '#8c6a5c'),
];

export const sheep = (sheet) =>
  sheet.stamp(
    oval(1, 0, 9, 1.4, '#4f8450', 0.3),
    line('M-4-4V0M3-4V0', '#7c6c64', 1.2),
    path('M-6-3Q-10-6-7-9Q-6-13-2-11.5Q1-13.5 4-11Q8-10 7-6Q7-2 3-3Q-1-1-6-3Z', '#fffaf0'),
    oval(8, -8.5, 2.4, 2.9, '#7c6c64'),
  );

/** Posts and two rails, along the ground that `yAt` gives. */
export function fence(sheet, from, to, yAt, { isSnowy }) {
  const post = sheet.stamp(
    oval(8, 0, 22, 3.5, sheet.glow('#2f4a50', 0.35)),
    path('M-6 0V-76Q0-83 6-76V0Q0 2-6 0Z', sheet.across('#dcb88a', '#b88c62')),
    line('M-1-70V-52M2-30V-12', '#9c7250', 0.8, 0.6),
    isSnowy && path('M-8-75Q-8-86 0-86T8-75Q4-72 0-75Q-4-72-8-75Z', SNOW),
  );
  const rail = (height) =>
    `M${steps(from, to, 90, (x, index) => `${x} ${yAt(x) - height + (index % 2) * 2}`).join('L')}`;
  return [
    [58, 28].map((height) => [
      isSnowy && line(rail(height + 4), SNOW, 8),
      line(rail(height - 1.5), '#b08660', 8),
      line(rail(height + 0.5), '#d4ae80', 5),
    ]),
    steps(from, to, 90, (x, index) => post(x, yAt(x), 1, undefined, ((index * 7) % 5) - 2)),
  ];
}

export const beehive = (sheet, { isSnowy }) => [
  sheet.shadow(6, 0, 56, 7),
  line('M-22 0L-18-22M22 0L18-22', '#9c7250', 6),
  [-40, -60, -80].map((y) => [
    path(`M-26 ${y}H26L30 ${y + 20}H-30Z`, sheet.across('#fff4dc', '#ecd8b0')),
    sheet.under(-26, y, 52, 6, 0.2),
  ]),
  path('M-27-80L0-96L27-80Z', '#f5e4c0'),
  line('M-35-78L0-98L35-78', '#6fa0a4', 7),
  isSnowy && line('M-34-84L0-104L34-84', SNOW, 8),
  rect(-9, -29, 18, 5, '#6b4a3a', 2.5),
];

export const ladder = () => [
  line(steps(1, 6, 1, (rung) => `M${rung * 7} ${-rung * 30}h${38 - rung}`).join(''), '#c49c6c', 5),
  line('M0 0L48-206M38 0L79-206', '#dcb88a', 6),
];

export const crate = (sheet, fruit) => [
  sheet.shadow(6, 0, 60, 7),
  times(9, (index) =>
    dot(-30 + (index % 5) * 15 + (index > 4 ? 7 : 0), index > 4 ? -42 : -47, 9, index % 3 ? fruit : '#f08a4c'),
  ),
  rect(-38, -40, 76, 40, '#8c6244'),
  [-41, -27, -13].map((y) => rect(-41, y, 82, 12, '#dcb482', 1.5)),
  [-41, 33].map((x) => rect(x, -41, 8, 41, '#c49a68', 1.5)),
];

export const pumpkin = (sheet) =>
  sheet.stamp(
    sheet.shadow(4, 0, 36, 5),
    line('M0-32q0-8 5-10', '#6f7a3c', 4),
    oval(0, -16, 25, 17, '#d96a2c'),
    oval(0, -16, 17, 17.5, '#e88034'),
    oval(0, -16, 7.5, 18, '#f59a44'),
  );

export const snowman = (sheet) => [
  oval(10, 0, 70, 9, sheet.glow('#6f88bc', 0.5)),
  line('M-26-84L-60-106M-48-98L-62-94M26-84L58-100M48-95L52-110', '#7c5a44', 3),
  [
    [-34, 40],
    [-82, 30],
    [-122, 22],
  ].map(([y, r]) => oval(0, y, r, r * 0.92, sheet.across(SNOW, '#f4f8ff', '#c4d4ee'))),
  path('M-21-108Q0-98 21-108L22-100Q16-95 14-95L18-68L6-66L4-93Q-12-93-22-100Z', '#d9503c'),
  [
    [-9, -127],
    [5, -127],
    [-5, -82],
    [-5, -70],
    [-5, -44],
  ].map(([x, y]) => dot(x, y, 2.3, '#4a3a40')),
  path('M-2-123L-22-118L-2-116Z', '#f08a3c'),
  path('M-20-134Q-18-156 2-154T21-132Q0-140-20-134Z', '#4f8f9c'),
  dot(4, -156, 6, CREAM),
];
