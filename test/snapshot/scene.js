import { anim, sandbox } from '../support/cli.js';
import { solidPng } from '../support/pictures.js';

const channel = (name, keys) => `<channel name="${name}">${keys.map((key) => `<keyframe ${key}/>`).join('')}</channel>`;

/** Every channel of `film` has its keyframes at these frames. */
export const KEYS = [0, 10, 20, 30, 40, 50, 59];

export const DEFAULTS = {
  seed: 42,
  harvest: 30,
  caption: 'Harvest',
  says: 'Hello',
  x: [60, 65, 70, 75, 80, 85, 90],
  arm: [0, 20, 40, 20, 0, 20, 40],
  head: [0, 5, 0, 5, 0, 5, 0],
  camera: [160, 161, 162, 163, 162, 161, 160],
};

/** Sixty small frames with one of everything, all of it in sight. It needs the image `art/sign.png`. */
export function film(edit = {}) {
  const { seed, harvest, caption, says, x, arm, head, camera } = { ...DEFAULTS, ...edit };
  const keyed = (name, values, write) =>
    channel(
      name,
      KEYS.map((frame, index) => `frame="${frame}" ${write(values[index])}`),
    );
  const body = `
    <tree name="Old Tree" seed="${seed}" x="230" y="170" scale="0.25" start="6" grow="12" harvest="${harvest}"/>
    <basket name="Basket" x="170" y="172" scale="0.3"/>
    <prop name="Sign" image="art/sign.png" x="20" y="60"/>
    <actor name="Harold" rig="harold" scale="0.25">
      <bubble name="Says" parent="Head Top" y="-115" size="10"/>
    </actor>
    <prop name="Mug" image="mug" scale="0.25" holder="harold: left hand"/>
    <title name="Caption" text="${caption}" y="20" size="14" start="40" end="50"/>
    ${keyed('Harold:position', x, (value) => `x="${value}" y="172"`)}
    ${keyed('Harold:Left Arm', arm, (value) => `angle="${value}deg"`)}
    ${keyed('Harold:Head Bottom', head, (value) => `angle="${value}deg"`)}
    ${keyed('camera:position', camera, (value) => `x="${value}" y="90"`)}
    ${channel('Harold:Says:text', ['frame="0" text=""', `frame="12" text="${says}"`, 'frame="28" text=""'])}`;
  return anim(body, { numframes: 60, width: 320, height: 180, background: '#cfe8ff' });
}

export const DRAWN = {
  draw: [10, 20, 30, 40, 50, 60, 70],
  progress: [20, 30, 40, 50, 60, 70, 80],
  blur: [10, 12, 10, 12, 10, 12, 10],
  stretch: [100, 110, 120, 110, 100, 110, 120],
  group: [40, 42, 44, 46, 48, 50, 52],
  hole: [40, 44, 48, 44, 40, 44, 48],
  camera: [80, 81, 82, 83, 82, 81, 80],
  stop: 128,
  shadow: 3,
  bend: 10,
  blend: 'multiply',
  transition: 'wipe',
  background: 200,
};

/** Two shots of shapes and effects. The second starts at frame 10, and both have a thing named Bar. */
export function shots(edit = {}) {
  const now = { ...DRAWN, ...edit };
  const plain = (value) => `value="${value}"`;
  const keyed = (name, field, write = (value) => `value="${value / 100}"`) =>
    channel(
      name,
      KEYS.map((frame, index) => `frame="${frame}" ${write(now[field][index])}`),
    );
  const body = `
    <shot name="One" length="14" background="rgb(${now.background}, 220, 255)"><rect name="Bar"/></shot>
    <shot name="Two" length="60" transition="${now.transition}" transition-length="4">
      <group name="Chart">
        <rect name="Bar" width="20" height="40" fill="linear-gradient(gold, rgb(${now.stop}, 0, 0))" mask="Hole"/>
        <ellipse name="Dot" x="20" width="20" height="20" fill="teal" blend-mode="${now.blend}"/>
      </group>
      <ellipse name="Hole" y="45" x="45" height="30"/>
      <path name="Way" d="M80 80Q100 ${now.bend} 150 40" stroke="navy" arrow="end"/>
      <prop name="Bee" image="sun" width="12" along="Way" drop-shadow="${now.shadow} 2 1 black"/>
      ${keyed('Way:draw', 'draw')}${keyed('Bee:progress', 'progress')}${keyed('Dot:blur', 'blur', plain)}
      ${keyed('Chart:scale-y', 'stretch')}${keyed('Hole:width', 'hole', plain)}
      ${keyed('Chart:position', 'group', (value) => `x="${value}" y="45"`)}
      ${keyed('camera:position', 'camera', (value) => `x="${value}" y="45"`)}
    </shot>`;
  return anim(body, { numframes: 70, width: 160, height: 90 });
}

export const SIGN = solidPng('#c08040');

/** A sun that crosses thirty frames: quick to check. */
export const dawn = (root = {}, more = '') =>
  anim(
    `<prop name="Sun" image="sun" width="30"/>${more}
     ${channel('Sun:position', ['frame="0" x="20" y="30"', 'frame="30" x="80" y="30"'])}`,
    { numframes: 30, ...root },
  );

/** A sandbox whose scenes have their baselines. */
export async function withBaselines(files = { 'dawn.anim': dawn() }, flags = '') {
  const box = sandbox(files);
  await box.ok(`snapshot . --update ${flags}`.trim());
  return box;
}

/** The exit code and the JSON of one run. */
export async function check(box, args = '.', options = {}) {
  const { code, stdout, stderr } = await box.run(`snapshot ${args} --json`, options);
  return { code, stderr, ...JSON.parse(stdout) };
}

/** Gives a scene in a folder of its own a copy of `dawn.anim`'s baseline, so that one run can try many cases. */
export function variant(box, folder, scene = dawn(), name = 'dawn') {
  box.write(`${folder}/${name}.anim`, scene);
  for (const file of box.list(`__snapshots__/${name}`)) {
    box.write(`${folder}/__snapshots__/${name}/${file}`, box.read(`__snapshots__/${name}/${file}`));
  }
  return `${folder}/__snapshots__/${name}`;
}

/** The results of a run, by the folders of their scenes. */
export const byFolder = ({ files }) =>
  Object.fromEntries(files.map((result) => [result.file.split(/[\\/]/)[0], result]));
