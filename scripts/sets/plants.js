// Trees, bushes and flowers. Each stands on its origin. `tones` are four colours of leaves, from dark to light.

import { at, dice, dot, line, mix, oval, path, scallops, times } from './pen.js';

export const GREENS = ['#3f8a55', '#5aa557', '#7fbe5a', '#a9d56c'];
export const SNOW = '#fbfdff';
const BARK = '#8a6448';

/** Forking branches, about 95 high. Thinner ones come later. */
function branches(seed, depth, color, snow) {
  const roll = dice(seed);
  const levels = times(depth, () => '');
  let caps = '';
  const grow = (x, y, angle, length, level) => {
    const [toX, toY] = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
    const bend = angle * 1.25 + roll(-0.2, 0.2);
    const curve = `M${x} ${y}Q${x + (Math.sin(bend) * length) / 2} ${y - (Math.cos(bend) * length) / 2} ${toX} ${toY}`;
    levels[level] += curve;
    if (Math.abs(angle) > 0.45 && level < 3) caps += curve;
    if (level + 1 === depth) return;
    for (const side of level % 2 === 0 ? [-1, 1] : [-1, 0, 1])
      grow(toX, toY, angle * 0.9 + side * roll(0.35, 0.7), length * roll(0.55, 0.78), level + 1);
  };
  for (const angle of [-0.85, -0.05, 0.8]) grow(0, -27, angle, 25, 0);
  return [
    snow && at(0, -1.2, 1, line(caps, SNOW, 2.4)),
    levels.map((d, level) => line(d, color, Number((4.4 * 0.56 ** level + 0.15).toFixed(2)))),
    path('M-8 0Q-4-3-3.8-12L-4-29H4L3.8-12Q4-3 8 0Q0 1.5-8 0Z', color),
    path('M1-29H4L3.8-12Q4-3 8 0L2 .7Q.5-12 1-29Z', '#4a2c28', 0.2),
  ];
}

/** A tree in the distance, 100 high. With no `tones` it is bare. */
export function farTree(sheet, tones, { seed = 1, fruit, haze = '#fffaf0' } = {}) {
  const roll = dice(seed);
  const bark = mix(BARK, haze, 0.25);
  const shadow = oval(10, 0, 42, 6, tones ? '#3f6a48' : '#7d96c4', 0.2);
  if (!tones) return sheet.stamp(shadow, branches(seed, 3, bark));
  const spots = [
    [-26, -48],
    [-10, -74],
    [4, -50],
    [26, -62],
    [-24, -66],
    [14, -80],
    [28, -42],
    [-10, -38],
  ];
  return sheet.stamp(
    shadow,
    branches(seed, 1, bark),
    path(scallops(0, -60, 42, 32, 11, roll), sheet.down(tones[2], tones[1])),
    path(scallops(-7, -69, 30, 21, 9, roll), sheet.down(tones[3], tones[2])),
    fruit && spots.map(([x, y]) => dot(x, y, 3.4, fruit)),
  );
}

export function poplar(sheet, tones) {
  return sheet.stamp(
    line('M0 0V-20', '#a08c6c', 4),
    path('M0-100C14-80 24-12 0-9C-24-12-14-80 0-100Z', sheet.across(tones[2], tones[1])),
  );
}

export function fir(sheet, color, snow) {
  const tier = (y, half, height) => [
    path(
      `M0 ${y - height}Q${half * 0.4} ${y - height * 0.35} ${half} ${y}Q0 ${y + 8} ${-half} ${y}Q${-half * 0.4} ${y - height * 0.35} 0 ${y - height}Z`,
      sheet.across(mix(color, '#e4f2c8', 0.2), color),
    ),
    snow && line(`M${-half * 0.8} ${y - 2}Q${-half * 0.3} ${y + 2} ${half * 0.45} ${y}`, SNOW, 4.5),
  ];
  return sheet.stamp(line('M0 0V-14', '#8f7a64', 5), tier(-12, 28, 46), tier(-36, 22, 40), tier(-60, 15, 40));
}

/** A clump of leaves, 100 wide and 70 high, in three tones from its underside to its top. */
export function clump(sheet, tones) {
  const roll = dice(4);
  const leaf = (x, y, angle, length) => {
    const point = (turn, share) =>
      `${Math.cos(angle + turn) * length * share} ${Math.sin(angle + turn) * length * share}`;
    return `M${x} ${y}q${point(-0.62, 0.6)} ${point(0, 1)}q${point(Math.PI - 0.62, 0.6)} ${point(Math.PI, 1)}`;
  };
  const tier = ([x, y, rx, ry, count], tone) => {
    const leaves = times(count, (index) => {
      const angle = ((index + roll(0, 0.6)) / count) * 2 * Math.PI;
      return leaf(
        x + Math.cos(angle) * rx * roll(0.66, 0.86),
        y + Math.sin(angle) * ry * roll(0.66, 0.86),
        angle + roll(-0.5, 0.5),
        roll(15, 20),
      );
    });
    return [oval(x, y, rx * 0.95, ry * 0.95, tone), path(leaves.join(''), tone)];
  };
  return sheet.stamp(
    [
      [0, 2, 42, 26, 26],
      [-3, -7, 35, 19, 21],
      [-8, -15, 21, 9, 12],
    ].map((shape, level) => tier(shape, tones[level])),
  );
}

/** A tree at the back of the stage, 380 high. With no `tones` it is bare, and has snow on it. */
export function nearTree(sheet, tones, fruit) {
  const roll = dice(12);
  const shaded = [
    [-128, -186, 1],
    [124, -192, 1.05],
    [-52, -178, 1],
    [58, -182, 1],
    [-100, -248, 1.2],
    [108, -256, 1.15],
    [0, -240, 1.7],
    [52, -312, 1.1],
  ];
  const sunny = [
    [-22, -328, 1.05],
    [-84, -290, 1],
    [30, -276, 1.1],
    [-122, -228, 0.85],
    [88, -232, 0.9],
    [-40, -232, 1.05],
  ];
  const apple = fruit && sheet.stamp(dot(0, 0, 7.5, fruit), dot(-2.4, -2.6, 2.2, '#fffaf0', 0.5));
  return sheet.stamp(
    oval(14, 2, 170, 16, sheet.glow(tones ? '#2f5a40' : '#6f88bc', 0.45)),
    at(0, 0, 4, branches(5, tones ? 2 : 5, BARK, !tones)),
    tones &&
      [shaded, sunny].map((places, level) => {
        const leaves = clump(sheet, tones.slice(level));
        return places.map(([x, y, size]) => leaves(x, y, size, undefined, x / 7));
      }),
    apple && [...shaded, ...sunny].map(([x, y]) => apple(x + roll(-26, 26), y + roll(8, 22))),
  );
}

/** About 140 wide and 70 high. */
export function bush(sheet, tones, berries) {
  const roll = dice(3);
  const [shaded, sunny] = [clump(sheet, tones), clump(sheet, tones.slice(1))];
  return sheet.stamp(
    oval(6, 0, 100, 10, sheet.glow('#2f4a40', 0.4)),
    [sunny(-2, -44, 0.72), shaded(36, -20, 0.66), shaded(-28, -23, 0.78)],
    berries && times(10, (index) => dot(-50 + index * 11, roll(-36, -8) - (index % 7 > 2 ? 10 : 0), 2.8, berries)),
  );
}

export const tuft = (sheet) => sheet.stamp(path('M-5 0Q-6-6-10-10Q-4-8-2-2Q-3-10 0-15Q2-9 2-2Q4-8 10-11Q6-6 5 0Z'));

/** 14 high, with petals of the fill that it is placed with. */
const flower = (sheet) =>
  sheet.stamp(
    line('M0 0Q1.5-5 0-10', '#5a9a48', 1),
    path('M.5-2Q2-6 6-6Q5-2 .5-2Z', '#5a9a48'),
    times(5, (index) => dot(Math.sin(index * 1.257) * 2.6, -11 - Math.cos(index * 1.257) * 2.6, 2)),
    dot(0, -11, 1.4, '#e8a838'),
  );

/** A few flowers that grow together. */
export function posy(sheet) {
  const bloom = flower(sheet);
  return sheet.stamp(
    tuft(sheet)(1, 2, 0.7, '#5a9a48'),
    bloom(-1, 0, 1.2, undefined, 4),
    bloom(-5, 3, 0.9, undefined, -24),
    bloom(5, 3, 0.8, undefined, 28),
  );
}
