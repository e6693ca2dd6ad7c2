// The orchard at five times. They share their geometry, so that one can fade into the next.

import { beehive, crate, farm, fence, ladder, pumpkin, sheep, snowman, windmill } from './farm.js';
import {
  at,
  BOTTOM,
  dice,
  dot,
  LEFT,
  lighter,
  line,
  mix,
  oval,
  path,
  RIGHT,
  ridge,
  scallops,
  steps,
  times,
  WIDTH,
} from './pen.js';
import { bush, farTree, fir, GREENS, nearTree, poplar, posy, SNOW, tuft } from './plants.js';
import { birds, clouds, moonAndStars, skyWash, sun } from './sky.js';

const SUMMER = {
  sky: ['#68b0e0', '#aedbf0', '#dcf0f0', '#fff2d6', '#ffdcae'],
  cloud: ['#ffffff', '#fff3e6', '#cfdcf4'],
  sun: [190, 120, ['#fff4bc', '#ffd76c']],
  haze: '#f2f2d8',
  peaks: '#a8cedc',
  downs: '#96c8a8',
  hills: ['#b4d888', '#a8d078', '#9cc86c'],
  crops: ['#f6e094', '#cde48c', '#8fc47c', '#ecd888'],
  meadow: ['#c8e07a', '#acd066', '#8cbc58', '#5f9e4c'],
  leaves: [GREENS, ['#4a9460', '#68ac64', '#8cc468', '#b8dc7c']],
  hedge: GREENS,
  fruit: '#e0503c',
  flowers: ['#fffaf0', '#fbd560', '#e8664a'],
  lane: '#f5e8bc',
  water: ['#c4e6ee', '#8fc8e0'],
};
const FRESH = ['#5aa060', '#7cbc64', '#a4d470', '#cce88c'];

const TIMES = {
  spring: {
    ...SUMMER,
    sky: ['#7cc0ea', '#bce2f5', '#e4f4f6', '#fff4ea', '#ffe2dc'],
    cloud: ['#ffffff', '#fff4f2', '#dcd8f4'],
    sun: [190, 120, ['#fffad8', '#ffe690']],
    haze: '#f6f4e8',
    peaks: '#b8cce8',
    downs: '#a4d4b8',
    hills: ['#bce49c', '#b0de8c', '#a4d680'],
    crops: ['#f8f09c', '#d4eea8', '#9cd494', '#e0cca4'],
    meadow: ['#cfec94', '#b0dc7c', '#8ecb68', '#62ac5a'],
    leaves: [
      ['#dc88a4', '#eea4b8', '#f9c6d0', '#fee8e8'],
      ['#e0a8b8', '#f2c4cc', '#fce0e0', '#fff8f2'],
    ],
    hedge: FRESH,
    fruit: undefined,
    flowers: ['#fffaf0', '#f9b4c8', '#fbe070', '#b8a4e8'],
    litter: ['#fde0e4', '#f9c0d0'],
  },
  summer: SUMMER,
  autumn: {
    ...SUMMER,
    sky: ['#74a8d0', '#b8d4e0', '#f0e8d0', '#ffe0ae', '#ffc490'],
    cloud: ['#fffaf0', '#ffe4c8', '#e4bcb8'],
    sun: [190, 120, ['#fff0b0', '#ffc45c']],
    haze: '#fce4bc',
    peaks: '#b8b4cc',
    downs: '#c4b898',
    hills: ['#dcca80', '#d0c070', '#c4b664'],
    crops: ['#f4d078', '#d4a070', '#b8b46c', '#e8b868'],
    meadow: ['#e0d078', '#ccbc60', '#b0a450', '#878840'],
    leaves: [
      ['#a8442c', '#cc5c30', '#e88438', '#f6b04c'],
      ['#b87428', '#d89430', '#eeb840', '#fad868'],
    ],
    hedge: ['#7c6c34', '#a08038', '#c49c40', '#e0bc58'],
    fruit: undefined,
    flowers: [],
    litter: ['#d9602c', '#f0a038', '#b8482c', '#f6c850'],
    lane: '#f8e4b8',
    hasHarvest: true,
  },
  winter: {
    ...SUMMER,
    sky: ['#84a8d8', '#bcd2e8', '#e2e6f0', '#fceae2', '#fcd8c8'],
    cloud: ['#fcfcff', '#f0ecf4', '#c8cce8'],
    sun: [190, 120, ['#fffdf0', '#ffecbc']],
    haze: '#eeeef8',
    peaks: '#b4c0e0',
    downs: '#ccd8ee',
    hills: ['#eef2fc', '#e4ecf9', '#dce6f6'],
    crops: ['#fcfcff', '#d8e2f4', '#f6f6fc', '#e0e4f4'],
    meadow: ['#ffffff', '#f0f5fd', '#dfe9f8', '#c0d2ee'],
    leaves: [undefined, undefined],
    hedge: ['#4c7470', '#62887c', '#d4e2f0', SNOW],
    fruit: undefined,
    flowers: [],
    lane: '#c8d4ec',
    water: ['#d4e8f6', '#a8cce8'],
    isSnowy: true,
  },
  night: {
    ...SUMMER,
    sky: ['#161f4c', '#22316a', '#364a88', '#5a64a0', '#9484ac'],
    cloud: ['#6672ac', '#4c5a98', '#36447e'],
    isNight: true,
  },
};

function sky(sheet, time) {
  const places = [
    [-470, 60, 0.9],
    [-170, 150, 0.7],
    [900, 46, 0.95],
    [400, 84, 0.72],
    [1400, 130, 0.7],
    [1120, 188, 0.5],
    [560, -170, 0.9],
    [1690, 30, 1],
    [-40, -130, 0.7],
  ];
  return [
    skyWash(sheet, time.sky),
    time.isNight ? moonAndStars(sheet, 230, 130) : sun(sheet, ...time.sun),
    clouds(sheet, time.cloud, places),
    !time.isNight && birds(sheet, 760, 170),
  ];
}

function far(sheet, time) {
  const roll = dice(2);
  const peaks = ridge(
    [
      [LEFT, 350],
      [-430, 310],
      [-180, 372],
      [40, 326],
      [300, 380],
      [500, 346],
      [720, 386],
      [990, 314],
      [1240, 368],
      [1480, 322],
      [1720, 372],
      [RIGHT, 340],
    ],
    640,
  );
  const downs = ridge(
    [
      [LEFT, 396],
      [-300, 376],
      [-40, 406],
      [240, 376],
      [560, 416],
      [820, 388],
      [1120, 408],
      [1420, 380],
      [1700, 408],
      [RIGHT, 390],
    ],
    640,
  );
  const wood = mix(time.downs, time.isSnowy ? '#7c94b8' : time.hasHarvest ? '#b4705c' : '#4f9488', 0.35);
  const copse = sheet.stamp(path(scallops(0, 0, 22, 6, 9, roll), wood), path(scallops(-4, -4, 11, 6, 6, roll), wood));
  return [
    path(peaks.d, sheet.between(310, 430, time.peaks, mix(time.peaks, time.haze, 0.75))),
    sheet.clipped(
      peaks.d,
      [
        [-430, 310],
        [40, 326],
        [500, 346],
        [990, 314],
        [1480, 322],
      ].map(([x, y]) =>
        path(
          `M${x + 10} ${y - 4}q-34 22-6 38t-40 70H${x - 260}V${y}Z`,
          sheet.down([0, '#fffaf0', time.isSnowy ? 0.6 : 0.24], [0.8, '#fffaf0', 0]),
        ),
      ),
    ),
    [-520, -330, -290, 120, 160, 330, 720, 760, 900, 1330, 1370, 1560, 1820].map((x) =>
      copse(x, downs.y(x), roll(0.7, 1.2)),
    ),
    at(
      640,
      downs.y(640) + 3,
      0.8,
      path('M-12 0V-24L-7-42L-2-24V-12H12L17-6V0ZM22 0V-6L28-11L35-6V0ZM-32 2V-5L-25-10L-18-5V2Z', wood),
      time.isNight && [-8, 6, 27, -26].map((x) => dot(x, -4, 1.5, '#FFD878')),
    ),
    path(downs.d, sheet.between(376, 480, time.downs, mix(time.downs, time.haze, 0.7))),
  ];
}

function hills(sheet, time) {
  const roll = dice(5);
  const hazy = (tones, share = 0.25) => tones?.map((tone) => mix(tone, time.haze, share));
  const fields = ridge(
    [
      [LEFT, 452],
      [-300, 424],
      [-40, 446],
      [200, 426],
      [520, 456],
      [760, 442],
      [980, 452],
      [1330, 424],
      [1640, 450],
      [RIGHT, 430],
    ],
    700,
  );
  const pasture = ridge(
    [
      [LEFT, 500],
      [-360, 462],
      [40, 520],
      [420, 530],
      [1090, 458],
      [1420, 490],
      [1760, 466],
      [RIGHT, 474],
    ],
    700,
  );
  const slope = ridge(
    [
      [LEFT, 540],
      [-300, 530],
      [90, 474],
      [760, 566],
      [1120, 572],
      [1500, 548],
      [RIGHT, 520],
    ],
    700,
  );
  const fill = (index, top) =>
    sheet.between(
      top,
      top + 110,
      mix(lighter(time.hills[index], 0.12), time.haze, 0.25 - index * 0.1),
      time.hills[index],
    );
  const trees = time.leaves.map((tones, seed) =>
    farTree(sheet, hazy(tones, 0.2), { seed, fruit: time.fruit && lighter(time.fruit, 0.15), haze: time.haze }),
  );
  const shrub = sheet.stamp(
    path(scallops(0, -4, 12, 5, 7, roll), sheet.down(...hazy([time.hedge[2], time.hedge[1]], 0.4))),
  );
  const spire = time.isSnowy
    ? fir(sheet, '#6c9490', true)
    : poplar(sheet, hazy(time.hasHarvest ? time.leaves[1] : time.hedge));
  const pine = fir(sheet, mix('#4f8c74', time.haze, 0.22), time.isSnowy);
  const plot = (x, index) => {
    const edge = (shift) => `M${x + shift} 415q130 24 190 130`;
    const hedge = times(9, (step) =>
      shrub(x + 29 * step - step * step * 0.86, 415 + 5.3 * step + step * step, 0.55 + step * 0.06),
    );
    const furrows = line(
      steps(26, 190, 26, edge).join(''),
      mix(time.crops[index % 4], time.isSnowy ? '#7d96c4' : '#8c7c50', 0.5),
      1.2,
      0.22,
    );
    return [
      path(`${edge(0)}h205q-60-106-190-130Z`, time.crops[index % 4], 0.75),
      index % 2 === 0 && furrows,
      index % 3 === 0 && Math.abs(x - 540) > 200 && hedge,
    ];
  };
  const row = (from, to, land, drop, size) =>
    steps(from, to, size * 118, (x, index) =>
      trees[(index + drop) % 3 === 0 ? 1 : 0](x, land.y(x) + drop, size * roll(0.92, 1.08) * (index % 2 ? -1 : 1)),
    );
  const lamb = sheep(sheet);
  return [
    path(fields.d, fill(0, 424)),
    sheet.clipped(fields.d, steps(-865, 1900, 205, plot)),
    [-560, -450, -150, -130, 186, 370, 388, 570, 770, 790, 1390, 1600, 1620].map((x) =>
      shrub(x, fields.y(x) + 4, roll(0.7, 1.1)),
    ),
    [
      [-70, 0.36],
      [-52, 0.44],
      [-34, 0.32],
      [820, 0.3],
      [836, 0.38],
    ].map(([x, size]) => spire(x, fields.y(x) + 4, size)),
    at(150, 434, 0.9, windmill(sheet, time)),
    path(pasture.d, fill(1, 458)),
    sheet.clipped(
      pasture.d,
      path(
        'M1040 468C1000 486 930 488 944 508C956 528 860 536 800 620H930C900 548 1004 534 974 506C962 492 1030 488 1054 468Z',
        time.lane,
      ),
    ),
    [
      [1196, 0.62],
      [1218, 0.5],
      [962, 0.46],
    ].map(([x, size]) => spire(x, pasture.y(x) + 8, size)),
    at(1092, 468, 1, farm(sheet, time)),
    [
      [1700, 0.6],
      [1735, 0.8],
      [1775, 0.62],
      [1830, 0.74],
      [-560, 0.6],
      [-520, 0.48],
    ].map(([x, size]) => pine(x, pasture.y(x) + 10, size)),
    path('M1430 522q20-14 90-13t110 8q30 12-40 19t-130 0q-40-5-30-14Z', sheet.down(...time.water)),
    line('M1470 520h40M1540 526h50', '#fffaf0', 1.5, 0.7),
    !time.isSnowy &&
      !time.isNight &&
      [
        [1030, 512, 1.1],
        [1076, 498, -1],
        [1104, 522, 1.2],
        [-250, 505, 1.1],
        [-420, 498, -1],
      ].map((place) => lamb(...place)),
    row(1250, 1400, pasture, 16, 0.3),
    path(slope.d, fill(2, 474)),
    [12, 38, 68].map((drop) =>
      line(
        `M${steps(-240, 620, 20, (x) => `${x} ${slope.y(x) + drop}`).join(' ')}`,
        mix(time.hills[2], time.isSnowy ? '#7d96c4' : '#4f7a40', 0.4),
        5 + drop / 9,
        0.25,
      ),
    ),
    [row(-170, 420, slope, 11, 0.34), row(-200, 380, slope, 37, 0.44), row(-230, 320, slope, 67, 0.56)],
    row(1640, 1900, slope, 18, 0.5),
  ];
}

function ground(sheet, time) {
  const roll = dice(9);
  const bands = [
    [
      [LEFT, 546],
      [-260, 554],
      [120, 545],
      [520, 556],
      [880, 552],
      [1220, 544],
      [1580, 554],
      [RIGHT, 546],
    ],
    [
      [LEFT, 604],
      [-300, 590],
      [170, 612],
      [600, 592],
      [1020, 608],
      [1460, 588],
      [RIGHT, 606],
    ],
    [
      [LEFT, 646],
      [-330, 662],
      [80, 642],
      [540, 666],
      [1040, 644],
      [1500, 664],
      [RIGHT, 648],
    ],
    [
      [LEFT, 716],
      [-160, 690],
      [280, 712],
      [700, 704],
      [1090, 712],
      [1440, 688],
      [RIGHT, 714],
    ],
  ].map((points) => ridge(points, BOTTOM));
  const back = (x) => bands[0].y(x) + 12;
  const [grass, bloom] = [tuft(sheet), posy(sheet)];
  const shrub = bush(sheet, time.hedge, time.isSnowy || time.hasHarvest ? '#d9503c' : time.flowers[0]);
  const trees = time.leaves.map((tones) => nearTree(sheet, tones, time.fruit));
  const leaf = sheet.stamp(path('M-6 0Q-1-4.5 6-.5Q0 3.5-6 0Z'));
  const fallen = sheet.stamp(
    [
      [0, 0, 10],
      [13, 4, -24],
      [-22, 5, 30],
      [34, -3, 0],
    ].map(([x, y, degrees], index) => leaf(x, y, 1, time.litter?.[index % time.litter.length], degrees)),
  );
  const sizeAt = (y) => 0.55 + (y - 550) / 170;
  /** Fewer lie in the middle, where people stand. */
  const scatter = (count, draw) =>
    times(count, (index) => [LEFT + ((index + roll()) / count) * WIDTH, roll(572, BOTTOM), roll(), index])
      .filter(([x, y, luck]) => Math.abs(x - 640) > 420 || y > 708 || luck < 0.35)
      .map(([x, y, , index]) => draw(x, y, sizeAt(y), index));
  const squash = pumpkin(sheet);
  const deep = time.meadow[3];
  return [
    bands.map((band, index) => {
      const [top, next] = [time.meadow[index], time.meadow[index + 1] ?? mix(deep, '#2f5a50', 0.2)];
      const crest = index === 0 ? top : mix(top, time.meadow[index - 1], 0.55);
      return [
        path(band.d, sheet.between(545 + index * 48, 625 + index * 62, crest, mix(top, next, 0.6))),
        !time.isSnowy &&
          times(24, () => roll(LEFT, RIGHT)).map((x) => grass(x, band.y(x) + 2, 0.5 + index * 0.2, crest)),
      ];
    }),
    time.isNight
      ? oval(620, 630, 720, 86, sheet.glow('#B4DCD0', 0.42))
      : oval(620, 632, 520, 50, sheet.glow(time.isSnowy ? '#fff6ec' : '#f6f0a0', 0.3)),
    [fence(sheet, -680, -50, back, time), fence(sheet, 1240, 1990, back, time)],
    [
      [-620, 1.1],
      [-10, 1.15],
      [1330, -1.2],
      [1880, 1],
    ].map(([x, size]) => shrub(x, back(x) + 5, size)),
    [trees[1](-440, 570, -1), trees[0](1620, 570, 1)],
    at(1500, 572, 1, ladder()),
    [at(-260, 572, 0.9, beehive(sheet, time)), at(-180, 570, 0.8, beehive(sheet, time))],
    (time.fruit || time.hasHarvest) && at(1730, 574, 1, crate(sheet, SUMMER.fruit)),
    time.hasHarvest &&
      [
        [1170, 572, 1],
        [1212, 575, 0.7],
        [92, 573, 0.85],
      ].map((place) => squash(...place)),
    time.isSnowy && [
      at(1226, 574, 0.72, snowman(sheet)),
      scatter(70, (x, y, size) =>
        line(`M${x} ${y}q${16 * size} ${-5 * size} ${40 * size} 0`, '#b4c8ea', 2 * size, 0.45),
      ),
    ],
    scatter(time.isSnowy ? 30 : 130, (x, y, size) =>
      grass(x, y, size * 0.8, time.isSnowy ? '#c4b8a4' : mix(deep, time.meadow[1], Math.max(0, (720 - y) / 260))),
    ),
    time.flowers.length > 0 &&
      scatter(time.litter ? 120 : 76, (x, y, size, index) =>
        bloom(x, y, size * roll(0.8, 1.1) * (index % 2 ? -1 : 1), time.flowers[index % time.flowers.length]),
      ),
    time.litter &&
      scatter(time.hasHarvest ? 90 : 50, (x, y, size, index) =>
        fallen(x, y, size * (time.hasHarvest ? 1 : 0.55) * (index % 2 ? -1 : 1)),
      ),
    time.isNight &&
      times(40, (index) => [LEFT + index * 64 + roll(0, 60), roll(470, 610)])
        .filter(([x]) => Math.abs(x - 640) > 280)
        .map(([x, y]) => [dot(x, y, 11, sheet.glow('#F0F088', 0.5)), dot(x, y, 1.7, '#FFFCC0')]),
  ];
}

/** Dims every colour that is in small letters. */
const moonlit = (markup) =>
  markup.replace(/"#[\da-f]{6}"/g, (quoted) => {
    const [red, green, blue] = times(3, (index) => Number.parseInt(quoted.slice(2 + index * 2, 4 + index * 2), 16));
    const light = 0.3 * red + 0.55 * green + 0.15 * blue;
    const shine = light ** 2 / 255;
    const levels = [red * 0.2 + shine * 0.18 + 6, green * 0.26 + shine * 0.27 + 16, blue * 0.24 + shine * 0.33 + 52];
    return `"#${levels.map((level) => Math.round(level).toString(16).padStart(2, '0')).join('')}"`;
  });

export const ORCHARDS = Object.fromEntries(
  Object.entries(TIMES).flatMap(([name, time]) =>
    Object.entries({ sky, far, hills, ground }).map(([layer, draw]) => [
      `orchard-${name}-${layer}`,
      { draw: (sheet) => draw(sheet, time), finish: time.isNight && layer !== 'sky' ? moonlit : undefined },
    ]),
  ),
);

export const DAY = SUMMER;
