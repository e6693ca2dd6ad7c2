import { Disk } from '../../dist/assets/index.js';
import { parseXml } from '../../dist/document/xml/parse.js';
import { readBundledSvg } from '../../dist/images/index.js';
import { easeValue, GRIPS } from '../../dist/scene/index.js';
import { PLACED } from '../../dist/scene/things/kind.js';
import { childrenNamed, textOf, WARNINGS } from '../../dist/schema/index.js';
import { CHANNELS } from './channels.js';
import { allElements, childrenOf, elementOf } from './elements.js';

const code = (text) => `\`${text}\``;
const codes = (texts) => [...texts].map(code).join(', ');
const link = ({ name, id }) => `[${code(`<${name}>`)}](#${id})`;
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n');
const nameOf = (element) => textOf(element, 'name');

/** Each kind of value that is common has a short name, so that its long description is given once. */
const SHORT_NAMES = [
  [/^a whole number of frames from 0 /, 'frames'],
  [/^a whole number of frames from (\S+) /, 'frames, from $1'],
  [/^an angle /, 'angle'],
  [/^a CSS colour.*, or none/, 'colour, or none'],
  [/^a CSS colour/, 'colour'],
  [/^a colour, none, or a gradient/, '[paint](drawing.md#paints)'],
  [/^a name without a colon/, 'name'],
  [/^an easing/, '[easing](#easings)'],
];

function describeValue({ expected }) {
  const short = SHORT_NAMES.find(([pattern]) => pattern.test(expected));
  return short ? short[0].exec(expected)[0].replace(...short) : expected;
}

const attributeTable = (attributes) =>
  table(
    ['Attribute', 'Value', 'Default', 'Meaning'],
    attributes.map(([name, { type, doc, required, default: fallback }]) => [
      code(name),
      describeValue(type),
      required ? 'required' : fallback ? code(fallback) : '',
      doc,
    ]),
  );

function elementSection({ id, spec, parents }) {
  const isThing = spec.attributes.holder === PLACED.holder;
  const own = Object.entries(spec.attributes).filter(([key, attribute]) => !isThing || attribute !== PLACED[key]);
  const children = childrenOf(spec).map(([, child]) => link(elementOf(child)));
  const facts = [
    parents.length > 0 && `Inside ${parents.map(link).join(', ')}.`,
    children.length > 0 && `Holds ${children.join(', ')}.`,
    isThing && 'Takes the [attributes of every thing](#every-thing).',
    spec.text && `Its text: ${spec.text}`,
  ];
  return [`### ${id}`, spec.doc, facts.filter(Boolean).join(' '), own.length > 0 && attributeTable(own)];
}

function channelSection() {
  const holds = ({ keyframe }) =>
    Object.entries(keyframe).map(
      ([name, { type, required }]) => `${code(name)}: ${required ? '' : 'optional, '}${describeValue(type)}`,
    );
  return [
    '## Channels',
    '`Thing` is the name of any thing, or `Actor:Part`. Before its first keyframe, a channel that tweens holds that keyframe, and one that steps holds what the declaration says.',
    table(
      ['Channel', 'Keyframes hold', 'Between keyframes', 'Meaning'],
      CHANNELS.map(([name, property]) => [
        code(name),
        holds(property).join('; '),
        property.mix ? 'tweens' : 'steps',
        property.doc,
      ]),
    ),
  ];
}

function easingSection() {
  const families = easeValue.choices.flatMap((name) => /^in-out-(.+)/.exec(name)?.[1] ?? []);
  const plain = easeValue.choices.filter((name) => !families.some((family) => name.endsWith(`-${family}`)));
  return [
    '## Easings',
    `${codes(plain)}, and \`cubic-bezier(x1, y1, x2, y2)\`. \`hold\` keeps its value until the next keyframe; the others are the curves of CSS. \`ease-\` may come before \`in\` and \`out\`. Robert Penner's curves are:`,
    table(
      ['Starts slowly', 'Ends slowly', 'Both'],
      families.map((family) => ['in', 'out', 'in-out'].map((way) => code(`${way}-${family}`))),
    ),
  ];
}

function stockSection(disk) {
  const file = disk.bundled.scenes.get('stock');
  const { root } = parseXml(file, disk.read(file));
  const point = (part, prefix = '') => ['x', 'y'].map((axis) => textOf(part, prefix + axis) ?? 0).join(', ');
  const partRows = (owner, parent) =>
    childrenNamed(owner, 'part').flatMap((part) => {
      const image = textOf(part, 'image');
      const art = image ? [code(image), point(part, 'pivot-')] : ['', ''];
      return [[code(nameOf(part)), parent, point(part), ...art], ...partRows(part, code(nameOf(part)))];
    });
  const clipRows = (owner, actors) =>
    childrenNamed(owner, 'clip').map((clip) => [
      code(nameOf(clip)),
      actors,
      `${textOf(clip, 'length')} frames at ${textOf(clip, 'framerate')} fps`,
      codes(new Set(childrenNamed(clip, 'channel').map((channel) => nameOf(channel).split(':')[0]))),
    ]);
  const rigs = childrenNamed(root, 'rig');
  return [
    '## Stock rigs',
    '"Left" is the figure\'s own left, which is on the right of the screen.',
    ...rigs.flatMap((rig) => [
      `### ${nameOf(rig)}`,
      table(['Part', 'Parent', 'Offset', 'Image', 'Pivot'], partRows(rig, '')),
    ]),
    '## Stock clips',
    table(
      ['Clip', 'For', 'One cycle', 'Moves'],
      [...clipRows(root, 'any actor'), ...rigs.flatMap((rig) => clipRows(rig, code(nameOf(rig))))],
    ),
  ];
}

function bundledSection(disk) {
  const { images, sounds, fonts } = disk.bundled;
  const imageRows = [...images].map(([name, file]) => {
    const { width, height } = readBundledSvg(disk.read(file));
    const grip = GRIPS.get(name);
    return [code(name), `${width}×${height}`, grip ? `${grip.x}, ${grip.y}` : ''];
  });
  return [
    '## Bundled sounds',
    codes(sounds.keys()),
    '## Bundled fonts',
    codes(fonts.keys()),
    '## Bundled images',
    'An image with a grip has its pivot there by default, so that it sits in a hand.',
    table(['Image', 'Size', 'Grip'], imageRows),
  ];
}

export function referencePage() {
  const disk = new Disk();
  const blocks = [
    '<!-- Written by "npm run docs", from the descriptions in the source. Change those, and not this page. -->',
    '# Reference',
    'Every name in a version 1 `.anim` file. [The format](format.md) explains the ideas behind them.',
    '[Elements](#elements) · [Channels](#channels) · [Easings](#easings) · [Warnings](#warnings) · [Rigs](#stock-rigs) · [Clips](#stock-clips) · [Sounds](#bundled-sounds) · [Images](#bundled-images)',
    '## Values',
    table(
      ['Value', 'Typed as'],
      [
        ['frames', 'A whole number, or seconds such as `2.5s`, which go to the nearest frame.'],
        ['angle', 'Radians, or degrees such as `45deg`.'],
        ['colour', 'A CSS colour such as `#cfe8ff`, `rgb(60, 174, 184)` or `skyblue`.'],
        ['name', 'Any text without a colon.'],
      ],
    ),
    '## Elements',
    '### Every thing',
    'A thing is whatever stands on the stage.',
    attributeTable(Object.entries(PLACED)),
    ...allElements().flatMap(elementSection),
    ...channelSection(),
    ...easingSection(),
    '## Warnings',
    '`--allow CODE` silences one kind, and `--strict` turns the rest into errors.',
    table(
      ['Code', 'Meaning'],
      Object.entries(WARNINGS).map(([name, doc]) => [code(name), doc]),
    ),
    ...stockSection(disk),
    ...bundledSection(disk),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
