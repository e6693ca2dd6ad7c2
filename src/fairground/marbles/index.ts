import { boxOfSize } from '../../drawing/index.js';
import type { Point } from '../../geometry/index.js';
import { counted } from '../../schema/index.js';
import { defineAttraction, type Game, type Report } from '../attraction.js';
import { boardAttributes, contains, toBoard } from '../booth.js';
import { drawMarbles } from './draw.js';
import { readDrops } from './drops.js';
import { BUCKET, DROP, SWITCH, TUBE } from './elements.js';
import { otherSide } from './geometry.js';
import type { Machine, Tube } from './machine.js';
import { contentsOf, countIn, type Drop, type Marbles, rulesOf, wheelOf } from './rules.js';
import { readMachine } from './wiring.js';

export const MARBLES = defineAttraction(
  {
    doc: 'A marble machine: tubes, switches and buckets on a board. A marble moves on when the next place is ready.',
    attributes: boardAttributes(560, 460),
    children: () => ({ tube: TUBE, switch: SWITCH, bucket: BUCKET, drop: DROP }),
  },
  ({ width, height }, context): Game<Marbles, Drop> | undefined => {
    const board = { width, height };
    const machine = readMachine(context, board);
    if (!machine) return undefined;
    return {
      cues: readDrops(context, machine),
      rules: rulesOf(machine),
      hint: 'Click the board to drop a marble into the nearest funnel',
      draw: (painter, state, time) => drawMarbles(painter, machine, board, state, time),
      report: (state) => report(machine, state),
      outcome: ({ dropped }) => ({ summary: `${counted(dropped, 'marble')} dropped`, isFinished: false }),
      respond(input) {
        const point = input.kind === 'click' ? toBoard(board, input.at) : undefined;
        const tube = point && contains(boxOfSize(board), point) ? nearestMouth(machine, point) : undefined;
        return tube ? [{ name: 'drop', attributes: { tube: tube.name } }] : [];
      },
    };
  },
);

/** A machine that is one closed loop has no funnel, and then any tube will do. */
function nearestMouth({ tubes }: Machine, point: Point): Tube | undefined {
  const funnels = tubes.filter(({ hasFunnel }) => hasFunnel);
  const distance = ({ x, y }: Tube) => Math.hypot(x - point.x, y - point.y);
  return (funnels.length > 0 ? funnels : tubes).toSorted((one, other) => distance(one) - distance(other))[0];
}

function report({ tubes, switches, buckets }: Machine, state: Marbles): Report {
  const waiting = [...state.queues.values()].reduce((sum, queue) => sum + queue.waiting, 0);
  return {
    dropped: state.dropped,
    inTransit: waiting + state.rolling.length,
    buckets: Object.fromEntries(buckets.map((bucket) => [bucket.name, contentsOf(state, bucket).count])),
    waiting,
    tubes: Object.fromEntries(tubes.map((tube) => [tube.name, countIn(state, tube)])),
    switches: switches.map((component) => {
      const { top, turning } = wheelOf(state, component);
      return {
        name: component.name,
        state: `${turning === undefined ? '' : 'turning-'}${otherSide(top)}`,
        left: countIn(state, component.pockets.left),
        right: countIn(state, component.pockets.right),
      };
    }),
  };
}
