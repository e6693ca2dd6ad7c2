import { expect } from 'vitest';
import { examineProject, openProject } from '../../dist/assets/index.js';
import { Rasterizer, RgbaFrame } from '../../dist/render/index.js';
import { distance, picture } from '../support/pictures.js';

export { channel, inkOf, near } from '../scene/scenes.js';

export const [WHITE, BLACK] = [
  [255, 255, 255, 255],
  [0, 0, 0, 255],
];
export const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];

/** A white scene of 200x100 pixels at 10 frames a second, unless `root` says otherwise. Its body starts on line 2. */
export function sceneText(body, root = {}) {
  const attributes = Object.entries({ version: 1, width: 200, height: 100, framerate: 10, ...root });
  return `<anim ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}>\n${body}\n</anim>\n`;
}

/** Reads a scene from memory, and refuses one that has warnings. */
export const filmOf = async (body, root) =>
  projector(await openProject('a.anim', { strict: true }, Buffer.from(sceneText(body, root))));

export function projector({ film, artwork }) {
  const { width, height } = film.settings;
  return {
    film,
    artwork,
    thing: (name, frame = 0) => film.inspect(frame).things.find((thing) => thing.name === name),
    async picture(frame = 0, scale = 1) {
      const view = { width: width * scale, height: height * scale, scale };
      const sink = new RgbaFrame(view);
      for (const patch of await new Rasterizer(artwork, view).paint(film.at(frame))) sink.apply(patch);
      return picture(sink.bytes, view.width, view.height);
    },
  };
}

export const pictureOf = async (body, frame, root) => (await filmOf(body, root)).picture(frame);

/** Each error and warning as `line code: message`. */
export async function problemsOf(body, root) {
  const { errors, warnings } = await examineProject('a.anim', {}, Buffer.from(sceneText(body, root)));
  return [...errors, ...warnings].map(({ line, code, message }) => `${line} ${code}: ${message}`);
}

export function expectColor(found, wanted, levels = 1) {
  expect(distance(wanted, found), `${found} should be ${wanted}`).toBeLessThanOrEqual(levels);
}

/** The pixels that some black covers, on white, counting those that are partly covered. */
export const areaOf = ({ data }) => data.reduce((sum, level, at) => (at % 4 === 1 ? sum + 1 - level / 255 : sum), 0);
