// The land behind the meadow.

import { farm, sheep, windmill } from './farm.js';
import { at, dice, dot, LEFT, lighter, line, mix, path, RIGHT, ridge, scallops, steps, times } from './pen.js';
import { farTree, fir, poplar } from './plants.js';

export function far(sheet, time) {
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
    path(peaks.d, sheet.between(310, 430, time.peaks, mix(time.peaks, time.haze, time.isSnowy ? 0.45 : 0.7))),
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
          `M${x + 10} ${y - 4}q-34 22-6 38t-40 70H${x - 200}V${y - 4}Z`,
          sheet.across([0, '#fffaf0', 0], [1, '#fffaf0', time.isSnowy ? 0.55 : 0.26]),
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

export function hills(sheet, time) {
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
    steps(700, 1000, 30, (x, index) => shrub(x, slope.y(x) + 8, 1.1 + (index % 3) * 0.25)),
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
