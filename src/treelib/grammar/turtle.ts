import type { Point } from '../../geometry/index.js';
import { boxOf, stepFrom } from '../heading.js';

/** Pixels: a mature plant is this tall, unless that would make it wider than this. */
const [HEIGHT, WIDEST] = [490, 700];

/** The end of one step of the turtle, and where it was last posed. */
export interface Step {
  readonly parent: Step | undefined;
  /** `F` leaves a limb behind it, and `f` does not. */
  readonly isLimb: boolean;
  /** Clockwise from straight up. */
  readonly heading: number;
  /** How many steps lead from the root to here. */
  readonly depth: number;
  rest: Point;
  restWidth: number;
  x: number;
  y: number;
  /** Radians by which the wind has turned it. */
  turn: number;
  width: number;
}

/** A leaf or a fruit, at the end of a step. */
export interface Organ {
  readonly step: Step;
  readonly heading: number;
}

export interface Walk {
  /** The root comes first, and parents before their children. */
  readonly steps: readonly Step[];
  readonly leaves: readonly Organ[];
  readonly fruit: readonly Organ[];
  /** Pixels. */
  readonly stepLength: number;
}

/** Follows some symbols, whose brackets match, from the origin upwards. `+` turns left by `angle`. */
export function walk(symbols: string, angle: number): Walk {
  const stepOf = (parent: Step | undefined, isLimb: boolean, heading: number): Step => {
    const [rest, depth] = parent ? [stepFrom(parent.rest, heading, 1), parent.depth + 1] : [{ x: 0, y: 0 }, 0];
    return { parent, isLimb, heading, depth, rest, restWidth: 0, x: 0, y: 0, turn: 0, width: 0 };
  };
  let turtle: Organ = { step: stepOf(undefined, false, 0), heading: 0 };
  const steps = [turtle.step];
  const [leaves, fruit, saved]: [Organ[], Organ[], Organ[]] = [[], [], []];
  const turns: Readonly<Record<string, number>> = { '+': -angle, '-': angle, '|': Math.PI };
  for (const symbol of symbols) {
    const { step, heading } = turtle;
    if (symbol === 'F' || symbol === 'f') {
      turtle = { step: stepOf(step, symbol === 'F', heading), heading };
      steps.push(turtle.step);
    } else if (symbol === '[') saved.push(turtle);
    else if (symbol === ']') turtle = saved.pop() ?? turtle;
    else if (symbol === 'L') leaves.push(turtle);
    else if (symbol === 'A') fruit.push(turtle);
    else if (symbol in turns) turtle = { step, heading: heading + (turns[symbol] ?? 0) };
  }
  const { left, top, right, bottom } = boxOf(steps.map(({ rest }) => rest));
  const stepLength = 1 / Math.max((bottom - top) / HEIGHT, (right - left) / WIDEST, 1 / WIDEST);
  for (const step of steps) step.rest = { x: step.rest.x * stepLength, y: step.rest.y * stepLength };
  return { steps, leaves, fruit, stepLength };
}
