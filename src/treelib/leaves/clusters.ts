// Where each leaf of a sprite is. The artwork is drawn from these tables, so a sprite can come apart leaf by leaf.

import { lerp, Random } from '../../geometry/index.js';
import { stepFrom } from '../heading.js';
import { sin } from '../trig.js';

/** One leaf. Its centre is in pixels from the sprite's pivot, and its heading is clockwise from straight up. */
export interface LeafPlace {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly size: number;
  /** From 0, under the others, to `SHADES` - 1 on top. */
  readonly shade: number;
}

export const SHADES = 4;

/** The leaves of one sprite, which points up from its pivot. They are in the order of painting. */
export interface Cluster {
  readonly width: number;
  readonly height: number;
  readonly pivotX: number;
  readonly pivotY: number;
  readonly leaves: readonly LeafPlace[];
  /** The length of the stalk that runs up from the pivot, if one shows. */
  readonly stalk?: number;
}

/** Each leaf is its x and y from the top left corner, its heading in degrees, its size and its shade. */
function clusterOfTable(width: number, height: number, pivotY: number, table: string): Cluster {
  const leaves = table.split(',').map((row) => {
    const [x = 0, y = 0, degrees = 0, size = 1, shade = 0] = row.trim().split(' ').map(Number);
    return { x: x - width / 2, y: y - pivotY, heading: (degrees * Math.PI) / 180, size, shade };
  });
  return { width, height, pivotX: width / 2, pivotY, leaves };
}

/** A round cushion of oval leaves. */
export const CUSHION = clusterOfTable(
  64,
  64,
  32,
  `20 25 10 1.3 0, 43 26 -10 1.3 0, 32 24 0 1.3 0, 25 41 -20 1.3 0, 38 42 20 1.3 0, 17 35 0 1.2 0, 48 36 0 1.2 0,
  26.7 12.1 0 .93 1, 38.9 12.8 20 .95 1, 15.5 19.3 -37 .99 1, 25.1 20 -1 .97 2, 48.2 20.8 18 .97 1, 37.1 21.4 9 .92 1,
  28.7 26.7 -19 .86 3, 11.1 27 -42 .98 1, 56.1 29.3 23 .91 1, 21.4 30.4 -1 .97 3, 45.3 32 9 1.04 2, 37.1 36.1 15 .97 3,
  20.1 38.7 -3 .99 3, 12.9 40.8 -13 .97 2, 43.3 41.3 11 .98 3, 51.1 41.9 21 .95 2, 29.2 43.8 -3 .87 2,
  21.4 50.2 -6 .94 2, 44.9 52 6 .93 1, 32.7 52.2 8 .91 2`,
);

/** A round cushion of broad, lobed leaves. */
export const ROSETTE = clusterOfTable(
  64,
  64,
  32,
  `24 27 -50 1.15 0, 41 28 50 1.15 0, 25 40 -130 1.15 0, 40 40 130 1.15 0, 37.7 15.5 43 .91 1, 27.5 14.4 -3 .9 1,
  49.7 25.7 25 .86 1, 15.6 25 -11 .9 2, 48.9 40.7 99 .87 2, 15.4 39.7 -64 .87 2, 24.6 51 -75 .84 2,
  39 49.8 112 .86 1, 23.4 25.2 -24 .82 3, 36.9 28.2 0 .91 2, 31.7 40.1 -4 .9 3`,
);

/** A few leaves on a stalk. */
export const SPRIG: Cluster = {
  ...clusterOfTable(
    42,
    56,
    56,
    '29.5 44 60 .9 1, 11.5 40 -54 .95 1, 30 29 46 .95 1, 13 24 -37 .92 2, 24 13.5 11 .92 2',
  ),
  stalk: 38,
};
export const LOBED_SPRIG: Cluster = {
  ...clusterOfTable(42, 56, 56, '29 42 63 .72 1, 12.5 37 -52 .76 1, 28 24 40 .72 2, 17 12.5 -17 .68 2'),
  stalk: 38,
};
export const TRAILER: Cluster = {
  ...clusterOfTable(
    36,
    104,
    104,
    '21 93 40 .76 1, 14 80 -42 .72 1, 22 67 44 .66 2, 15 54 -46 .62 2, 15 38 -40 .5 3, 19 26 42 .42 3',
  ),
  stalk: 84,
};

/** The leaves over a fruit's stalk. */
export const SPUR = clusterOfTable(48, 34, 16, '13 19 -118 .88 2, 35 18 112 .92 2, 22 18 -168 .8 3, 26 11 62 .8 3');

/** One leaf, on its stalk's end. */
export const SINGLE = clusterOfTable(30, 30, 30, '15 20 0 1.2 2');

/** A line of leaves to each side in turn, from a point. It turns by `curl` from its first leaf to its last. */
function leafLine(random: Random, x: number, y: number, heading: number, curl: number, count: number, pitch: number) {
  let at = { x, y };
  return Array.from({ length: count }, (_, index): LeafPlace => {
    const share = index / (count - 1);
    const along = heading + curl * share * (2 - share);
    const aim = along + (index % 2 ? 1 : -1) * random.real(0.08, 0.5);
    at = stepFrom(at, along, pitch * random.real(0.8, 1.2));
    const size = lerp(1, 0.82, share) * random.real(0.9, 1.08);
    return { ...stepFrom(at, aim, 6), heading: aim, size, shade: random.whole(1, SHADES - 1) };
  }).reverse();
}

const beneath = (leaves: readonly LeafPlace[]) => leaves.map((leaf) => ({ ...leaf, shade: 0 }));

function clusterOfLines(
  width: number,
  height: number,
  pivotX: number,
  pivotY: number,
  lines: (random: Random) => LeafPlace[][],
) {
  return { width, height, pivotX, pivotY, leaves: lines(new Random(width, height)).flat() };
}

/** Small leaves with air between them. */
export const SPRAY: Cluster = clusterOfLines(64, 72, 32, 36, (random) => [
  beneath(leafLine(random, -5, 22, -0.3, 0.3, 4, 10)),
  beneath(leafLine(random, 6, 26, 0.3, -0.3, 4, 10)),
  leafLine(random, -7, 30, -0.9, 0.9, 6, 8.5),
  leafLine(random, 7, 28, 0.9, -0.9, 6, 8),
  leafLine(random, 0, 36, 0, 0, 7, 8.6),
]);
export const TASSEL: Cluster = {
  ...clusterOfLines(30, 68, 15, 68, (random) => [leafLine(random, 0, -2, 0, 0, 7, 7.5)]),
  stalk: 50,
};

/** A length of curtain. */
export const STRAND: Cluster = clusterOfLines(60, 108, 30, 104, (random) => [
  beneath(leafLine(random, -7, 4, 0, 0, 7, 11)),
  beneath(leafLine(random, 8, 0, 0, 0, 6, 11)),
  leafLine(random, -15, 2, -0.12, 0.14, 7, 10),
  leafLine(random, 15, 5, 0.12, -0.14, 8, 10),
  leafLine(random, 0, 6, 0, 0, 9, 10),
]);
/** The ragged end of a curtain. */
export const FRINGE: Cluster = clusterOfLines(48, 112, 24, 108, (random) => [
  leafLine(random, 10, 4, 0.03, -0.03, 5, 10),
  leafLine(random, -7, 5, -0.03, 0.05, 9, 10),
]);
/** The top of a curtain, which sets out to the right and curves until it hangs. */
export const ARCH: Cluster = clusterOfLines(88, 100, 14, 84, (random) => [
  beneath(leafLine(random, -6, -6, 1.2, -1.2, 7, 10)),
  beneath(leafLine(random, -6, 0, 1.6, -1.55, 8, 10)),
  leafLine(random, -8, 0, 0.7, -0.7, 7, 9.5),
  leafLine(random, -8, 2, 1.95, -1.85, 11, 9.6),
  leafLine(random, -8, 0, 1.4, -1.35, 9, 9.6),
]);

/** A plume of needle bundles, in rows from its tip to its base. */
function plume(width: number, height: number, pivotY: number, rows: readonly (readonly number[])[]): Cluster {
  const leaves = rows.flatMap(([y = 0, count = 1, reach = 0], row) =>
    Array.from({ length: count }, (_, index) => {
      const across = count === 1 ? 0 : lerp(-1, 1, index / (count - 1));
      const [heading, shade] = [across * reach * 0.04, 1 + ((row + index) % (SHADES - 1))];
      return {
        x: across * reach,
        y: y + 5 * across * across,
        heading,
        size: 0.95 + 0.07 * sin(row + 2 * index),
        shade,
      };
    }),
  );
  return { width, height, pivotX: width / 2, pivotY, leaves };
}

export const PLUME = plume(64, 72, 36, [
  [-20, 1],
  [-11, 2, 10],
  [-3, 3, 15],
  [7, 2, 12],
  [12, 1],
  [16, 2, 7],
]);
export const TIP = plume(44, 60, 56, [
  [-40, 1],
  [-28, 2, 4],
  [-16, 2, 7],
]);
