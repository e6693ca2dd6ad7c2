// Builds scenes from a few lines of XML, and looks at what their attractions report, draw and sound.
import { Disk } from '../../dist/assets/index.js';
import { compose, ORIGIN, toOuter } from '../../dist/geometry/index.js';
import { readScene } from '../../dist/load/index.js';

export const SEEDED = { seed: 20_240_607 };

/** The body's first line is line 1 of the file. */
export function read(body, settings = 'numframes="100000"') {
  const bytes = Buffer.from(`<anim version="1" ${settings}>${body}</anim>`);
  return readScene(new Disk(undefined, [['play.anim', bytes]]), { file: 'play.anim' });
}

/** Each problem as `line:column: message`. */
export const listed = (problems) => problems.map(({ line, column, message }) => `${line}:${column}: ${message}`);

export function open(body, settings) {
  const { stage, errors } = read(body, settings);
  if (!stage) throw new Error(listed(errors).join('\n'));
  const [member] = stage.members;
  return {
    stage,
    at: (frame) => stage.inspect(frame).attractions[0],
    sounds: () => stage.sounds().map(({ asset, start }) => [asset, start]),
    images: (frame, name) => marksOf(member, frame).filter(({ image }) => image?.match(name)),
    texts: (frame) => marksOf(member, frame).flatMap(({ text }) => text ?? []),
    /** The cues for an input, as XML. */
    cuesFor: (input, frame) => stage.cuesFor(member, input, frame).map(toXml).join(''),
  };
}

export const tag = (name, attributes) =>
  `<${name}${Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join('')}/>`;

const toXml = ({ name, attributes }) =>
  tag(name, Object.fromEntries([...attributes].map(([key, { value }]) => [key, value])));

/** The images and texts that a thing draws, in its own coordinates. */
function marksOf({ thing }, frame) {
  const marks = [];
  let pose = ORIGIN;
  const painter = {
    within(inner, draw) {
      const outer = pose;
      pose = compose(outer, { ...ORIGIN, ...inner });
      draw();
      pose = outer;
    },
    line() {},
    shape() {},
    ellipse() {},
    image: ({ image }, x, y, angle = 0) => marks.push({ image, ...toOuter(pose, { x, y }), angle }),
    text: (text) => marks.push({ text }),
  };
  thing.draw({ frame, pose: ORIGIN }, (_name, _pose, paint) => paint(painter));
  return marks;
}

export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
