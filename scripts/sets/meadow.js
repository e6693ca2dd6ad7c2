// The orchard's ground, on which people stand.

import { beehive, crate, fence, ladder, pumpkin, snowman } from './farm.js';
import { at, BOTTOM, dice, dot, LEFT, line, mix, oval, path, RIGHT, ridge, times, WIDTH } from './pen.js';
import { bush, nearTree, posy, tuft } from './plants.js';
import { SUMMER } from './times.js';

export function ground(sheet, time) {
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
      .filter(([x, y, luck]) => Math.abs(x - 640) > 420 || y > 708 || luck < 0.22)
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
    [fence(sheet, -680, -50, back, time), fence(sheet, 1330, 1990, back, time)],
    [
      [-620, 1.1],
      [-84, 1.1],
      [1384, -1.1],
      [1880, 1],
    ].map(([x, size]) => shrub(x, back(x) + 5, size)),
    [trees[1](-440, 570, -1), trees[0](1620, 570, 1)],
    at(1500, 572, 1, ladder()),
    [at(-300, 572, 0.9, beehive(sheet, time)), at(-222, 570, 0.8, beehive(sheet, time))],
    (time.fruit || time.hasHarvest) && at(1730, 574, 1, crate(sheet, SUMMER.fruit)),
    time.hasHarvest &&
      [
        [1190, 572, 1],
        [1232, 575, 0.7],
        [92, 573, 0.85],
      ].map((place) => squash(...place)),
    time.isSnowy && [
      at(1216, 574, 0.62, snowman(sheet)),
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
      scatter(time.hasHarvest ? 120 : 50, (x, y, size, index) =>
        fallen(x, y, size * (time.hasHarvest ? 1 : 0.55) * (index % 2 ? -1 : 1)),
      ),
    time.isNight &&
      times(40, (index) => [LEFT + index * 64 + roll(0, 60), roll(470, 610)])
        .filter(([x]) => Math.abs(x - 640) > 280)
        .map(([x, y]) => [dot(x, y, 11, sheet.glow('#F0F088', 0.5)), dot(x, y, 1.7, '#FFFCC0')]),
  ];
}
