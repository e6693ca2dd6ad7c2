import type { Point } from '../../geometry/index.js';
import { anyNumber, counted, defineElement, frameValue, numberIn, seedValue, wholeIn } from '../../schema/index.js';
import { defineAttraction, type Game, type Report } from '../attraction.js';
import { boardAttributes, toBoard } from '../booth.js';
import { wholeTick } from '../clock.js';
import { CUE_ATTRIBUTES, readCues, ticksIn } from '../context.js';
import type { Input, NewCue } from '../input.js';
import { drawJewels, type JewelsSetup } from './draw.js';
import { pointOf } from './piece.js';
import { pricesOf } from './prices.js';
import { type Cue, type Jewels, rulesOf, topmost } from './rules.js';
import { tableOf } from './table.js';

const POINT_ATTRIBUTES = {
  ...CUE_ATTRIBUTES,
  x: { type: anyNumber, required: true, doc: "Pixels from the board's left edge." },
  y: { type: anyNumber, required: true, doc: "Pixels from the board's top edge." },
} as const;

const POP = defineElement({
  doc: 'Pops the topmost thing at a point. A peanut scores its value, and a packed jewel costs its value.',
  attributes: POINT_ATTRIBUTES,
});

const DRAG = defineElement({
  doc: 'Drags the topmost thing at a point. A jewel that is let go well inside the target scores, and stays there.',
  attributes: {
    ...POINT_ATTRIBUTES,
    'to-x': { type: anyNumber, required: true, doc: 'Where its middle is let go, as `x`.' },
    'to-y': { type: anyNumber, required: true, doc: 'Where its middle is let go, as `y`.' },
    frames: { type: frameValue, default: '0.5s', doc: 'How long the drag takes.' },
  },
});

export const JEWELS = defineAttraction(
  {
    doc: 'A jewel hunt: pop the peanuts in the packing box, and drag the jewels under them to the target box.',
    attributes: {
      ...boardAttributes(720, 400),
      count: { type: wholeIn(1, 2000), default: '24', doc: 'How many things, peanuts and jewels together.' },
      'jewel-share': { type: numberIn(0, 1), default: '0.25', doc: 'The share of them that are jewels, rounded down.' },
      'max-score': { type: wholeIn(1, 1_000_000_000), default: '1000', doc: 'What a perfect game scores.' },
      seed: { type: seedValue, default: '1', doc: 'Where the things start, and how they drift.' },
    },
    children: () => ({ pop: POP, drag: DRAG }),
  },
  (values, context): Game<Jewels, Cue> => {
    const { width, height, count, seed } = values;
    context.addPieces(count);
    const board = { width, height };
    const [table, prices] = [tableOf(board, count), pricesOf(count, values['jewel-share'], values['max-score'])];
    const setup = { board, table, prices, seed };
    const pops = readCues(context, 'pop', POP).map((pop) => ({ ...pop, at: { x: pop.x, y: pop.y } }));
    const drags = readCues(context, 'drag', DRAG).map((drag) => ({
      ...drag,
      at: { x: drag.x, y: drag.y },
      to: { x: drag['to-x'], y: drag['to-y'] },
      ticks: wholeTick(ticksIn(drag.frame + drag.frames - context.start, context)) - drag.tick,
    }));
    return {
      cues: [...pops, ...drags],
      rules: rulesOf(table, prices, seed),
      hint: 'Click to pop a peanut; drag each jewel into the purple box',
      draw: (painter, state, time) => drawJewels(painter, setup, state, time),
      report: (state, time) => report(setup, state, time),
      outcome: ({ score, jewelsLeft, finishedAt }) => ({
        summary: `${counted(score, 'point')}, ${counted(jewelsLeft, 'jewel')} left`,
        isFinished: finishedAt !== undefined,
      }),
      respond: (input, state, time) => respond(setup, input, state, time),
    };
  },
);

/** A tenth of a pixel is as fine as a file or a report needs. */
const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 });

function report({ table, prices }: JewelsSetup, state: Jewels, time: number): Report {
  return {
    score: state.score,
    maxScore: prices.maxScore,
    jewelsLeft: state.jewelsLeft,
    peanutsLeft: state.peanutsLeft,
    finished: state.finishedAt !== undefined,
    pieces: [...state.pieces, ...state.held].map((piece) => ({
      kind: piece.kind,
      ...rounded(pointOf(table, piece, time)),
    })),
  };
}

function respond({ board, table }: JewelsSetup, input: Input, state: Jewels, time: number): NewCue[] {
  if (input.kind === 'key') return [];
  const at = rounded(toBoard(board, input.kind === 'click' ? input.at : input.from));
  const piece = topmost(table, state, at, wholeTick(time));
  if (!piece) return [];
  if (input.kind === 'click') return piece.kind === 'unpacked' ? [] : [{ name: 'pop', attributes: { ...at } }];
  const to = rounded(toBoard(board, input.to));
  const frames = Math.max(0, Math.round(input.frames));
  return [{ name: 'drag', attributes: { ...at, 'to-x': to.x, 'to-y': to.y, frames } }];
}
