import { joinPaths, type Path, type PathMeasure, polygonPath } from '../../geometry/index.js';

/** An arrowhead's length and half its width, in widths of its line. A thin line gets that of a line 3 px wide. */
const HEAD = { length: 3.6, halfWidth: 1.8, thinnest: 3 };
/** The share of a head that its line runs into, so that no gap shows between them. */
const OVERLAP = 0.1;

export const ARROWS = ['none', 'start', 'end', 'both'] as const;

/** The stretch of a path from its start to `drawn`, with room left for arrowheads whose tips are at its ends. */
export function withArrowheads(measure: PathMeasure, drawn: number, arrow: (typeof ARROWS)[number], width: number) {
  const [atStart, atEnd] = [arrow === 'start' || arrow === 'both', arrow === 'end' || arrow === 'both'];
  // The heads grow with the line, until it is long enough for them.
  const length = Math.min(HEAD.length * Math.max(width, HEAD.thinnest), drawn / (arrow === 'both' ? 2 : 1));
  const head = (tipAt: number, baseAt: number): Path => {
    const [tip, base] = [measure.pointAt(tipAt), measure.pointAt(baseAt)];
    const [x, y] = [base.y - tip.y, tip.x - base.x].map((side) => (side * HEAD.halfWidth) / HEAD.length) as [
      number,
      number,
    ];
    return polygonPath([tip, { x: base.x + x, y: base.y + y }, { x: base.x - x, y: base.y - y }]);
  };
  const inset = length * (1 - OVERLAP);
  return {
    line: measure.slice(atStart ? inset : 0, drawn - (atEnd ? inset : 0)),
    heads: joinPaths(...(atStart ? [head(0, length)] : []), ...(atEnd ? [head(drawn, drawn - length)] : [])),
  };
}
