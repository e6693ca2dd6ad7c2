import { childrenNamed, placeOf, readElement } from '../../schema/index.js';
import { type AttractionContext, inOrder, readCues, type Timed } from '../context.js';
import type { Cell, Course } from './course.js';
import { CAR, GOAL, MAP, PIT, WALL } from './elements.js';
import { type RaceMap, readMap } from './map.js';
import { Roster } from './roster.js';

/** The race's defaults for its cars and pit stops. */
export interface Defaults {
  readonly fuel: number;
  readonly stock: number;
  readonly serving: number;
}

/**
 * Reads the map and what is added to it, and gives the additions that are cues. `isWaiting` tells whether the race has
 * yet to start. Returns undefined after reporting that there is no usable map.
 */
export function readCourse(context: AttractionContext, defaults: Defaults, isWaiting: (cue: Timed) => boolean) {
  const map = readOneMap(context);
  if (!map) return undefined;
  const { grid } = map;
  const things = inOrder(context, [
    ...readCues(context, 'car', CAR),
    ...readCues(context, 'wall', WALL),
    ...readCues(context, 'goal', GOAL),
    ...readCues(context, 'pit', PIT),
  ]);
  const roster = new Roster(context, map, defaults.fuel);
  const additions = new Map<number, Cell & Timed>();
  const stocks = new Map<number, number>();
  for (const thing of things) {
    const isCue = thing.element.attributes.has('frame');
    if (isCue && !isWaiting(thing)) {
      const message = `<${thing.kind}> at frame ${thing.frame} is not added, because the race has started`;
      context.problems.warn(placeOf(thing.element, 'frame'), 'no-effect', message);
      continue;
    }
    const cell = thing.kind === 'car' ? roster.enter(thing) : roster.vacant(thing.element, thing);
    if (!cell) continue;
    if (thing.kind !== 'car') grid.set(cell, thing.kind);
    if (thing.kind === 'pit' && thing.stock !== undefined) stocks.set(grid.indexOf(cell), thing.stock);
    if (isCue) additions.set(grid.indexOf(cell), { ...thing, row: cell.row, column: cell.column });
  }
  const course: Course = {
    grid,
    entrants: roster.entrants,
    additions,
    stockAt: (cell) => stocks.get(grid.indexOf(cell)) ?? defaults.stock,
    serving: defaults.serving,
  };
  return { course, added: [...additions.values()] };
}

function readOneMap(context: AttractionContext): RaceMap | undefined {
  const maps = childrenNamed(context.element, 'map');
  const map = maps.pop();
  for (const earlier of maps) context.problems.warn(earlier, 'no-effect', 'a later <map> takes the place of this one');
  if (map) return readElement(map, MAP, context) && readMap(map, context.problems);
  context.problems.error(context.element, 'missing-element', '<race> needs a map, such as <map>A..#..*</map>');
  return undefined;
}
