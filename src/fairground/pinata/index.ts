import { defineElement, seedValue } from '../../schema/index.js';
import { defineAttraction, type Game } from '../attraction.js';
import { CUE_ATTRIBUTES, readCues } from '../context.js';
import { drawPinata } from './draw.js';
import { batPhase, type Cue, canSwing, clockOf, type Pinata, RULES } from './rules.js';

const SWING = defineElement({
  doc: 'Swings the bat. It is ignored unless the bat is ready and the game is not paused.',
  attributes: CUE_ATTRIBUTES,
});

const PAUSE = defineElement({ doc: 'Pauses the game, or lets a paused game go on.', attributes: CUE_ATTRIBUTES });

export const PINATA = defineAttraction(
  {
    doc: 'A piñata and a bat, 640 pixels wide. Each hit scores 1 and speeds it up; a miss starts the game again.',
    attributes: { seed: { type: seedValue, default: '1', doc: 'Scatters the confetti. It changes no outcome.' } },
    children: () => ({ swing: SWING, pause: PAUSE }),
  },
  ({ seed }, context): Game<Pinata, Cue> => ({
    cues: [...readCues(context, 'swing', SWING), ...readCues(context, 'pause', PAUSE)],
    rules: RULES,
    hint: 'Space or Enter swings the bat; P pauses',
    draw: (painter, state, time) => drawPinata(painter, state, time, seed),
    report: (state, time) => ({
      score: state.score,
      highScore: state.highScore,
      paused: state.pausedAt !== undefined,
      batPhase: batPhase(state, clockOf(state, time)),
    }),
    outcome: ({ score, highScore }) => ({ summary: `Score ${score}, best ${highScore}`, isFinished: false }),
    respond(input, state, time) {
      const key = input.kind === 'key' ? input.key.toLowerCase() : undefined;
      if (key === 'p') return [{ name: 'pause' }];
      return (key === ' ' || key === 'enter') && canSwing(state, time) ? [{ name: 'swing' }] : [];
    },
  }),
);
