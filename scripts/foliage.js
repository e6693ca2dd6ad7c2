// Draws the leaves in images/ that are dyed at run time, from the tables in src/treelib/leaves. Run it after a build.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BLADE_SIDE } from '../dist/treelib/leaves/leaf-art.js';
import { DYE, PLAIN_SHADE } from '../dist/treelib/leaves/palette.js';
import { STOCK } from '../dist/treelib/species.js';
import { repo } from './paths.js';

/** Each leaf points up from its centre: its outline, the half that catches the light, and its veins. */
const BLADES = {
  apple: ['M0 9C-8 7-8.5-4 .8-11.5C7-4 8 7 0 9Z', 'M0 9C-8 7-8.5-4 .8-11.5Q-1.2-1 0 9Z', 'M0 8Q-.9 0 .2-7'],
  orange: ['M0 11C-6.5 7-7-4 1.2-13.5C6-4 6.5 7 0 11Z', 'M0 11C-6.5 7-7-4 1.2-13.5Q-1-1 0 11Z', 'M0 10Q-.9 0 .5-9'],
  grape: [
    'M0 7C-2 13-10 12-11 6L-8.5 3.5C-12 2-13.5-2-13-6Q-9-6.5-5.5-4C-6-8-3.5-12 0-14C3.5-12 6-8 5.5-4Q9-6.5 13-6C13.5-2 12 2 8.5 3.5L11 6C10 12 2 13 0 7Z',
    'M0 7C-2 13-10 12-11 6L-8.5 3.5C-12 2-13.5-2-13-6Q-9-6.5-5.5-4C-6-8-3.5-12 0-14Z',
    'M0 7V-9M0 6L-9-3M0 6L9-3',
  ],
  maple: [
    'M0 8L-8.5 10L-7 7L-13.5 2L-11.3.6L-13.5-6.5L-8.6-5.3L-8-8L-3.6-3L-5.2-10.5L-2.6-9.4L0-14.5L2.6-9.4L5.2-10.5L3.6-3L8-8L8.6-5.3L13.5-6.5L11.3.6L13.5 2L7 7L8.5 10L.5 8V13H-.5V8Z',
    'M0 8L-8.5 10L-7 7L-13.5 2L-11.3.6L-13.5-6.5L-8.6-5.3L-8-8L-3.6-3L-5.2-10.5L-2.6-9.4L0-14.5Z',
    'M0 8V-10M0 6.5L-10-3M0 6.5L10-3',
  ],
  birch: [
    'M0 5C-5.4 5-5.6.8-2.7-2.6Q-1.1-4.5 0-7Q1.1-4.5 2.7-2.6C5.6.8 5.4 5 0 5Z',
    'M0 5C-5.4 5-5.6.8-2.7-2.6Q-1.1-4.5 0-7Z',
    'M0 4V-4',
  ],
  cherry: [
    'M0 11C-8 8-7.5-3-2-8.5Q0-10.5 1-14Q1.5-10.5 3-8C7.5-2 7 8 0 11Z',
    'M0 11C-8 8-7.5-3-2-8.5Q0-10.5 1-14Q-1-2 0 11Z',
    'M0 10Q-.8 0 .3-9',
  ],
  willow: ['M0 13C-5 6-4.5-5 1-14.5C3.5-5 4.5 6 0 13Z', 'M0 13C-5 6-4.5-5 1-14.5Q-1-1 0 13Z', 'M0 12Q-.8 0 .2-8'],
  pine: [
    'M0 14L-13.5-2L-6.5 2.5L-11.5-8.5L-4.5-.5L-6.5-13L-1.6-2.5L0-15L1.6-2.5L6.5-13L4.5-.5L11.5-8.5L6.5 2.5L13.5-2Z',
    'M0 14L-11.5-8.5L-2.5 5L-6.5-13L-.6 4L0-15L1 5L6.5-13L1.8 7Z',
    'M0 13L-10 0M0 13L8.5-4',
  ],
};
/** What the rim, the lit half and the veins add to a leaf's red, green and blue. */
const [RIM, LIT, VEINS] = [
  [-120, -110, -30],
  [28, 30, 8],
  [52, 56, 20],
];
/** The greens of a single leaf in its own colours, for the species that have no older picture of one. */
const GREENS = { base: [106, 169, 78], species: ['maple', 'birch', 'cherry', 'willow', 'pine'] };

const short = (value) => Number(value.toFixed(2));
const colorOf = (...parts) =>
  `#${[0, 1, 2]
    .map((channel) =>
      Math.max(
        0,
        Math.min(
          255,
          parts.reduce((sum, part) => sum + part[channel], 0),
        ),
      ),
    )
    .map((level) => level.toString(16).padStart(2, '0'))
    .join('')}`;
const svg = ({ width, height, pivotX, pivotY }, lines) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-pivotX} ${-pivotY} ${width} ${height}">\n${lines.map((line) => `  ${line}\n`).join('')}</svg>\n`;

function blade(name, ...color) {
  const [outline, lit, veins] = BLADES[name];
  return [
    `<path d="${outline}" transform="translate(.4 -.6) scale(1.07)" fill="${colorOf(...color, RIM)}"/>`,
    `<path d="${outline}" fill="${colorOf(...color)}"/>`,
    `<path d="${lit}" fill="${colorOf(...color, LIT)}"/>`,
    `<path d="${veins}" fill="none" stroke="${colorOf(...color, VEINS)}" stroke-width=".55" stroke-linecap="round"/>`,
  ].join('');
}

const stalk = (length) => `<path d="M-.8 0L-.4 ${-length}H.4L.8 0Z" fill="${colorOf(DYE.base, DYE.shades[0])}"/>`;

function cluster(name, layout) {
  const shades = [...new Set(layout.leaves.map(({ shade }) => shade))];
  return svg(layout, [
    `<defs>${shades.map((shade) => `<g id="s${shade}">${blade(name, DYE.base, DYE.shades[shade])}</g>`).join('')}</defs>`,
    ...(layout.stalk ? [stalk(layout.stalk)] : []),
    ...layout.leaves.map(({ x, y, heading, size, shade }) => {
      const transform = `translate(${short(x)} ${short(y)}) rotate(${short((heading * 180) / Math.PI)}) scale(${short(size)})`;
      return `<use href="#s${shade}" transform="${transform}"/>`;
    }),
  ]);
}

/** A leaf on its stalk, as large as fits the sprite. */
function greenLeaf(name, sprite) {
  const scale = short(sprite.height / 32);
  const leaf = blade(name, GREENS.base).replace(/^<path[^>]*>/, '');
  return svg(sprite, [
    `<path d="M0 0V-9" stroke="#6f7a35" stroke-width="1.2"/>`,
    `<g transform="scale(${scale}) translate(0 -17)">${leaf}</g>`,
  ]);
}

/** The text of each image, by its name. */
export function foliage() {
  const middle = BLADE_SIDE / 2;
  const square = { width: BLADE_SIDE, height: BLADE_SIDE, pivotX: middle, pivotY: middle };
  const images = Object.keys(BLADES).flatMap((name) => {
    const { tuft, sprig, fringe, leaf } = STOCK[name].leaves.spec;
    return [
      [`blade-${name}`, svg(square, [blade(name, DYE.base, DYE.shades[PLAIN_SHADE])])],
      [`tuft-${name}`, cluster(name, tuft)],
      [`sprig-${name}`, cluster(name, sprig)],
      ...(fringe ? [[`fringe-${name}`, cluster(name, fringe)]] : []),
      ...(GREENS.species.includes(name) ? [[leaf.image, greenLeaf(name, leaf)]] : []),
    ];
  });
  const plainStalk = stalk(40).replace(/#\w+/, colorOf(DYE.base));
  return Object.fromEntries([...images, ['stalk', svg({ width: 6, height: 40, pivotX: 3, pivotY: 40 }, [plainStalk])]]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, text] of Object.entries(foliage())) writeFileSync(repo(`images/${name}.svg`), text);
}
