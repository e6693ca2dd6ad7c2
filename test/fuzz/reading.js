import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { Disk } from '../../dist/assets/index.js';
import { readScene } from '../../dist/load/index.js';
import { repo } from '../support/cli.js';
import { notFinite, runs } from './inputs.js';

const FILE = 'fuzzed.anim';
const SHARED = readFileSync(repo('test/scene/files/shared.anim'));
const disk = new Disk();
const SHELVES = ['images', 'fonts', 'sounds', 'scenes'];
const BUNDLED = new Set(SHELVES.flatMap((shelf) => [...disk.bundled[shelf].values()]));

/**
 * Reads a scene's content, or `{ content, files, set }`, from memory. Only the bundled files come from disk, whatever
 * paths the scene makes up.
 */
export function read(input) {
  const { content = input, files, set } = input;
  const own = { [FILE]: content, 'shared.anim': SHARED, ...files };
  const readOne = (file) => {
    if (Object.hasOwn(own, file)) return Buffer.from(own[file]);
    if (BUNDLED.has(file)) return disk.read(file);
    throw new Error('there is no such file');
  };
  return readScene(
    { bundled: disk.bundled, resolve: (_, path) => path, read: readOne, borrow: readOne },
    { file: FILE, set },
  );
}

/** A message is one line, and shows nothing of the code that made it. */
export function expectPlain(message) {
  expect(message.replace(/"(\\.|[^"])*"/g, '')).not.toMatch(
    /\n|undefined|NaN|\[object|XML cannot be read|is not a function|call stack/,
  );
}

/** A file plays with finite numbers, or else is refused with a place and a cause. Returns what was read. */
function expectSound(input, frames) {
  const reading = read(input);
  const { film, errors, warnings } = reading;
  expect(film === undefined).toBe(errors.length > 0);
  for (const { line, column, message } of [...errors, ...warnings]) {
    expect(Math.min(line, column)).toBeGreaterThan(0);
    expectPlain(message);
  }
  for (const frame of film ? frames : []) expect(notFinite([film.at(frame), film.inspect(frame)])).toEqual([]);
  return reading;
}

const frames = fc.array(fc.constantFrom(0, 1, 2.5, 7, 31, 60, 119), { minLength: 2, maxLength: 2 });

/** Runs a property, and fails if so few of its scenes play that it would prove little. */
export function fuzz(scenes, count, leastPlayed, further = () => undefined) {
  const parameters = runs(count);
  let played = 0;
  const property = fc.property(scenes, frames, (input, at) => {
    const reading = expectSound(input, at);
    if (!reading.stage) return;
    played++;
    further(reading, input);
  });
  fc.assert(property, parameters);
  expect(played / parameters.numRuns).toBeGreaterThanOrEqual(leastPlayed);
}
