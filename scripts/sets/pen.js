// Shapes as SVG markup, in the coordinates of a 1280x720 stage.

import { Random } from '../../dist/geometry/index.js';
import { SET_BOX } from '../../dist/scene/things/sets.js';

export const { left: LEFT, right: RIGHT, top: TOP, bottom: BOTTOM } = SET_BOX;
export const WIDTH = RIGHT - LEFT;

const tag = (name, attributes, inside) => {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${value}"`,
  );
  return `<${name}${written.join('')}${inside === undefined ? '/>' : `>\n${join(inside)}\n</${name}>`}`;
};
const join = (items) => [items].flat(Number.POSITIVE_INFINITY).filter(Boolean).join('\n');

export const path = (d, fill, opacity) => tag('path', { d, fill, opacity });
export const line = (d, stroke, width, opacity) =>
  tag('path', { d, fill: 'none', stroke, 'stroke-width': width, 'stroke-opacity': opacity });
export const rect = (x, y, width, height, fill, rx, opacity) =>
  tag('rect', { x, y, width, height, rx: rx || undefined, fill, opacity });
export const oval = (cx, cy, rx, ry, fill, opacity) => tag('ellipse', { cx, cy, rx, ry, fill, opacity });
export const dot = (cx, cy, r, fill, opacity) => tag('circle', { cx, cy, r, fill, opacity });
export const group = (attributes, ...inside) => tag('g', attributes, inside);
const transformOf = (x, y, scale = 1, degrees = 0) =>
  `translate(${x} ${y})${degrees ? `rotate(${degrees})` : ''}${scale === 1 ? '' : `scale(${Number(scale.toFixed(2))} ${Math.abs(Number(scale.toFixed(2)))})`}`;
/** A negative scale mirrors. */
export const at = (x, y, scale, ...inside) => group({ transform: transformOf(x, y, scale) }, inside);
export const turned = (x, y, degrees, ...inside) => group({ transform: transformOf(x, y, 1, degrees) }, inside);

export const times = (count, make) => Array.from({ length: Math.round(count) }, (_, index) => make(index));
export const steps = (from, to, step, make) =>
  times(Math.floor((to - from) / step) + 1, (index) => make(from + index * step, index));

export function mix(from, to, share) {
  const level = (color, index) => Number.parseInt(color.slice(1 + index * 2, 3 + index * 2), 16);
  const levels = times(3, (index) => Math.round(level(from, index) * (1 - share) + level(to, index) * share));
  return `#${levels.map((one) => one.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows are a warm purple, and lights a cream. */
export const SHADE = '#5a3548';
export const darker = (color, share = 0.18) => mix(color, SHADE, share);
export const lighter = (color, share = 0.3) => mix(color, '#fffaf0', share);

/** A seeded source of numbers between two others. */
export function dice(seed) {
  const random = new Random(seed);
  return (from, to) => random.real(from, to);
}

/** A line of hills through `[x, y]` tops and bottoms, filled down to `floor`. */
export function ridge(points, floor) {
  const curves = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return `C${fromX + (x - fromX) / 3} ${fromY} ${x - (x - fromX) / 3} ${y} ${x} ${y}`;
  });
  const crest = `M${points[0].join(' ')}${curves.join('')}`;
  const y = (x) => {
    const index = Math.min(
      points.length - 2,
      Math.max(
        0,
        points.findLastIndex(([start]) => start <= x),
      ),
    );
    const [[fromX, fromY], [toX, toY]] = points.slice(index);
    const share = (x - fromX) / (toX - fromX);
    return fromY + (toY - fromY) * share * share * (3 - 2 * share);
  };
  return { crest, y, d: `${crest}V${floor}H${points[0][0]}Z` };
}

/** An oval with a scalloped edge, as of foliage. */
export function scallops(x, y, rx, ry, count, roll) {
  const corners = times(count, (index) => {
    const angle = ((index + roll(-0.25, 0.25)) / count) * 2 * Math.PI;
    return [x + Math.cos(angle) * rx * roll(0.92, 1.04), y + Math.sin(angle) * ry * roll(0.92, 1.04)];
  });
  const arcs = corners.map(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % count];
    const radius = Math.hypot(toX - fromX, toY - fromY) * 0.6;
    return `A${radius} ${radius} 0 0 1 ${toX} ${toY}`;
  });
  return `M${corners[0].join(' ')}${arcs.join('')}Z`;
}

/** One SVG file, and the definitions that its shapes ask for. */
export class Sheet {
  #defs = new Map();

  #define(name, attributes, inside) {
    const key = tag(name, attributes, inside);
    const id = this.#defs.get(key)?.id ?? `d${this.#defs.size}`;
    this.#defs.set(key, { id, markup: tag(name, { id, ...attributes }, inside) });
    return id;
  }

  /** Each stop is a colour, or `[offset, colour, opacity]`. */
  #gradient(name, attributes, stops) {
    const tags = stops.map((stop, index) => {
      const [offset, color, opacity] = Array.isArray(stop) ? stop : [index / (stops.length - 1), stop];
      return tag('stop', { offset: Number(offset.toFixed(2)), 'stop-color': color, 'stop-opacity': opacity });
    });
    return `url(#${this.#define(name, attributes, tags)})`;
  }

  /** From one level of the page to another. */
  between(y1, y2, ...stops) {
    return this.#gradient('linearGradient', { gradientUnits: 'userSpaceOnUse', x1: 0, y1, x2: 0, y2 }, stops);
  }

  /** From the top of a shape to its bottom. */
  down(...stops) {
    return this.#gradient('linearGradient', { x2: 0, y2: 1 }, stops);
  }

  across(...stops) {
    return this.#gradient('linearGradient', {}, stops);
  }

  /** A light or a shadow that fades away at a shape's edge. */
  glow(color, opacity) {
    const stops = [
      [0, 1],
      [0.35, 0.78],
      [0.7, 0.25],
      [0.88, 0.05],
      [1, 0],
    ];
    return this.#gradient(
      'radialGradient',
      {},
      stops.map(([offset, share]) => [offset, color, Number((opacity * share).toFixed(2))]),
    );
  }

  /** The shadow under a ledge. */
  under(x, y, width, height, opacity = 0.25) {
    return rect(x, y, width, height, this.down([0, SHADE, opacity], [1, SHADE, 0]));
  }

  shadow(x, y, rx, ry, opacity = 0.35) {
    return oval(x, y, rx, ry, this.glow(SHADE, opacity));
  }

  clipped(d, ...inside) {
    return group({ 'clip-path': `url(#${this.#define('clipPath', {}, tag('path', { d }))})` }, inside);
  }

  /** Draws something once, and gives a function that places it. Shapes with no fill take the one that is given then. */
  stamp(...inside) {
    let id;
    return (x, y, scale, fill, degrees) => {
      id ??= this.#define('g', {}, inside);
      return tag('use', {
        'xlink:href': `#${id}`,
        transform: transformOf(Math.round(x), Math.round(y), scale, Math.round(degrees ?? 0)),
        fill,
      });
    };
  }

  write({ top, bottom }, body) {
    const style = { transform: `translate(${-LEFT} ${-top})`, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
    const root = {
      xmlns: 'http://www.w3.org/2000/svg',
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      width: WIDTH,
      height: bottom - top,
      viewBox: `0 0 ${WIDTH} ${bottom - top}`,
    };
    const markup = tag('svg', root, [
      tag(
        'defs',
        {},
        [...this.#defs.values()].map((one) => one.markup),
      ),
      group(style, body),
    ]);
    return `${markup.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => Number(Number(number).toFixed(1)))}\n`;
  }
}
