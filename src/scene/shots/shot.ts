import { pastLimit } from '../../document/index.js';
import type { Element } from '../../schema/index.js';
import {
  colorValue,
  counted,
  defineElement,
  fileValue,
  framesFrom,
  frameValue,
  LIMITS,
  oneOf,
  type ParseContext,
  type Problems,
  placeOf,
  quote,
  textOf,
  type Values,
} from '../../schema/index.js';
import type { Film } from '../film.js';
import { nameValue } from '../values/names.js';
import { DIRECTIONS, TRANSITIONS } from './transitions.js';

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];

export const SHOT_SETTINGS = defineElement({
  doc: 'A stage of its own, with its own names, camera and time from 0. Shots play one after another.',
  attributes: {
    name: { type: nameValue, doc: "By default its file's base name, or else `Shot`, numbered from the second on." },
    length: { type: framesFrom(1), doc: 'With its transitions. By default, that of its scripts or its file.' },
    src: {
      type: fileValue('a path relative to this file'),
      doc: "An `.anim` file that is the shot. It takes the film's size, and keeps its times in seconds.",
    },
    background: { type: colorValue, doc: "By default its file's, or else the film's background and backdrops show." },
    transition: {
      type: oneOf(keysOf(TRANSITIONS)),
      default: 'cut',
      doc: 'How it comes in. It overlaps the shot before for that long.',
    },
    'transition-length': { type: frameValue, default: '0.5s', doc: 'Of any transition but a cut.' },
    'transition-color': { type: colorValue, default: 'black', doc: 'What a `dip` passes through.' },
    'transition-direction': {
      type: oneOf(keysOf(DIRECTIONS)),
      doc: 'The way that a `wipe` or a `slide` moves. By default a wipe goes right, and a slide left.',
    },
  },
});

/** A shot's place in its film. Times are in the film's frames, and `end` is the first that it does not show in. */
export interface ShotTiming {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** How long its transition lasts, from its start. */
  readonly lead: number;
  readonly settings: Values<typeof SHOT_SETTINGS.attributes>;
}

export interface Shot extends ShotTiming {
  readonly film: Film;
  readonly background: string | undefined;
}

/** A shot before it is built. One with no `length` is as long as its film turns out to be. */
export interface ShotOutline extends Pick<Shot, 'name' | 'settings' | 'background'> {
  readonly element: Element;
  readonly length: number | undefined;
}

/** Builds shots end to end, each over the one before by its transition. Reports those that are too short for that. */
export function layShots<Outline extends ShotOutline>(
  shots: readonly Outline[],
  build: (shot: Outline, start: number) => Film,
  { problems, fps }: ParseContext,
): Shot[] {
  let before: ShotTiming | undefined;
  return shots.map((shot) => {
    const { name, settings, element, background } = shot;
    warnOfUnused(element, settings.transition, problems);
    const lead = settings.transition === 'cut' ? 0 : settings['transition-length'];
    const start = before ? before.end - lead : 0;
    const film = build(shot, start);
    const length = shot.length ?? Math.max(1, Math.round((film.settings.frames * fps) / film.settings.fps));
    const free = before ? before.end - before.start - before.lead : Infinity;
    const refuse = (cause: string) => {
      const message = `the transition into ${quote(name)} takes ${counted(lead, 'frame')}, but ${cause}; shorten "transition-length"`;
      problems.error(
        element.attributes.get('transition-length') ?? placeOf(element, 'transition'),
        'bad-value',
        message,
      );
    };
    if (lead > length) refuse(`the shot has only ${length}`);
    else if (before && lead > free)
      refuse(
        `${quote(before.name)} before it has only ${Math.max(0, free)}${before.lead > 0 ? ' after its own transition' : ''}`,
      );
    if (start + length > LIMITS.frames) throw pastLimit(element, 'the shots have more frames', LIMITS.frames);
    const timed = { name, settings, background, film, start, end: start + length, lead };
    before = timed;
    return timed;
  });
}

/** Warns of the first shot that the film's own `numframes` leaves out. */
export function warnOfUnshown(shots: readonly ShotTiming[], root: Element, { problems, fps }: ParseContext): void {
  const frames = frameValue.parse(textOf(root, 'numframes') ?? '', fps) ?? Infinity;
  const unshown = shots.find(({ start }) => start >= frames);
  if (!unshown) return;
  const message = `the film ends at frame ${frames}, before the shot ${quote(unshown.name)}; with no "numframes" it is as long as its shots`;
  problems.warn(placeOf(root, 'numframes'), 'no-effect', message);
}

/** The transitions that each setting applies to. */
export const APPLIES_TO: Readonly<Record<string, readonly string[]>> = {
  'transition-length': keysOf(TRANSITIONS).filter((name) => name !== 'cut'),
  'transition-color': ['dip'],
  'transition-direction': ['wipe', 'slide'],
};

function warnOfUnused(element: Element, transition: string, problems: Problems): void {
  for (const [name, transitions] of Object.entries(APPLIES_TO)) {
    if (!element.attributes.has(name) || transitions.includes(transition)) continue;
    const message = `"${name}" does nothing when "transition" is ${transition}; it is for ${transitions.join(', ')}`;
    problems.warn(placeOf(element, name), 'no-effect', message);
  }
}
