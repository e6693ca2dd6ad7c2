import { expect } from 'vitest';
import { check, inspect, render } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';

export const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

/** A channel, from keyframes by frame. A bare value is a `value`. */
export function channel(name, keyframes) {
  const tags = Object.entries(keyframes).map(
    ([frame, value]) => `<keyframe${attributes({ frame, ...(typeof value === 'object' ? value : { value }) })}/>`,
  );
  return `<channel name="${name}">${tags.join('')}</channel>`;
}

/** A file as the course's programs write it: no version, and by default of the MFC era. */
export const courseFile = (body, root = {}, backgroundX = -100) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<anim${attributes({ numframes: 900, framerate: 30, ...root })}>` +
  `${channel('Background:position', { 0: { x: backgroundX, y: 0 } })}${body}</anim>\n`;

/** An actor as the course's programs save one that stands still. */
export const courseActor = (name, parts, { x = 0, y = 0 } = {}) =>
  channel(`${name}:position`, { 0: { x, y } }) +
  parts.map((part) => channel(`${name}:${part}`, { 0: { angle: 0 } })).join('');

/** `movie.anim` and other files on disk, with the public API aimed at it. */
export function open(content, files = {}) {
  const box = sandbox({ 'movie.anim': content, ...files });
  const file = box.path('movie.anim');
  const at = (frame = 0, options = {}) => inspect(file, { frame, ...options });
  return {
    box,
    file,
    at,
    thing: async (name, frame, options) => (await at(frame, options)).things.find((thing) => thing.name === name),
    part: async (name, frame, options) => (await at(frame, options)).parts[name],
    problems: async (options) => (await check(file, options)).files[0],
    async picture(frame = 0, options = {}) {
      await render(file, { output: box.path('still.png'), frame, ...options });
      return readPicture(box.path('still.png'));
    },
  };
}

/** A version 1 scene of 400x300 pixels and 100 frames, unless `root` says otherwise. Its body starts on line 2. */
export const scene = (body, root = {}, files = {}) =>
  open(anim(body, { numframes: 100, width: 400, height: 300, ...root }), files);

/** Matches an object whose numbers are these, to within half a unit of the last of `digits` decimals. */
export const near = (values, digits = 4) =>
  expect.objectContaining(
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, digits)])),
  );

export const codes = (problems) => problems.map(({ code }) => code);

const isRed = ([red, green, blue]) => red > 200 && green < 60 && blue < 60;

/** The box around the pixels that pass `test`, how many they are, and in how many bands of rows they lie. */
export function inkOf({ width, height, at }, test = isRed) {
  const ink = { left: Infinity, top: Infinity, right: 0, bottom: 0, count: 0, bands: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!test(at(x, y))) continue;
      if (ink.count++ === 0 || y > ink.bottom) ink.bands++;
      ink.left = Math.min(ink.left, x);
      ink.top = Math.min(ink.top, y);
      ink.right = Math.max(ink.right, x + 1);
      ink.bottom = y + 1;
    }
  }
  return ink;
}

export const samePixels = (one, other) => Buffer.from(one.data).equals(Buffer.from(other.data));

/** An SVG of one colour. */
export const block = (color, width = 20, height = 20) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="${width}" height="${height}" fill="${color}"/></svg>`;
