import { BASE, bakery, bookshop, building, IRON, shuttered } from './buildings.js';
import { BRASS, bayTree, CREAM, door } from './fittings.js';
import {
  at,
  BOTTOM,
  darker,
  dice,
  dot,
  LEFT,
  lighter,
  line,
  mix,
  oval,
  path,
  RIGHT,
  rect,
  ridge,
  scallops,
  steps,
  times,
  turned,
  WIDTH,
} from './pen.js';
import { bush, farTree, GREENS, poplar } from './plants.js';
import { birds, clouds, skyWash } from './sky.js';
import { SUMMER } from './times.js';

const HAZE = '#f0eee0';

const sky = (sheet) => [
  skyWash(sheet, SUMMER.sky),
  clouds(sheet, SUMMER.cloud, [
    [430, 14, 0.6],
    [720, 44, 0.42],
    [-300, -110, 0.9],
    [1060, -110, 0.9],
    [1500, -150, 0.8],
    [120, -130, 1],
    [760, -180, 0.8],
  ]),
  birds(sheet, 730, 230),
];

function town(sheet) {
  const roll = dice(3);
  const hill = ridge(
    [
      [LEFT, 350],
      [-200, 320],
      [200, 372],
      [760, 326],
      [1200, 366],
      [1600, 330],
      [RIGHT, 356],
    ],
    680,
  );
  const [walls, roofs] = [
    ['#fbe8c8', '#f4cdb4', '#fff4dc', '#cfe0dc', '#f6dc9c'],
    ['#d98868', '#9c94ac', '#c87860'],
  ];
  const house = (x, y, size, haze, index) => {
    const [wall, roof] = [mix(walls[index % 5], HAZE, haze), mix(roofs[index % 3], HAZE, haze)];
    const top =
      index % 2
        ? [path('M-24 0L0-24L24 0Z', wall), line('M-26 1L0-25L26 1', roof, 5)]
        : [rect(10, -28, 6, 12, roof), path('M-28 1L-19-20H19L28 1Z', roof)];
    return at(
      Math.round(x),
      Math.round(y),
      size,
      rect(-24, 0, 48, 90, wall),
      rect(16, 0, 8, 90, darker(wall, 0.07)),
      top,
      path('M-15 9h8v11h-8ZM3 9h8v11h-8ZM-15 30h8v11h-8ZM3 30h8v11h-8Z', mix('#7c9cb0', HAZE, haze + 0.1)),
    );
  };
  const stone = mix('#f0d8b0', HAZE, 0.3);
  return [
    path(hill.d, sheet.between(320, 430, '#b0d4c8', '#dcecd0')),
    at(
      660,
      380,
      1,
      rect(-19, -112, 38, 150, stone),
      rect(10, -112, 9, 150, darker(stone, 0.07)),
      path('M-24-110Q-8-130 0-176Q8-130 24-110Z', '#9cc0bc'),
      dot(-2, -88, 11, '#fffaf0'),
      line('M-2-95V-88L3-85', '#8c94a4', 1.6),
      rect(-7, -62, 10, 20, '#b4bcc4', 5),
    ),
    steps(LEFT, RIGHT, 58, (x, index) =>
      house(x + roll(-8, 8), hill.y(x) + roll(20, 40), roll(0.75, 0.9), 0.62, index),
    ),
    steps(LEFT, RIGHT, 76, (x, index) => house(x + roll(-8, 8), roll(402, 422), roll(1, 1.15), 0.46, index * 7 + 2)),
    rect(LEFT, 470, WIDTH, 210, '#b8d49c'),
  ];
}

function park(sheet) {
  const roll = dice(6);
  const tones = GREENS.map((tone) => mix(tone, HAZE, 0.3));
  const [tree, spire] = [farTree(sheet, tones, { seed: 3 }), poplar(sheet, tones)];
  const hedge = sheet.stamp(path(scallops(0, 0, 60, 26, 13, roll), sheet.down(tones[3], tones[1])));
  return [
    [-560, -330, 60, 960, 1500].map((x) => spire(x, 500, 2.2)),
    [
      [-180, 2],
      [400, 1.9],
      [880, -1.7],
      [1380, 2],
      [1760, 1.8],
    ].map(([x, size]) => tree(x, 505, size)),
    steps(LEFT, RIGHT, 96, (x) => hedge(x, roll(482, 494), roll(0.9, 1.2))),
    rect(LEFT, 500, WIDTH, 200, tones[1]),
  ];
}

function houses(sheet) {
  const roll = dice(7);
  const brick = '#e4b494';
  const lamp = sheet.stamp(
    sheet.shadow(10, 0, 44, 6),
    path('M-15 0V-10L-9-18L-7-70L-4-78V-334H4V-78L7-70L9-18L15-10V0Z', sheet.across(lighter(IRON, 0.15), IRON)),
    path('M-12-334L-21-382H21L12-334Z', sheet.down('#fff8dc', '#fbe09c')),
    line('M-12-334L-21-382H21L12-334ZM0-334V-382M-16-306H16', IRON, 3.5),
    path('M-27-381Q-10-392-4-404H4Q10-392 27-381Z', IRON),
    dot(0, -408, 4.5, IRON),
  );
  const swag = (share) => [400 + share * 510, 172 + share * -22 - 4 * share * (share - 1) * 40 - 52];
  const slabs = [
    [BASE, 582],
    [582, 616],
    [616, 660],
    [660, 724],
  ];
  const spread = (x, y) => 640 + (x - 640) * (1 + (y - BASE) / 900);
  const cobble = sheet.stamp(times(8, (index) => rect(index * 56, 0, 50, 18, index % 3 ? '#b4acb0' : '#bcb4b4', 8)));
  return [
    rect(LEFT, 486, WIDTH, 72, sheet.down(lighter(brick, 0.25), brick)),
    path(
      times(90, (index) => `M${Math.round(LEFT + index * 28.4)} ${498 + Math.floor(roll(0, 4)) * 14}h26v10h-26z`).join(
        '',
      ),
      darker(brick, 0.06),
    ),
    sheet.under(LEFT, 488, WIDTH, 12, 0.18),
    rect(LEFT, 477, WIDTH, 12, '#f8ecd4'),
    rect(LEFT, BASE, WIDTH, 172, sheet.down('#f0e0c4', '#e2ccac')),
    slabs.map(([top, bottom], row) => [
      path(
        steps(-700, 1900, 130, (x) =>
          roll() < 0.25
            ? `M${spread(x + row * 65, top)} ${top}H${spread(x + row * 65 + 130, top)}L${spread(x + row * 65 + 130, bottom)} ${bottom}H${spread(x + row * 65, bottom)}Z`
            : '',
        ).join(''),
        '#fffaf0',
        0.18,
      ),
      line(
        `M${LEFT} ${bottom}H${RIGHT}${steps(-960, 1900, 130, (x) => `M${spread(x + row * 65, top)} ${top}L${spread(x + row * 65, bottom)} ${bottom}`).join('')}`,
        '#c4a888',
        1.4,
        0.42,
      ),
    ]),
    rect(LEFT, 734, WIDTH, BOTTOM - 734, '#a49ca4'),
    steps(754, BOTTOM, 24, (y, row) => steps(LEFT - (row % 2) * 28, RIGHT, 448, (x) => cobble(x, y))),
    [rect(LEFT, 724, WIDTH, 14, '#f4ecdc'), rect(LEFT, 736, WIDTH, 14, '#c8b8a8'), sheet.under(LEFT, 750, WIDTH, 16)],
    sheet.under(LEFT, BASE, WIDTH, 16, 0.2),
    line(`M${times(21, (index) => swag(index / 20).join(' ')).join('L')}`, '#8c7c74', 1.5),
    times(12, (index) =>
      turned(
        ...swag((index + 1) / 13),
        13 - index * 2.8,
        path('M-13 0H13L0 30Z', ['#e8705a', '#f6cc64', '#6cb0b4', '#fffaf0'][index % 4]),
      ),
    ),
    building(sheet, -680, -190, 110, '#b8d4e0', '#8c88a4'),
    [shuttered(sheet, '#f8ecd4')(-520, 430), at(-310, BASE - 6, 0.96, door(sheet, '#eab84c'))],
    at(50, 0, 1, bakery(sheet)),
    building(sheet, 900, 1370, 150, '#f4c4ac', '#7c90a8'),
    [
      shuttered(sheet, '#6ca088')(1006, 420),
      at(1190, BASE - 6, 0.96, door(sheet, '#d9604a'), rect(-20, -146, 40, 10, BRASS, 2)),
    ],
    bookshop(sheet),
    [-310, 46, 1190, 1826].map((x) => rect(x - 84, BASE - 8, 168, 13, sheet.down('#fbf0dc', '#cdb89c'), 3)),
    [at(1316, BASE + 10, 0.85, bayTree(sheet)), at(-420, BASE + 10, 0.85, bayTree(sheet))],
    bush(sheet, GREENS, '#fffaf0')(430, BASE + 6, 0.8),
    [lamp(872, BASE + 10), lamp(-124, BASE + 10)],
    at(
      1420,
      BASE + 10,
      1,
      sheet.shadow(6, 0, 44, 6),
      rect(-24, -140, 48, 140, sheet.across('#e8664a', '#b8402c'), 3),
      path('M-29-136Q-29-160 0-160T29-136Z', '#d9503c'),
      rect(-15, -120, 30, 6, '#5a2c2c', 3),
      rect(-11, -100, 22, 28, CREAM, 2),
      rect(-27, -18, 54, 18, IRON, 2),
      oval(-10, -149, 8, 3, '#fffaf0', 0.3),
    ),
  ];
}

export const STREET = Object.fromEntries(
  Object.entries({ sky, town, park, houses }).map(([layer, draw]) => [`street-${layer}`, { draw }]),
);
