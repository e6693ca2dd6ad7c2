import { childrenNamed, placeOf, readElement } from '../../kit/index.js';
import { inOrder, readCues, type Site, type Timed } from '../site.js';
import type { Cell, Course } from './course.js';
import { CAR, GOAL, MAP, PIT, WALL } from './elements.js';
import { Field } from './field.js';
import { type RaceMap, readMap } from './map.js';

/** What a race gives the things that do not say. */
export interface Supplies {
  readonly fuel: number;
  readonly stock: number;
  readonly serving: number;
}

/**
 * Reads the map and what is added to it, and gives the additions that are cues. `isWaiting` tells whether the race has
 * yet to start. Returns undefined after reporting that there is no usable map.
 */
export function readCourse(site: Site, supplies: Supplies, isWaiting: (cue: Timed) => boolean) {
  const map = readOneMap(site);
  if (!map) return undefined;
  const { grid } = map;
  const things = inOrder(site, [
    ...readCues(site, 'car', CAR),
    ...readCues(site, 'wall', WALL),
    ...readCues(site, 'goal', GOAL),
    ...readCues(site, 'pit', PIT),
  ]);
  const field = new Field(site, map, supplies.fuel);
  const additions = new Map<number, Cell & Timed>();
  const stocks = new Map<number, number>();
  for (const thing of things) {
    const isCue = thing.element.attributes.has('frame');
    if (isCue && !isWaiting(thing)) {
      const message = `<${thing.kind}> at frame ${thing.frame} is not added, because the race has started`;
      site.problems.warn(placeOf(thing.element, 'frame'), 'no-effect', message);
      continue;
    }
    const cell = thing.kind === 'car' ? field.enter(thing) : field.vacant(thing.element, thing);
    if (!cell) continue;
    if (thing.kind !== 'car') grid.set(cell, thing.kind);
    if (thing.kind === 'pit' && thing.stock !== undefined) stocks.set(grid.indexOf(cell), thing.stock);
    if (isCue) additions.set(grid.indexOf(cell), { ...thing, row: cell.row, column: cell.column });
  }
  const course: Course = {
    grid,
    entries: field.entries,
    additions,
    stockAt: (cell) => stocks.get(grid.indexOf(cell)) ?? supplies.stock,
    serving: supplies.serving,
  };
  return { course, added: [...additions.values()] };
}

function readOneMap(site: Site): RaceMap | undefined {
  const maps = childrenNamed(site.element, 'map');
  const map = maps.pop();
  for (const earlier of maps) site.problems.warn(earlier, 'no-effect', 'a later <map> takes the place of this one');
  if (map) return readElement(map, MAP, site) && readMap(map, site.problems);
  site.problems.error(site.element, 'missing-element', '<race> needs a map, such as <map>A..#..*</map>');
  return undefined;
}
