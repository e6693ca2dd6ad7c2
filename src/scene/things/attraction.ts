import { newElement } from '../../document/index.js';
import type { Painter } from '../../drawing/index.js';
import { overriding } from '../../drawing/index.js';
import {
  ATTRACTIONS,
  type Attraction,
  type AttractionKind,
  type Input,
  TICKS_PER_SECOND,
} from '../../fairground/index.js';
import { type Pose, toInner } from '../../geometry/index.js';
import { childrenNamed, framesFrom, LIMITS, numberIn, placeOf, textOf, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import type { ThingReport } from '../inspection.js';
import type { Sound } from '../sound.js';
import { warnOfMissingGlyphs } from '../text/missing-glyphs.js';
import { defineThing, onTheGround, placeIn, type ThingKind } from './kind.js';
import type { Motion } from './motion.js';
import type { Controls, Moment, Sketch, Thing, ThingState } from './thing.js';

const ATTRACTION_ATTRIBUTES = {
  start: {
    type: framesFrom(-LIMITS.frames),
    default: '0',
    doc: 'When its clock starts. Until then it stands still, and takes no cues.',
  },
  gain: { type: numberIn(0, 100), default: '1', doc: 'A factor on the amplitude of its sounds. 0 silences it.' },
} as const;

const thingKindOf = (kind: AttractionKind): ThingKind =>
  defineThing(
    { ...kind.spec, attributes: { ...ATTRACTION_ATTRIBUTES, ...kind.spec.attributes } },
    (values, context) => {
      const { element, problems, fps, settings, totals } = context;
      totals.add('attractions', 1, element);
      const addPieces = (count: number) => totals.add('pieces', count, element);
      // A car's name is the only text of a user's that an attraction shows.
      const names = childrenNamed(element, 'car').map((car) => ({
        text: textOf(car, 'name') ?? '',
        place: placeOf(car, 'name'),
      }));
      if (names.length > 0) warnOfMissingGlyphs(names, context.library.fonts.typesetter().stack, problems);
      const attraction = kind.open(values, { element, problems, fps, start: values.start, addPieces });
      return (
        attraction &&
        new AttractionAdapter(attraction, values, placeIn(values, context, onTheGround(settings)), context)
      );
    },
  );

/** Every attraction of the fairground, by its element's name. */
export const ATTRACTION_KINDS: Readonly<Record<string, ThingKind>> = Object.fromEntries(
  Object.entries(ATTRACTIONS).map(([name, kind]) => [name, thingKindOf(kind)]),
);

/** Stands any attraction in a scene: frames become its ticks, and the stage's points become its own. */
class AttractionAdapter implements Thing {
  readonly motion: Motion;
  readonly moments: readonly Moment[];
  readonly controls: Controls;
  readonly #attraction: Attraction;
  readonly #values: Values<typeof ATTRACTION_ATTRIBUTES>;
  readonly #context: BuildContext;

  constructor(
    attraction: Attraction,
    values: Values<typeof ATTRACTION_ATTRIBUTES>,
    motion: Motion,
    context: BuildContext,
  ) {
    this.motion = motion;
    this.#attraction = attraction;
    this.#values = values;
    this.#context = context;
    context.totals.mostPlayWork += attraction.mostWork(this.#timeAt(context.settings.frames));
    this.moments = [
      { frame: values.start, label: 'start' },
      ...attraction.cues.map(({ frame, element }) => ({ frame, label: element.name })),
    ];
    this.controls = {
      hint: attraction.hint,
      start: values.start,
      playersCues: attraction.playersCues,
      outcomeAt: (frame) => attraction.outcome(this.#timeAt(frame)),
      cuesFor: (input, when, pose) => {
        const frame = Math.floor(when);
        return attraction
          .respond(seenFrom(pose, input), this.#timeAt(frame))
          .map(({ name, attributes }) => newElement(context.element, name, { frame, ...attributes }));
      },
    };
  }

  /** Refuses a game that would take too long to play, now and not when a late frame is asked for. */
  link(): void {
    const { totals, settings, element } = this.#context;
    if (totals.mostPlayWork <= LIMITS.playWork) return;
    totals.add('playWork', this.#attraction.work(this.#timeAt(settings.frames), totals.left('playWork')), element);
  }

  draw({ frame, pose }: ThingState, sketch: Sketch): void {
    const { name, library } = this.#context;
    sketch(name, pose, (plain) => {
      const painter = library.fonts.typesetter().over(plain);
      this.#attraction.draw(pose.mirror ? withLegibleText(painter) : painter, this.#timeAt(frame));
    });
  }

  report({ frame }: ThingState): ThingReport {
    const { name, element } = this.#context;
    return { attractions: [{ name, kind: element.name, ...this.#attraction.report(this.#timeAt(frame)) }] };
  }

  sounds(): Sound[] {
    const { start, gain } = this.#values;
    const { fps, frames: end } = this.#context.settings;
    if (gain === 0) return [];
    return this.#attraction
      .sounds(this.#timeAt(end))
      .map(({ name, tick }) => ({ asset: name, start: start + (tick * fps) / TICKS_PER_SECOND }))
      .filter((sound) => sound.start >= 0 && sound.start < end)
      .map((sound) => ({ ...sound, end, gain, fadeIn: 0, fadeOut: 0, loop: false }));
  }

  #timeAt(frame: number): number {
    return ((frame - this.#values.start) * TICKS_PER_SECOND) / this.#context.fps;
  }
}

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

function seenFrom(pose: Pose, input: Input): Input {
  if (input.kind === 'click') return { ...input, at: toInner(pose, input.at) };
  if (input.kind === 'drag') return { ...input, from: toInner(pose, input.from), to: toInner(pose, input.to) };
  const way = ARROWS.get(input.key);
  if (!way) return input;
  // An arrow points the same way on the screen, however the game is mirrored or turned.
  const { x, y } = toInner({ ...pose, x: 0, y: 0, scale: 1 }, way);
  const [key = input.key] = [...ARROWS].find(([, own]) => own.x * x + own.y * y >= Math.SQRT1_2) ?? [];
  return { ...input, key };
}

/** Mirrors each text back about its own place, so that a mirrored attraction's scores can still be read. */
const withLegibleText = (painter: Painter): Painter =>
  overriding(painter, {
    text: (text, x, y, style) => painter.within({ x, y, mirror: true }, () => painter.text(text, 0, 0, style)),
  });
