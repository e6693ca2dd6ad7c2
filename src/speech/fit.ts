import { countUpTo } from '../geometry/index.js';
import { cumulativeCosts, type Features, SPEECH_LEVEL } from './features.js';
import { TICKS_A_SECOND } from './lips.js';
import { type Manner, PAUSE, phoneOf, type TimedPhone, USUAL_LENGTH } from './phones.js';
import { guessPhones } from './spelling.js';
import { restAfter } from './words.js';

// Forced alignment by dynamic programming: each phone gets the ticks that sound most like it, at a likely length, and
// a pause may follow any word. Lengths are in ticks, and costs are negative log likelihoods.

/** Words whose phones would be shorter or longer than this on average are not what the recording says. */
const PHONE_LENGTH = { least: 3, most: 30 };
const SHORTEST_PHONE = 2;
const SHORTEST_PAUSE = 6;
/** Neighbouring ticks say much the same, so each counts for less than a whole observation. */
const TICK_WEIGHT = 0.4;
/** The deviation of the logarithm of a phone's length. */
const LENGTH_SPREAD = 0.42;
/** The cost of a pause where there is no punctuation. */
const HESITATION = 4;
/** How far a phone may be from its place at an even pace: some heard ticks, and a share of them all. */
const REACH = { ticks: 50, share: 0.08 };

interface Step {
  readonly name: string;
  readonly word?: number;
  /** Its usual length beside the others. A pause has none. */
  readonly length: number;
  readonly cost: number;
}

/** For each tick from `first` on, the least cost of ending a step there, and where the step then starts. */
interface Row {
  readonly first: number;
  readonly costs: Float64Array;
  readonly starts: Int32Array;
}

/** When each phone of the words is said. Gives undefined if they are far too many or too few for the recording. */
export function fitPhones(words: readonly string[], features: Features): TimedPhone[] | undefined {
  const steps = stepsOf(words);
  const heardBy = [0];
  for (const level of features.level) heardBy.push((heardBy.at(-1) ?? 0) + (level >= SPEECH_LEVEL ? 1 : 0));
  const heard = heardBy.at(-1) ?? 0;
  const unit = heard / steps.reduce((sum, { length }) => sum + length, 0);
  if (!(unit >= PHONE_LENGTH.least && unit <= PHONE_LENGTH.most)) return undefined;

  const costsByManner = new Map<Manner, Float64Array>();
  const reach = REACH.ticks + REACH.share * heard;
  const trail: Omit<Row, 'costs'>[] = [];
  let row: Row = { first: 0, costs: Float64Array.of(0), starts: Int32Array.of(0) };
  let due = 0;
  for (const step of steps) {
    const { manner } = phoneOf(step.name);
    const sums = costsByManner.get(manner) ?? cumulativeCosts(features, manner);
    costsByManner.set(manner, sums);
    due += step.length * unit;
    const [first, end] = [countUpTo(heardBy, due - reach), countUpTo(heardBy, due + reach)];
    const next = { first, costs: new Float64Array(end - first).fill(Infinity), starts: new Int32Array(end - first) };
    if (manner === 'pause') fillPause(next, row, sums, step.cost);
    else fillPhone(next, row, sums, lengthCosts(step.length * unit));
    trail.push({ first, starts: next.starts });
    row = next;
  }
  if (row.costs.at(-1) === Infinity) return undefined;

  const phones: TimedPhone[] = [];
  let end = features.level.length;
  for (const { name, word } of steps.toReversed()) {
    const { first, starts } = trail.pop() ?? row;
    const start = starts[end - first] ?? 0;
    if (start < end) phones.push({ name, word, end: end / TICKS_A_SECOND });
    end = start;
  }
  return phones.reverse();
}

function stepsOf(words: readonly string[]): Step[] {
  const pause = (cost: number): Step => ({ name: PAUSE, length: 0, cost });
  const said = words.flatMap((text, word) => {
    const isBreak = restAfter(text) > 0 || word === words.length - 1;
    // A speaker slows down before a break.
    const phones = guessPhones(text).map((name, index, all) => {
      const slowing = isBreak && index >= all.length - 2 ? 1.4 : 1;
      return { name, word, length: slowing * USUAL_LENGTH[phoneOf(name).manner], cost: 0 };
    });
    return [...phones, pause(isBreak ? 0 : HESITATION)];
  });
  return [pause(0), ...said];
}

function fillPhone({ first, costs, starts }: Row, before: Row, sums: Float64Array, ofLength: Float64Array): void {
  for (let from = 0; from < before.costs.length; from++) {
    const start = before.first + from;
    const reached = before.costs[from] as number;
    if (reached === Infinity) continue;
    const opening = reached - TICK_WEIGHT * (sums[start] as number);
    const shift = start - first;
    const longest = Math.min(ofLength.length, costs.length - shift);
    for (let length = Math.max(SHORTEST_PHONE, -shift); length < longest; length++) {
      const cost = opening + (ofLength[length] as number);
      if (cost >= (costs[shift + length] as number)) continue;
      costs[shift + length] = cost;
      starts[shift + length] = start;
    }
  }
  for (let to = 0; to < costs.length; to++)
    costs[to] = (costs[to] as number) + TICK_WEIGHT * (sums[first + to] as number);
}

/** The cost of each length that a phone may have. */
const lengthCosts = (usual: number) =>
  new Float64Array(Math.ceil(3 * usual) + 1).map((_, length) => (Math.log(length / usual) / LENGTH_SPREAD) ** 2 / 2);

/** A pause has any length from `SHORTEST_PAUSE` up, or is left out. */
function fillPause({ first, costs, starts }: Row, before: Row, sums: Float64Array, price: number): void {
  const costAt = (tick: number) =>
    tick - before.first < before.costs.length ? (before.costs[tick - before.first] as number) : Infinity;
  let [least, from, start] = [Infinity, 0, before.first];
  for (let end = first; end < first + costs.length; end++) {
    for (; start <= end - SHORTEST_PAUSE; start++) {
      const opening = costAt(start) - TICK_WEIGHT * (sums[start] ?? 0);
      if (opening >= least) continue;
      least = opening;
      from = start;
    }
    const paused = least + price + TICK_WEIGHT * (sums[end] ?? 0);
    costs[end - first] = Math.min(paused, costAt(end));
    starts[end - first] = paused < costAt(end) ? from : end;
  }
}
