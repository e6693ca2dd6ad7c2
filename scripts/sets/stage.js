import { BRASS } from './fittings.js';
import {
  at,
  BOTTOM,
  darker,
  dot,
  group,
  LEFT,
  lighter,
  line,
  oval,
  path,
  RIGHT,
  rect,
  steps,
  TOP,
  times,
  WIDTH,
} from './pen.js';
import { floorboards } from './room.js';

/** Where the boards end at the back. */
const BASE = 536;
const VELVET = '#c8403c';

function cloth(sheet) {
  const points = times(10, (index) =>
    [Math.sin(index * 0.628), -Math.cos(index * 0.628)].map((part) => part * (index % 2 ? 9 : 19)).join(' '),
  );
  const star = sheet.stamp(
    line('M0-16V-520', '#e8e4c8', 1, 0.45),
    dot(0, 0, 40, sheet.glow('#fff0b8', 0.3)),
    path(`M${points.join('L')}Z`, sheet.down('#ffe9a0', BRASS)),
  );
  const fold = sheet.stamp(
    rect(
      0,
      TOP,
      130,
      940,
      sheet.across([0, '#1c3c58', 0], [0.3, '#1c3c58', 0.07], [0.6, '#fffaf0', 0.04], [1, '#fffaf0', 0]),
    ),
  );
  return [
    rect(LEFT, TOP, WIDTH, 940, sheet.between(0, BASE, '#2c5878', '#4c8c9c', '#6ca8a8')),
    steps(-160, 1400, 130, (x) => fold(x, 0)),
    oval(640, 420, 560, 380, sheet.glow('#fff0c8', 0.7)),
    [
      [270, 230, 0.8],
      [360, 150, 1],
      [490, 196, 0.62],
      [640, 140, 0.75],
      [790, 186, 0.62],
      [910, 146, 0.85],
      [1010, 236, 1],
    ].map((place) => star(...place)),
  ];
}

function boards(sheet) {
  const pleat = sheet.across(
    darker(VELVET, 0.55),
    darker(VELVET, 0.34),
    darker(VELVET, 0.22),
    darker(VELVET, 0.38),
    darker(VELVET, 0.55),
  );
  const hanging = sheet.stamp(path(`M0 ${TOP}h65V560q-32 14-65 0Z`, pleat), line('M0 552q32 14 64 0', BRASS, 5));
  // Each pleat runs from the rail, in to the cord, and down to the boards.
  const edge = (index) => ({ top: -40 + index * 48, tie: -30 + index * 19, hem: -36 + index * 29 });
  const gathered = times(6, (index) => {
    const [one, next] = [edge(index), edge(index + 1)];
    const d = `M${one.top} ${TOP}V40C${one.top} 220 ${one.tie + index * 8} 330 ${one.tie} 384Q${one.hem} 460 ${one.hem} 566Q${one.hem + 14} 576 ${next.hem} 566Q${next.hem} 460 ${next.tie} 384C${next.tie + index * 8 + 8} 330 ${next.top} 220 ${next.top} 40V${TOP}Z`;
    const middle = edge(index + 0.45);
    const crest = `M${middle.top} ${TOP}V40C${middle.top} 220 ${middle.tie + index * 8 + 4} 330 ${middle.tie} 384Q${middle.hem} 460 ${middle.hem} 556`;
    return [
      path(d, darker(VELVET, 0.3 - index * 0.04)),
      sheet.clipped(
        d,
        [
          [30, 0.35],
          [20, 0.35],
          [9, 0.4],
        ].map(([width, opacity]) => line(crest, lighter(VELVET, index * 0.025), width, opacity)),
      ),
      line(d, darker(VELVET, 0.55), 2, 0.45),
      line(`M${one.hem + 1} 559q14 9 27 0`, BRASS, 5),
    ];
  });
  const wing = sheet.stamp(
    sheet.shadow(40, 568, 170, 14, 0.55),
    steps(LEFT, -64, 64, (x) => hanging(x, 0)),
    sheet.under(LEFT, 566, 620, 22, 0.4),
    gathered,
    path('M-640 0H248V40Q246 120 226 170H-640Z', sheet.down([0.4, '#3c1428', 0.5], [1, '#3c1428', 0])),
    line('M-34 372Q30 402 86 382', darker(BRASS, 0.25), 11),
    group({ 'stroke-dasharray': '5 7' }, line('M-34 371Q30 401 86 381', BRASS, 8)),
    [
      line('M84 386V424', BRASS, 3),
      path('M79 430H89L96 466Q84 471 72 466Z', sheet.across(lighter(BRASS), darker(BRASS, 0.15))),
      dot(84, 428, 8, BRASS),
    ],
  );
  const swag = sheet.stamp(
    path('M-128-30H128V28Q84 92 0 92T-128 28Z', sheet.down(darker(VELVET, 0.35), VELVET, lighter(VELVET, 0.06))),
    [0, 1, 2].map((fold) =>
      line(`M-126 ${18 - fold * 9}Q0 ${128 - fold * 44} 126 ${18 - fold * 9}`, darker(VELVET, 0.45), 4, 0.4),
    ),
    line('M-128 28Q-84 92 0 92T128 28', BRASS, 7),
  );
  const footlight = sheet.stamp(
    oval(0, -6, 70, 22, sheet.glow('#fff4c0', 0.55)),
    path('M-24 8Q-24-14 0-14T24 8Z', sheet.down(BRASS, darker(BRASS, 0.35))),
    line('M0 6V-11M-7 6L-13-7M7 6L13-7', darker(BRASS, 0.4), 1.4),
  );
  return [
    floorboards(sheet, BASE, ['#c48c5c', '#b0703f']),
    sheet.under(LEFT, BASE, WIDTH, 40, 0.4),
    oval(640, 636, 600, 104, sheet.glow('#fff0c0', 0.75)),
    [wing(0, 0, 1), wing(1280, 0, -1)],
    rect(LEFT, TOP, WIDTH, 216, sheet.down('#4c2434', '#7c3038')),
    steps(LEFT, RIGHT, 256, (x) => swag(x, 0)),
    steps(LEFT + 128, RIGHT, 256, (x) =>
      at(
        x,
        26,
        1,
        line('M0 0V30', BRASS, 3),
        path('M-4 30H4L9 56Q0 60-9 56Z', BRASS),
        dot(0, 0, 10, BRASS),
        dot(0, 0, 5, darker(BRASS, 0.2)),
      ),
    ),
    [
      rect(LEFT, -52, WIDTH, 30, sheet.down(lighter(BRASS), darker(BRASS, 0.25))),
      line(`M${LEFT} -37H${RIGHT}`, darker(BRASS, 0.3), 2),
    ],
    [
      rect(LEFT, 745, WIDTH, BOTTOM - 745, sheet.down('#6c3430', '#3c2030')),
      rect(LEFT, 737, WIDTH, 14, sheet.down('#d8a068', '#8c5434')),
    ],
    steps(LEFT + 30, RIGHT, 256, (x) => line(`M${x} 770h196v50h-196Z`, BRASS, 2, 0.5)),
    steps(LEFT, RIGHT, 256, (x) => footlight(x + 128, 735)),
  ];
}

export const STAGE = { 'stage-cloth': { draw: cloth }, 'stage-boards': { draw: boards } };
