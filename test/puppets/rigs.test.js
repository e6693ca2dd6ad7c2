import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openProject } from '../../dist/assets/index.js';
import { snapshot } from '../../dist/index.js';
import { runs } from '../fuzz/inputs.js';
import { channel, courseActor, courseFile, open, scene } from '../scene/scenes.js';
import { anim, repo, sandbox } from '../support/cli.js';
import { distance, solidPng } from '../support/pictures.js';
import { figma, illustrator, inkscape, layer, svg } from './drawings.js';

const girl = readFileSync(repo('test/puppets/girl.svg'), 'utf8');
const template = readFileSync(repo('fixtures/puppet.svg'), 'utf8');

const puppet = (drawing, { inside = '', x = 0, y = 0, more = '' } = {}) =>
  scene(
    `<rig name="r" src="a.svg">${inside}</rig><actor name="A" rig="r" x="${x}" y="${y}"/>${more}`,
    { height: 400 },
    { 'a.svg': drawing },
  );
const whole = (drawing) =>
  scene('<prop image="a.svg" x="0" y="0" pivot-x="0" pivot-y="0"/>', { height: 400 }, { 'a.svg': drawing });
const layersOf = async (movie) => (await movie.thing('A')).layers;
const parentsIn = async (movie) => {
  const { film } = await openProject(movie.file);
  return Object.fromEntries(film.members[0].thing.joints.values().map(({ name, parent }) => [name, parent]));
};
const expectNear = (point, [x, y], slack = 2) =>
  expect(Math.hypot(point.x - x, point.y - y), JSON.stringify(point)).toBeLessThan(slack);
const square = (x, y, fill = 'red') => `<rect x="${x}" y="${y}" width="20" height="20" fill="${fill}"/>`;

describe.each(Object.entries({ inkscape, illustrator, figma }))('a figure as %s writes it', (_, drawing) => {
  test('has the standard skeleton, with its joints in the ends of its limbs', async () => {
    const movie = puppet(drawing, { x: 100, y: 196 });
    expect(await parentsIn(movie)).toMatchObject({
      Hips: undefined,
      Body: 'Hips',
      Head: 'Body',
      Mouth: 'Head',
      Hat: 'Head',
      'Left Hand': 'Left Elbow',
      'Left Elbow': 'Left Arm',
      'Left Arm': 'Body',
      'Right Foot': 'Right Leg',
      'Right Leg': 'Hips',
    });
    const { parts, warnings } = await movie.at();
    const joints = {
      Hips: [100, 140],
      Head: [100, 62],
      'Left Arm': [124, 70],
      'Right Arm': [76, 70],
      'Left Elbow': [124, 100],
      'Right Hand': [76, 128],
      'Left Leg': [112, 140],
      'Right Foot': [88, 196],
    };
    for (const [name, point] of Object.entries(joints)) expectNear(parts[`A:${name}`], point);
    expect(warnings).toEqual([]);
    expect((await layersOf(movie)).filter(({ swap }) => swap === 'D')).toMatchObject([{ part: 'Mouth' }]);
  });
});

test.each([
  ['Inkscape', inkscape, 100, 196],
  ['Illustrator', illustrator, 100, 196],
  ['Figma', figma, 100, 196],
  ['the girl', girl, 120, 352],
  ['the template', template, 107, 330],
])('at rest, the rig of %s is the picture of its file', async (_, drawing, x, y) => {
  const { x: hipsX, y: hipsY } = await puppet(drawing).part('A:Hips');
  const marked = (await layersOf(puppet(drawing))).find(({ part }) => part === 'Body').pivot;
  const origin =
    drawing === template ? { x: 107 - hipsX, y: 212 - hipsY } : { x: marked.x - hipsX, y: marked.y - hipsY };
  expectNear(origin, [x, y], 1.2);
  const rig = await puppet(drawing, { x: Math.round(origin.x), y: Math.round(origin.y) }).picture();
  const file = await whole(drawing.replace(/<circle id="pivot.*/g, '')).picture();
  // The rasterizer cuts a curve at the edge of a crop, which changes the antialiasing of a few pixels.
  expect(rig.data.filter((level, index) => Math.abs(level - file.data[index]) > 8).length).toBeLessThan(100);
  expect(distance(rig.data, file.data)).toBeLessThan(64);
});

test.each([0, 70, 90, 150])('an arm that is drawn %i degrees from hanging turns at its shoulder', async (degrees) => {
  const arm = `<path d="M130 90v60" stroke="red" stroke-width="14" stroke-linecap="round" transform="rotate(${-degrees} 130 90)"/>`;
  const drawing = svg(
    layer('Body', '<rect x="70" y="80" width="62" height="100"/>') +
      layer('Head', square(90, 64)) +
      layer('Left Arm', arm),
  );
  const { parts } = await puppet(drawing, { x: 101, y: 180 }).at();
  const angle = (degrees * Math.PI) / 180;
  expectNear(parts['A:Left Arm'], [130, 90]);
  expectNear(parts['A:Left Hand'], [130 + 60 * Math.sin(angle), 90 + 60 * Math.cos(angle)]);
});

test('a marker is the pivot, and is not drawn', async () => {
  const marker = (name, x) => `<circle inkscape:label="${name}" cx="${x}" cy="30" r="6" fill="blue"/>`;
  const movie = puppet(
    svg(
      layer('Body', square(20, 40)) +
        layer('Head', square(20, 20) + marker('pivot', 26)) +
        layer('arm L', square(40, 40)) +
        marker('arm L pivot', 70),
    ),
    { x: 30, y: 60 },
  );
  expect(await movie.at()).toMatchObject({ parts: { 'A:Head': { x: 26, y: 30 }, 'A:Left Arm': { x: 70, y: 30 } } });
  const picture = await movie.picture();
  expect([picture.at(26, 30), picture.at(70, 30)]).toEqual([[255, 0, 0, 255], picture.at(300, 300)]);
});

test('the girl and the template have their swaps', async () => {
  const swapsOf = async (drawing) =>
    (await layersOf(puppet(drawing))).flatMap(({ part, swap }) => (swap ? `${part} ${swap}` : []));
  expect(await swapsOf(girl)).toEqual(['Left Hand point', 'Eyes shut', 'Mouth A', 'Mouth E', 'Mouth D']);
  expect(await swapsOf(template)).toEqual(
    expect.arrayContaining([...[...'ABCDEFGHX'].map((mouth) => `Mouth ${mouth}`), 'Left Eye shut', 'Right Hand grip']),
  );
});

test('in a group named for the mouth, a letter is enough', async () => {
  const mouths = [...'XABCDEFGH'].map((name, index) => layer(name, square(index, 0), index ? 'display="none"' : ''));
  const layers = await layersOf(puppet(svg(layer('Mouth', mouths.join('')))));
  expect(layers.flatMap(({ swap }) => swap ?? []).join('')).toBe('XABCDEFGH');
});

test('a snapshot blames only the part whose layer has changed', async () => {
  const movie = puppet(girl, { x: 120, y: 352 });
  await snapshot(movie.file, { update: true, scale: 0.2 });
  movie.box.write('a.svg', girl.replace('#3d5a98', 'red'));
  const { stdout } = await movie.box.run('snapshot movie.anim --no-report');
  expect(stdout.match(/A:[\w ]+/g)).toEqual(['A:Right Leg']);
});

test('of mouths and eyes that are all visible, the neutral ones show, and a pupil is part of its eye', async () => {
  const face = ['Head', 'Mouth O', 'Mouth rest', 'Eyes closed', 'Left Eye', 'Right Eye', 'Left Pupil'];
  const { images } = await puppet(svg(face.map((name, index) => layer(name, square(index * 20, 0))).join(''))).thing(
    'A',
  );
  expect(
    Object.entries(images)
      .map(([part, image]) => `${part} ${image.replace(/.*#/, '')}`)
      .sort(),
  ).toEqual(['Head Head', 'Left Eye [5,7]', 'Mouth Mouth rest', 'Right Eye Right Eye']);
});

test('what lies across both legs hangs from neither, and a shadow from nothing', async () => {
  const drawing = svg(
    layer('Shadow', '<rect y="78" width="60" height="8"/>') +
      layer('Body', square(20, 40)) +
      layer('Left Leg', square(30, 60)) +
      layer('Right Leg', square(10, 60)) +
      layer('Apron', square(21, 57)) +
      layer('Sock', square(40, 62)),
  );
  expect(await parentsIn(puppet(drawing))).toMatchObject({ Apron: 'Body', Sock: 'Left Leg', Shadow: undefined });
});

test('typed parts correct the guesses, and add to them', async () => {
  const drawing = svg(
    layer('Body', square(20, 40)) +
      layer('Claw', square(38, 40)) +
      layer('Cape', square(45, 40)) +
      layer('Lit', square(0, 0), 'display="none"'),
  );
  const inside = `<part name="Left Arm" layer="Claw" pivot-x="41" pivot-y="43" rotation="1"/><part name="Cape" parent="Body"/>
    <part name="Mouth"><swap name="D" layer="Lit"/></part><part name="Badge" parent="Body" x="5"/>`;
  const movie = puppet(drawing, { inside, x: 30, y: 60 });
  expect(await parentsIn(movie)).toMatchObject({ 'Left Hand': 'Left Arm', Cape: 'Body', Badge: 'Body' });
  expect(await movie.at()).toMatchObject({ parts: { 'A:Left Arm': { x: 41, y: 43, angle: 1 } }, warnings: [] });
  expect(await layersOf(movie)).toContainEqual({ layer: 'Lit', part: 'Mouth', swap: 'D' });
});

test.each([
  [girl, '<part name="Head" layer="Haed"/>', /no layer named "Haed".*"Head"/],
  [girl, '<part name="Body" parent="Head"/>', /cannot hang from itself/],
  [girl, '<part name="Head" pivot-x="left"/>', /"pivot-x" of <part>/],
  [svg(''), '', /draws nothing/],
  [solidPng('red'), '', /only an SVG file of your own has layers/],
  [svg(layer('Hat', square(0, 0)).repeat(501)), '', /limit of 500/],
  [
    svg(
      `<g id="g0">${square(0, 0)}</g>${Array.from({ length: 30 }, (_, n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(2)}</g>`).join('')}`,
    ),
    '',
    /limit of 50,000/,
  ],
])('a bad rig is an error at its line (%#)', async (drawing, inside, message) => {
  expect((await puppet(drawing, { inside }).problems()).errors).toMatchObject([
    { line: 2, message: expect.stringMatching(message) },
  ]);
});

test('a drawing with no names is one piece, with a warning', async () => {
  expect(await puppet(svg(square(0, 0) + square(10, 10))).at()).toMatchObject({ warnings: [{ code: 'unknown-part' }] });
});

test('a rig works from an include in another folder, in a shot, and in a cast', async () => {
  const files = {
    'art/girl.svg': girl,
    'art/rigs.anim': anim('<rig name="g" src="girl.svg"/>'),
    'art/cast.anim': anim('<rig name="g" src="girl.svg"/><actor name="A" rig="g"/>'),
  };
  const shots = scene('<include src="art/rigs.anim"/><shot length="100"><actor name="A" rig="g"/></shot>', {}, files);
  const cast = scene('<actor name="A" rig="harold"/>', {}, files);
  for (const { images } of [await shots.thing('A'), await cast.thing('A', 0, { cast: cast.box.path('art/cast.anim') })])
    expect(images.Head).toMatch(/art.girl\.svg#Head$/);
});

test("a course file's channels move the parts of a puppet that a cast gives it", async () => {
  const body = courseActor('Ann', ['Head']) + channel('Ann:Left Elbow', { 0: { angle: 1 } });
  const cast = anim('<rig name="g" src="girl.svg"/><actor name="Ann" rig="g"/>');
  const movie = open(courseFile(body), { 'girl.svg': girl, 'cast.anim': cast });
  const { parts, warnings } = await movie.at(0, { cast: movie.box.path('cast.anim') });
  expect(Math.abs(parts['Ann:Left Elbow'].angle)).toBe(1);
  expect(warnings.filter(({ code }) => code === 'unknown-part')).toEqual([]);
});

test('whatever layers are named and however they nest, the rig is the picture of its file', async () => {
  const word = fc.constantFrom(
    ...'Left right arm Leg legs hand Foot eye Eyes mouth Body head hips lower thigh hat text y:z #1 [2] / .. é shadow 2'.split(
      ' ',
    ),
  );
  const name = fc.array(word, { maxLength: 3 }).map((words) => words.join(' '));
  const { node } = fc.letrec((tie) => ({
    node: fc.tuple(
      name,
      fc.array(fc.oneof({ maxDepth: 3 }, fc.constant(undefined), tie('node')), { minLength: 1, maxLength: 3 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(fc.array(node, { minLength: 1, maxLength: 6 }), async (nodes) => {
      let count = 0;
      const shape = () =>
        `<rect x="${(count % 16) * 7}" y="${(count++ >> 4) * 7}" width="20" height="20" fill="hsl(${count * 67} 80% 50%)"/>`;
      const write = (one) => (one ? layer(one[0], one[1].map(write).join('')) : shape());
      const drawing = svg(
        layer('Torso', square(180, 180), '') +
          nodes.map(write).join('') +
          '<g id="Torso_pivot"><circle cx="9" cy="9" r="1" fill="none"/></g>',
      );
      const { x, y } = await puppet(drawing).part('A:Body');
      const [rig, file] = [await puppet(drawing, { x: 9 - x, y: 9 - y }).picture(), await whole(drawing).picture()];
      expect(distance(rig.data, file.data)).toBe(0);
    }),
    runs(12),
  );
});

describe('one layer as an image', () => {
  const drawing = svg(
    `<style>.a{fill:lime}</style><g transform="translate(50 0) scale(2)" class="a">${layer('One', layer('Dot', '<rect x="5" y="10" width="10" height="5"/>'))}${layer('Two', layer('Dot', '<rect x="15" y="20" width="5" height="5"/>'), 'display="none"')}</g>`,
  );
  const prop = (image) => `<prop name="P" image="${image}" x="0" y="0" pivot-x="0" pivot-y="0"/>`;
  const isLime = (picture, points) => points.map(([x, y]) => picture.at(x, y).join() === '0,255,0,255');

  test('is cropped, keeps its styles and transforms, and keeps its place when it follows another', async () => {
    const movie = scene(prop('a.svg#One') + channel('P:image', { 5: 'a.svg#Two/Dot' }), {}, { 'a.svg': drawing });
    expect(
      isLime(await movie.picture(), [
        [0, 0],
        [19, 9],
        [20, 9],
        [19, 10],
      ]),
    ).toEqual([true, true, false, false]);
    expect(
      isLime(await movie.picture(5), [
        [0, 0],
        [20, 20],
        [29, 29],
      ]),
    ).toEqual([false, true, true]);
  });

  test('gives way to a file of that name', async () => {
    const picture = await scene(prop('a.svg#One'), {}, { 'a.svg': drawing, 'a.svg#One': solidPng('blue') }).picture();
    expect(picture.at(2, 2)).toEqual([0, 0, 255, 255]);
  });
});

test('new --puppet writes a figure that a video can be made of, and never overwrites', async () => {
  const box = sandbox({ 'a.anim': anim('<rig name="m" src="m.svg"/><actor rig="m"/>') });
  await box.ok('new --puppet m.svg');
  expect((await box.ok('inspect a.anim')).stdout).toContain(
    'layer "Left Shin" is Left Knee, on Left Leg, pivot marked at 120, 263',
  );
  await box.ok('render a.anim --strict -o a.mp4');
  expect(await box.run('new --puppet m.svg')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
});
