import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { Disk } from '../../dist/assets/index.js';
import { readScene } from '../../dist/load/index.js';
import { repo } from '../../scripts/paths.js';

const disk = new Disk();
const BUNDLED = new Set(['images', 'fonts', 'sounds', 'scenes'].flatMap((shelf) => [...disk.bundled[shelf].values()]));
export const PUPPET = readFileSync(repo('test/puppets/girl.svg'));

export const tag = (name, values = {}, content = '') =>
  `<${name}${Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${value}"`))
    .join('')}>${content}</${name}>`;

/** The text of a scene. Its things are all on line 1, so its first step is on line 2, and each of the others on the next. */
export const scripted = (things, steps, root = {}) =>
  tag(
    'anim',
    { version: 1, width: 1280, height: 720, ...root },
    `${things.includes('rig="puppet"') ? '<rig name="puppet" src="puppet.svg"/>' : ''}${things}<script>\n${[steps].flat().join('\n')}\n</script>`,
  );

/** Reads a scene from memory, with the puppet and any other `files` beside it. */
export function read(text, files = {}) {
  const own = { 'movie.anim': Buffer.from(text), 'puppet.svg': PUPPET, ...files };
  const readOne = (file) => {
    if (Object.hasOwn(own, file)) return own[file];
    if (BUNDLED.has(file)) return disk.read(file);
    throw new Error('there is no such file');
  };
  const memory = { bundled: disk.bundled, resolve: (_, path) => path, read: readOne, borrow: readOne };
  return readScene(memory, { file: 'movie.anim' });
}

/** Reads a scene from a sandbox, which sounds need. */
export function readIn(box, text) {
  const file = box.write('movie.anim', text);
  const files = Disk.forScene(file, { cacheDir: box.cache });
  return files.settle(() => readScene(files, { file }));
}

export function play(things, steps, root) {
  const text = scripted(things, steps, root);
  return movieOf(read(text), text);
}

/** A scene that has been read with no error and no warning. */
export function movieOf({ film, stage, errors, warnings }, text) {
  expect([...errors, ...warnings], text).toEqual([]);
  const { frames, steps: timed } = film.inspect(0);
  return {
    text,
    film,
    stage,
    frames,
    steps: timed,
    thing: (name, frame = frames) => film.inspect(frame).things.find((thing) => thing.name === name),
    part: (name, frame = frames) => film.inspect(frame).parts[name],
    member: (name) => stage.members.find((member) => member.name === name),
  };
}

export const MIA = '<actor name="Mia" rig="person" seed="7" age="child" x="300" y="670"/>';
export const GUS = '<actor name="Gus" rig="person" seed="12" age="elder" x="700" y="670"/>';
export const BALL = '<ellipse name="Ball" x="500" y="655" width="30" height="30" fill="red"/>';
export const TREE = '<tree name="Tree" x="1000" y="650" scale="0.7" start="-300"/>';
