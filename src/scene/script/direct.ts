import { pastLimit, type Totals } from '../../document/index.js';
import type { Interval } from '../../geometry/index.js';
import { childrenNamed, type Element, LIMITS, readElement, textOf } from '../../schema/index.js';
import type { InspectedStep } from '../inspection.js';
import { SCRIPT, STEPS, TOGETHER } from './elements.js';
import type { FilmSet } from './film-set.js';
import { stepsOf } from './outline.js';
import { type Inherited, RANKS } from './step.js';
import { DELIVERY, wordsOf } from './steps/say.js';
import { Troupe } from './troupe.js';

/** What a stage's scripts come to, besides what they have done to its things. */
export interface Direction extends Pick<Troupe, 'lines' | 'sounds'> {
  /** In order of their starts. */
  readonly steps: readonly InspectedStep[];
  /** When each step plays, by its element. */
  readonly times: ReadonlyMap<Element, Interval>;
  /** The frame at which the last script ends. Undefined if there is none. */
  readonly end: number | undefined;
}

/** An element whose turn comes at a frame. */
interface Task {
  readonly element: Element;
  readonly start: number;
  readonly rank: number;
  readonly inherited: Inherited;
  /** Those of the `<together>` that it is in, if it is in one. */
  readonly atGroupEnd: ((end: number) => void)[] | undefined;
  done(end: number): void;
}

/** Plans all the scripts of a stage, a step at a time in the order of their starts, so that each finds the world as it is by then. */
export function direct(root: Element, set: FilmSet, totals: Totals, isOutsideShots: boolean): Direction {
  const all = stepsOf(root);
  totals.add('steps', all.length, all.at(-1) ?? root);
  for (const step of all)
    if (step.name === 'plant') set.members.get(textOf(step, 'tree') ?? '')?.thing.life?.awaitPlanting();
  const troupe = new Troupe(
    set,
    all.flatMap((step) => [textOf(step, 'actor') ?? [], step.name === 'say' ? (textOf(step, 'to') ?? []) : []].flat()),
    isOutsideShots,
  );
  const steps: (InspectedStep & { readonly offset: number })[] = [];
  const times = new Map<Element, Interval>();
  /** The next is last. */
  const queue: Task[] = [];
  /** The ends of the steps that are under way. */
  let ends: number[] = [];

  function enqueue(task: Omit<Task, 'rank'>): void {
    const { element, start } = task;
    if (start > LIMITS.frames) throw pastLimit(element, 'the script has more frames', LIMITS.frames);
    const kind = STEPS.get(element.name);
    const goesToActor = kind?.rank === RANKS.moving && set.members.get(textOf(element, 'to') ?? '')?.thing.acting;
    const rank = goesToActor ? RANKS.meeting : (kind?.rank ?? -1);
    let [low, high] = [0, queue.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = queue[middle] as Task;
      if (other.start > start || (other.start === start && other.rank > rank)) low = middle + 1;
      else high = middle;
    }
    queue.splice(low, 0, { ...task, rank });
  }

  function runScript({ element, start, inherited, done }: Task): void {
    const delay = readElement(element, SCRIPT, set)?.start ?? 0;
    const own = [...element.attributes].filter(([name]) => Object.hasOwn(DELIVERY, name));
    const passed = new Map([...inherited, ...own]);
    const next = (index: number, frame: number) => {
      const child = element.children[index];
      if (child)
        enqueue({
          element: child,
          start: frame,
          inherited: passed,
          atGroupEnd: undefined,
          done: (end) => next(index + 1, end),
        });
      else done(frame);
    };
    next(0, start + delay);
  }

  function runTogether({ element, start, inherited, done }: Task): void {
    const length = readElement(element, TOGETHER, set)?.length;
    const atGroupEnd: ((end: number) => void)[] = [];
    let [left, latest] = [element.children.length + 1, start];
    const finish = (end: number) => {
      latest = Math.max(latest, end);
      if (--left > 0) return;
      for (const callback of atGroupEnd) callback(latest);
      if (length === undefined) done(latest);
    };
    for (const child of element.children) enqueue({ element: child, start, inherited, atGroupEnd, done: finish });
    finish(start);
    if (length !== undefined) done(start + length);
  }

  function runStep({ element, start, inherited, atGroupEnd, done }: Task): void {
    set.revision++;
    const callbacks: ((end: number) => void)[] = [];
    const alongside = () => queue.filter((task) => task.start === start).map((task) => task.element);
    const onGroupEnd = (callback: (end: number) => void) => void (atGroupEnd ?? callbacks).push(callback);
    const end = STEPS.get(element.name)?.plan({ element, start, troupe, inherited, alongside, onGroupEnd });
    if (end !== undefined) {
      const { source, offset, name: kind } = element;
      const actor = set.members.match(textOf(element, 'actor') ?? '');
      const own = { ...(actor !== undefined && { actor }), ...(kind === 'say' && { text: wordsOf(element) }) };
      steps.push({ kind, ...own, start, end, file: source.file, line: source.locate(offset).line, offset });
      times.set(element, { start, end });
      for (const callback of callbacks) callback(end);
      ends = [...ends.filter((other) => other > start), end];
      if (ends.length > LIMITS.stepsAtOnce)
        throw pastLimit(element, 'more steps are under way at once', LIMITS.stepsAtOnce);
    }
    done(end ?? start);
  }

  let end: number | undefined;
  for (const element of childrenNamed(root, 'script')) {
    const done = (frame: number) => {
      if (frame > LIMITS.frames) throw pastLimit(element, 'the script has more frames', LIMITS.frames);
      end = Math.max(end ?? 0, frame);
    };
    enqueue({ element, start: 0, inherited: new Map(), atGroupEnd: undefined, done });
  }
  for (let task = queue.pop(); task; task = queue.pop()) {
    (task.element.name === 'script' ? runScript : task.element.name === 'together' ? runTogether : runStep)(task);
  }
  const inOrder = steps
    .sort((one, other) => one.start - other.start || one.offset - other.offset)
    .map(({ offset: _, ...step }) => step);
  return { lines: troupe.lines, sounds: troupe.sounds, steps: inOrder, times, end };
}
