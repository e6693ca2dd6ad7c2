import fc from 'fast-check';
import { FORMAT } from '../../dist/scene/index.js';
import { escapeXml } from '../../dist/schema/index.js';
import { CHANNELS } from '../../scripts/reference/channels.js';
import { childrenOf } from '../../scripts/reference/elements.js';
import { EDGES } from './inputs.js';

const pick = (...values) => fc.constantFrom(...values);
const several = (arbitrary, maxLength) => fc.array(arbitrary, { maxLength }).map((texts) => texts.join('\n'));
const tag = (name, values, content = '') =>
  `<${name}${Object.entries(values)
    .map(([key, value]) => ` ${key}="${escapeXml(value)}"`)
    .join('')}>${content}</${name}>`;

/** Few names, so that what one element says often meets what another declares. */
const WORDS = {
  image: ['mug', 'flag'],
  src: ['pop'],
  font: ['nunito'],
  rig: ['harold', 'sparty'],
  clip: ['walk', 'cheer', 'wave'],
  holder: ['', 'Actor', 'Actor:Left Hand', 'Basket'],
  name: ['A', 'B', 'C', 'Left Arm', 'Left Leg'],
  parent: ['Left Arm'],
  unit: ['Left Leg'],
  actor: ['Actor'],
  basket: ['Basket'],
  mask: ['Mug', 'Track'],
  along: ['Track', 'Dot'],
};
const SPARE = [
  ...EDGES,
  ...['red', '#0000', 'none', 'Some words, é', '0,0 1e9,0 0,1', '5 50', 'cubic-bezier(0,1e9,1,-1e9)'],
  ...['M0 0', 'M0 0h0z', 'M1e7-1e7Q0 0 5e-324 0T9 9zm5 5a1e-9 30 0 1 1 9 0', '-1000 1000 200 red'],
  ...['linear-gradient(1e9turn, red 0 0, #0000)', 'radial-gradient(closest-side at 0 1e9%, red, blue)'],
];

/** Values that an attribute accepts, many of them extreme. */
const acceptedBy = (name, { type }) =>
  pick(...(WORDS[name] ?? [...SPARE, ...(type.choices ?? [])].filter((text) => type.parse(text, 30) !== undefined)));

const valuesOf = (attributes) =>
  fc.record(Object.fromEntries(Object.entries(attributes).map(([name, spec]) => [name, acceptedBy(name, spec)])), {
    requiredKeys: Object.keys(attributes).filter((name) => attributes[name].required),
  });

const KEYFRAME = FORMAT.children().channel.children().keyframe.attributes;

const channelOf = (owners) =>
  fc.oneof(
    ...CHANNELS.map(([pattern, { keyframe: attributes }]) => {
      const words = WORDS[pattern.split(':')[1]];
      const keyframe = valuesOf({ frame: KEYFRAME.frame, ease: KEYFRAME.ease, ...attributes })
        .chain((values) => (words ? pick(...words).map((value) => ({ ...values, value })) : fc.constant(values)))
        .map((values) => tag('keyframe', values));
      return fc
        .tuple(pick(...owners), several(keyframe, 4))
        .map(([owner, keyframes]) => tag('channel', { name: pattern.replace(/Thing|Actor:Part/, owner) }, keyframes));
    }),
  );

function elementOf(name, spec, depth) {
  if (name === 'channel') return channelOf(['Left Arm', 'Left Leg']);
  const kinds = depth > 0 ? childrenOf(spec).map(([child, inner]) => elementOf(child, inner, depth - 1)) : [];
  const content = kinds.length > 0 ? several(fc.oneof(...kinds), 2) : fc.constant('');
  return fc.tuple(valuesOf(spec.attributes), content).map(([values, inner]) => tag(name, values, inner));
}

/** Attractions need their parts to agree, which chance seldom manages, so they are fuzzed by changing a good file. */
const SIMPLE = ['backdrop', 'actor', 'prop', 'tree', 'title', 'caption', 'camera', 'audio', 'rig', 'clip', 'play'];
const SHAPES = ['rect', 'ellipse', 'path'];
const anyOf = (names) => fc.oneof(...names.map((name) => elementOf(name, FORMAT.children()[name], 2)));
const group = fc
  .tuple(valuesOf(FORMAT.children().group.attributes), several(anyOf([...SHAPES, 'prop', 'title']), 2))
  .map(([values, things]) => tag('group', values, things));
const STANDING =
  '<actor name="Actor" rig="harold"/><basket name="Basket"/><prop name="Mug" image="mug"/>' +
  '<path name="Track" d="M0 0C90 0 0 90 90 90" stroke="red" arrow="both"/><ellipse name="Dot" width="0"/>';
const stageOf = (declaration) =>
  fc
    .tuple(
      several(declaration, 3),
      several(channelOf(['Actor', 'Actor:Left Arm', 'Basket', 'Mug', 'A', 'Tree', 'Track', 'Dot']), 8),
    )
    .map(([things, channels]) => STANDING + things + channels);

/** A scene that is likely to be valid, and to strain the arithmetic. */
export const strangeScene = fc
  .tuple(valuesOf(FORMAT.attributes), stageOf(anyOf(SIMPLE)))
  .map(([root, stage]) => tag('anim', { ...root, version: '1' }, stage));

const { background, transition, 'transition-direction': direction } = FORMAT.children().shot.attributes;
const shot = fc
  .tuple(
    valuesOf({ background, transition, 'transition-direction': direction }),
    stageOf(fc.oneof(anyOf(SHAPES), group)),
  )
  .map(([values, stage]) => tag('shot', { length: '60', 'transition-length': '30', ...values }, stage));

/** The same, of shapes and groups in shots. */
export const strangeShots = fc
  .array(shot, { minLength: 1, maxLength: 2 })
  .map((shots) => tag('anim', { version: '1' }, shots.join('\n')));

const COURSE_WORDS = 'tree Tree trees Basket Harold Sparty Background Flag seed start harvest x 1 2 One text';
const courseName = fc
  .array(pick(...COURSE_WORDS.split(' ')), { minLength: 1, maxLength: 2 })
  .map((words) => words.join(''));
const xmlName = courseName.map((name) => name.replace(/^\d/, 'seed$&'));
const courseValues = fc
  .uniqueArray(fc.tuple(xmlName, pick('0', '-1', '5', '200', '1e9', '3.5')), {
    maxLength: 4,
    selector: ([name]) => name.toLowerCase(),
  })
  .map(Object.fromEntries);
const courseChannel = fc
  .tuple(
    courseName,
    fc.oneof(courseName, pick('', 'Left Arm', 'Shirt', 'C:\\a.png', 'position', 'Image', 'Bubble')),
    pick(['', 'angle="1"'], [':position', 'x="300" y="-400"'], [':text', 'text="Hi"'], ['', 'text="Hi"']),
    fc.boolean(),
  )
  .map(([actor, part, [property, values], isOwn]) => {
    const name = isOwn && property === ':position' ? actor + property : `${actor}:${part}${property}`;
    return tag('channel', { name }, `<keyframe frame="3" ${values}/>`);
  });
const courseElement = fc.tuple(xmlName, courseValues).map(([name, values]) => tag(name, values));

/** A file that some student's program might have saved. */
export const strangeCourseFile = fc
  .tuple(courseValues, several(courseChannel, 6), several(courseElement, 2))
  .map(([root, channels, elements]) => tag('anim', root, channels + elements));
