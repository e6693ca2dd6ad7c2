import { BOTTOM, dice, dot, LEFT, line, oval, path, RIGHT, rect, TOP, times, WIDTH } from './pen.js';

const CLOUDS = [
  'M26 94C2 94-2 66 20 61C18 44 38 33 54 41C56 12 96-4 120 18Q126 23 129 30C146 14 178 22 181 47C198 37 220 46 221 63C240 58 258 68 256 81Q254 94 236 94Q130 99 26 94Z',
  'M18 65C0 65-1 45 16 43C18 29 34 23 46 29C52 14 66 14 74 17C86-2 122 0 127 28C140 24 153 32 153 44C170 40 180 50 177 58Q175 65 162 65Q90 68 18 65Z',
];
const UNDERSIDES = [
  'M0 76Q24 90 48 78Q72 92 100 80Q112 76 118 68Q140 88 172 76Q200 88 222 72Q244 82 260 70V100H0Z',
  'M0 52Q20 62 40 53Q60 63 80 50Q102 64 126 53Q152 62 180 50V70H0Z',
];

/** `colors` run from the zenith to the horizon. */
export function skyWash(sheet, colors) {
  const stops = [0, 0.48, 0.69, 0.86, 1].map((offset, index) => [offset, colors[index]]);
  return rect(LEFT, TOP, WIDTH, BOTTOM - TOP, sheet.between(TOP, 430, ...stops));
}

/** Each place is `[x, y, scale]`. */
export function clouds(sheet, [top, bottom, underside], places) {
  const stamps = CLOUDS.map((d, index) =>
    sheet.stamp(path(d, sheet.down(top, bottom)), sheet.clipped(d, path(UNDERSIDES[index], underside, 0.5))),
  );
  const streak = sheet.stamp(path('M0 0q60-16 126-10q48-11 90 0q54 0 84 10q-150 7-300 0Z', top, 0.4));
  return [
    [
      [-520, 270, 1],
      [-90, 262, 1],
      [110, 288, 0.7],
      [560, 252, 0.9],
      [930, 282, 1.1],
      [1180, 244, 0.7],
      [1560, 270, 1],
    ].map((place) => streak(...place)),
    places.map((place, index) => stamps[index % 2](...place)),
  ];
}

export const sun = (sheet, x, y, [core, rim]) => [
  oval(x, y + 80, 620, 380, sheet.glow('#fffaf0', 0.35)),
  dot(x, y, 130, sheet.glow('#fff6e0', 0.9)),
  dot(x, y, 54, '#fff6d0', 0.45),
  dot(x, y, 42, sheet.down(core, rim)),
];

export function birds(sheet, x, y) {
  const bird = sheet.stamp(line('M-9-2Q-4-6 0 0Q4-7 10-4', '#6f8499', 1.5));
  return [bird(x, y, 1), bird(x + 34, y - 16, 0.8), bird(x + 52, y + 8, 0.65)];
}

export function moonAndStars(sheet, x, y) {
  const roll = dice(8);
  const sparkle = sheet.stamp(
    dot(0, 0, 9, sheet.glow('#fff4c8', 0.4)),
    path('M0-6Q.8-.8 6 0Q.8 .8 0 6Q-.8 .8-6 0Q-.8-.8 0-6Z', '#fff4c8'),
  );
  const stars = (count, draw) =>
    times(count, (index) => [LEFT + ((index + roll()) / count) * (RIGHT - LEFT), roll(TOP, 300)])
      .filter(([starX, starY]) => Math.hypot(starX - x, starY - y) > 90)
      .map(([starX, starY]) => draw(Math.round(starX), Math.round(starY)));
  return [
    oval(x, y + 40, 520, 360, sheet.glow('#9fb4e8', 0.3)),
    [
      [1.6, 0.5],
      [2.4, 0.8],
    ].map(([width, opacity]) =>
      line(stars(190, (starX, starY) => `M${starX} ${starY}h.1`).join(''), '#fff4dc', width, opacity),
    ),
    stars(46, (starX, starY) => sparkle(starX, starY, roll(0.6, 1.25))),
    dot(x, y, 130, sheet.glow('#f4f0d0', 0.5)),
    dot(x, y, 46, sheet.down('#fffbe6', '#f7e9b4')),
    [
      [-14, -14, 9],
      [16, 8, 12],
      [-12, 20, 6],
      [14, -24, 4],
    ].map(([dx, dy, r]) => dot(x + dx, y + dy, r, '#e2d4a0', 0.45)),
  ];
}
