import type { Painter, ShapeStyle, Sprite } from '../../drawing/index.js';
import { type Box, clamp, type Point, smoothstep } from '../../geometry/index.js';
import { boxOf, distance, isNear } from '../heading.js';
import { isTuft } from '../leaves/leaf-art.js';
import type { Bearer } from './leafage.js';

/** A point along a piece of wood. */
export interface Section extends Point {
  readonly width: number;
}

/** It lies on top of a tuft, whose centre is its pivot. */
export const SNOW_CAP: Sprite = { image: 'snow-cap', width: 68, height: 36, pivotX: 34, pivotY: 27 };
const SNOW: ShapeStyle = { fill: '#fbfdff', smooth: true };
const SNOW_IN_SHADE: ShapeStyle = { fill: '#c9dcee', smooth: true };
/** Pixels. Snow on thinner wood goes without a shaded underside. */
const SHADED_WIDTH = 5;
/** Pixels above a tuft's centre at which another tuft shelters it, and how near that one has to be. */
const SHELTER = { above: 32, radius: 24 };

/** Lays snow along the upper side of a run of wood, the deeper the wider and more level it is. `depth` is 0 to 1. */
export function drawSnowOn(painter: Painter, run: readonly Section[], depth: number): void {
  const edge: (Point & { thickness: number })[] = [];
  const [fork = { x: 0, y: 0, width: 0 }] = run;
  for (const [index, here] of run.entries()) {
    const [before, after] = [run[index - 1] ?? here, run[index + 1] ?? here];
    const [across, down] = [after.x - before.x, after.y - before.y];
    const length = Math.sqrt(across * across + down * down);
    if (length < 1) continue;
    // A side limb starts inside its parent, at its own width.
    const width = index === 0 ? Math.min(here.width, after.width) : here.width;
    const level = Math.abs(across) / length;
    const lump = before === here || after === here ? 0.25 : 1 + 0.3 * Math.sin(2.3 * index + run.length);
    const clear = smoothstep(0.4, 0.9, (distance(here, fork) + 1) / fork.width);
    const thickness =
      depth *
      clear *
      smoothstep(0.3 + Math.min(0.3, width / 120), 0.8, level) *
      lump *
      Math.min(10, 1.6 + 0.7 * width, length / 3);
    const rise = (0.42 * width) / length;
    edge.push({ x: here.x + Math.sign(across) * down * rise, y: here.y - Math.abs(across) * rise, thickness });
  }
  if (!edge.some(({ thickness }) => thickness > 0.3)) return;
  const side = (share: number) => edge.map(({ x, y, thickness }) => [x, y - share * thickness]);
  const outline = (under: number) => [...side(0.85), ...side(under).reverse()].flat();
  if ((run[1]?.width ?? 0) > SHADED_WIDTH) painter.shape(outline(-0.42), SNOW_IN_SHADE);
  painter.shape(outline(-0.15), SNOW);
}

/** The snow on the ground round a tree that has `scale` of its full size. */
export function drawSnowdrift(painter: Painter, { left, top, right, bottom }: Box, depth: number, scale: number): void {
  const [width, height] = [0.96 * (right - left), bottom - top + 16];
  const sprite = { image: 'snowdrift', width, height, pivotX: width / 2 - 0.48 * (left + right), pivotY: 4 - top };
  if (depth > 0) painter.within({ opacity: 3 * depth }, () => painter.image(sprite, 0, 0, 0, scale * Math.sqrt(depth)));
}

/** For each of an evergreen's sprites, the angle of the snow on it, if it is a tuft at the top of a bough. */
export function snowCapsOn(bearers: readonly Bearer[]): (number | undefined)[] {
  const tufts = bearers.filter(isTuft);
  const { left, right } = boxOf(tufts.map(({ rest }) => rest));
  const isPlanned = bearers.some(({ slope }) => slope !== undefined);
  return bearers.map((bearer) => {
    const { rest, sprite } = bearer;
    const tone = sprite.tone ?? 0;
    if (isPlanned) return bearer.slope;
    if (!isTuft(bearer) || tone < 2) return undefined;
    const above = tufts.findLast((other) => isNear([other.rest], rest.x, rest.y - SHELTER.above, SHELTER.radius));
    if (above && (above.sprite.tone ?? 0) >= tone) return undefined;
    const showing = tufts.findLast((other) => isNear([other.rest], rest.x, rest.y - SHELTER.above / 2, SHELTER.radius));
    if (showing && distance(showing.rest, rest) > SHELTER.above) return undefined;
    return clamp((-1.1 * (2 * rest.x - left - right)) / Math.max(1, right - left), -0.42, 0.42);
  });
}
