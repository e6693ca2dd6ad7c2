// The houses and shops of the street.

import { books, CREAM, door, windowBox } from './fittings.js';
import { at, darker, dice, dot, lighter, line, mix, path, rect, steps, times } from './pen.js';

/** Where the houses meet the pavement. */
export const BASE = 556;
export const IRON = '#46606c';

/** A front wall and its tiled roof, from `left` to `right`. */
export function building(sheet, left, right, eaves, wall, tiles) {
  const [width, top, roll] = [right - left, eaves - 112, dice(left + 999)];
  const roof = `M${left - 20} ${eaves}L${left + 34} ${top}H${right - 34}L${right + 20} ${eaves}Z`;
  const course = sheet.stamp(line(`M0 0${'q14 18 28 0'.repeat(22)}`, darker(tiles, 0.25), 1.6, 0.55));
  return [
    rect(right - 120, top - 46, 44, 60, sheet.across('#d48864', '#b4684c')),
    rect(right - 125, top - 54, 54, 11, '#ecd0ac', 2),
    rect(left, eaves, width, BASE - eaves, sheet.down(lighter(wall, 0.12), wall)),
    path(
      times(
        (BASE - eaves) / 26,
        () => `M${roll(left + 6, right - 60)} ${roll(eaves + 30, BASE - 60)}h26v10h-26zm14 13h26v10h-26z`,
      ).join(''),
      darker(wall, 0.06),
    ),
    rect(right - 14, eaves, 14, BASE - eaves, darker(wall, 0.1)),
    rect(left - 3, BASE - 30, width + 6, 30, darker(mix(wall, '#d8c8b0', 0.6), 0.12), 2),
    sheet.under(left, eaves, width, 40, 0.3),
    path(roof, sheet.down(lighter(tiles, 0.14), tiles)),
    sheet.clipped(
      roof,
      steps(top + 12, eaves - 10, 21, (y, index) => course(left - 34 - (index % 2) * 14, y)),
    ),
    line(`M${left + 32} ${top}H${right - 32}`, darker(tiles, 0.12), 8),
    rect(left - 24, eaves - 4, width + 48, 11, CREAM, 5),
  ];
}

const glassOf = (sheet) => sheet.down('#8fbcd0', '#d4ecec');

export const shuttered = (sheet, color) =>
  sheet.stamp(
    [-84, 54].map((x) => [
      rect(x, -140, 30, 140, color, 3),
      line(steps(-128, -12, 12, (y) => `M${x + 6} ${y}h18`).join(''), darker(color, 0.2), 2),
    ]),
    rect(-54, -142, 108, 144, CREAM, 3),
    rect(-46, -134, 92, 128, glassOf(sheet)),
    path('M-46-134H-4Q-10-80-46-56ZM46-134H4Q10-80 46-56Z', '#fffaf0', 0.75),
    line('M0-134V-6M-46-76H46', CREAM, 5),
    at(0, 2, 1, windowBox(sheet, 124, ['#e8664a', '#fffaf0', '#f6a0a8'])),
  );

function awning(sheet, left, stripes, y, color) {
  const [width, inset] = [stripes * 34, 16];
  const topOf = (index) => left + inset + (index / stripes) * (width - 2 * inset);
  return [
    sheet.under(left + 12, y + 60, width - 24, 48, 0.35),
    times(stripes, (index) => {
      const [x, fill] = [left + index * 34, index % 2 ? CREAM : color];
      return [
        path(`M${topOf(index)} ${y}H${topOf(index + 1) + 0.5}L${x + 34.5} ${y + 52}H${x}Z`, fill),
        path(`M${x} ${y + 51.5}h34v9a17 15 0 0 1-34 0Z`, darker(fill, 0.1)),
      ];
    }),
    line(`M${left + inset} ${y}h${width - 2 * inset}`, darker(color, 0.25), 5),
  ];
}

const shopWindow = (sheet, x, width, frame, goods) => [
  rect(x - 12, 276, width + 24, 252, frame, 3),
  rect(x, 288, width, 178, sheet.down('#a87858', '#ecc488')),
  [400, 460].map((y, shelf) => [goods(y, shelf), rect(x, y, width, 6, '#fbe8c0')]),
  path(`M${x + 30} 466l80-178h34l-80 178ZM${x + 76} 466l80-178h10l-80 178Z`, '#fffaf0', 0.14),
  rect(x - 18, 466, width + 36, 10, CREAM, 3),
  rect(x + 4, 486, width - 8, 32, darker(frame, 0.14), 3),
];

export function bakery(sheet) {
  const loaf = sheet.stamp(
    path('M-22 0Q-26-24 0-24T22 0Z', sheet.down('#eeb05c', '#c47c38')),
    line('M-12-12l5-7M-2-12l5-8M8-11l5-7', '#fbe8c0', 2.2),
  );
  const cake = sheet.stamp(
    rect(-19, -28, 38, 28, '#f8e0b4', 3),
    rect(-19, -13, 38, 4, '#d9605a'),
    path('M-20-20V-26q0-4 4-4h32q4 0 4 4v6q-5 6-10 0q-5 6-10 0q-5 6-10 0q-5 6-10 0Z'),
    dot(0, -33, 4, '#d9402f'),
  );
  return [
    building(sheet, -110, 350, 168, '#f8dc9c', '#d47858'),
    shopWindow(sheet, 110, 200, '#5f9c9c', (y, shelf) =>
      steps(138, 290, 48, (x, index) =>
        shelf ? loaf(x, y) : cake(x, y, 1, ['#f6a0a8', '#8c5a44', '#fffaf0'][index % 3]),
      ),
    ),
    at(-4, BASE - 6, 0.96, door(sheet, '#5f9c9c', glassOf(sheet))),
    awning(sheet, 74, 8, 236, '#e0604c'),
    line('M350 214h76M350 240q26-2 34-26M378 214v18M412 214v18', IRON, 3.5),
    at(395, 262, 1, dot(0, 0, 35, '#b4784c'), dot(0, 0, 31, CREAM), loaf(0, 11, 1)),
  ];
}

export function bookshop(sheet) {
  const roll = dice(4);
  return [
    building(sheet, 1470, 1940, 140, '#c4dcc0', '#c87860'),
    shopWindow(sheet, 1510, 200, '#9c6484', (y) => books(1518, y, 190, roll)),
    at(1826, BASE - 6, 0.96, door(sheet, '#9c6484', glassOf(sheet))),
    awning(sheet, 1474, 8, 236, '#4f8f9c'),
  ];
}
