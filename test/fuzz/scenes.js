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
};
const SPARE = [...EDGES, 'red', '#0000', 'Some words, é', '0,0 1e9,0 0,1', '5 50', 'cubic-bezier(0,1e9,1,-1e9)'];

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
    ...CHANNELS.map(([pattern, { attributes }]) => {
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
const declaration = fc.oneof(...SIMPLE.map((name) => elementOf(name, FORMAT.children()[name], 2)));
const STANDING = '<actor name="Actor" rig="harold"/><basket name="Basket"/><prop name="Mug" image="mug"/>';

/** A scene that is likely to be valid, and to strain the arithmetic. */
export const strangeScene = fc
  .tuple(
    valuesOf(FORMAT.attributes),
    several(declaration, 3),
    several(channelOf(['Actor', 'Actor:Left Arm', 'Basket', 'Mug', 'A', 'Tree']), 8),
  )
  .map(([root, things, channels]) => tag('anim', { ...root, version: '1' }, STANDING + things + channels));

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
