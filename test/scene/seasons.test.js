import { describe, expect, test } from 'vitest';
import { tree as drawTree, snapshot } from '../../dist/index.js';
import { anim, sandbox } from '../support/cli.js';
import { readPicture } from '../support/pictures.js';
import { block, channel, codes, inkOf, samePixels, scene } from './scenes.js';

const tree = (attributes = '') => `<tree start="-300" scale="0.4" ${attributes}/>`;
const seasonsOf = async (movie, frame) => (await movie.at(frame)).trees.map(({ season }) => season);

describe('seasons', () => {
  test("go forwards through the year, equal keyframes hold, and a tree's own beats the stage's", async () => {
    const movie = scene(
      tree() +
        tree('season="Spring"') +
        tree('name="Own"') +
        channel('season', { 10: 'autumn', 20: 'autumn', 50: 'summer' }) +
        channel('Own:season', { 0: 'winter', 60: 1 }),
    );
    expect(await Promise.all([0, 15, 30, 40, 50].map((frame) => seasonsOf(movie, frame)))).toEqual([
      ['autumn', 'spring', 'winter'],
      ['autumn', 'spring', 'spring'],
      ['winter', 'spring', 'spring'],
      ['spring', 'spring', 'spring'],
      ['summer', 'spring', 'summer'],
    ]);
  });

  test("a shot with none of its own has the film's, and the film's species", async () => {
    const shot = (body) => `<shot length="20">${tree('species="plum"')}${body}</shot>`;
    const film = `<species name="plum"/>${channel('season', { 0: 'summer', 40: 'winter' })}`;
    const movie = scene(film + shot(channel('season', { 0: 'spring' })) + shot(''));
    expect([await seasonsOf(movie, 10), await seasonsOf(movie, 20)]).toEqual([['spring'], ['autumn']]);
  });

  test('a thing named season keeps its channels', async () => {
    const movie = scene(
      `${tree()}<prop name="Season" image="mug"/>${channel('season:position', { 0: { x: 7, y: 8 } })}`,
    );
    expect(await movie.thing('Season')).toMatchObject({ x: 7, y: 8 });
    expect(await movie.at()).toMatchObject({ warnings: [], trees: [{ season: 'summer' }] });
  });

  test('each year has a crop to harvest, and looks as the first did', async () => {
    const years = channel('season', {
      0: 'summer',
      10: 'summer',
      20: 'winter',
      30: 'summer',
      40: 'winter',
      50: 'summer',
    });
    const picked = scene(`${tree('harvest="5 30 40"')}<basket/>${years}`);
    const [{ fruit }] = (await picked.at(0)).trees;
    const later = await picked.at(50);
    expect([later.baskets[0].fruit, later.trees[0].fruit]).toEqual([2 * fruit, fruit]);
    const plain = scene(tree() + years);
    expect(samePixels(await plain.picture(50), await plain.picture(0))).toBe(true);
  });

  test('a changed season is blamed', async () => {
    const text = (season) => anim(tree() + channel('season', { 0: season }), { numframes: 2, width: 200, height: 200 });
    const box = sandbox({ 'a.anim': text('summer') });
    await snapshot([box.path('a.anim')], { update: true });
    box.write('a.anim', text('winter'));
    const { files } = await snapshot([box.path('a.anim')], { report: false });
    expect(files[0].changes.map(({ name }) => name)).toContain('season');
  });
});

test.each([
  ['<species name="a" axiom="F">\n<rule for="F" to="F[+F"/></species>', 'bad-value', 3, 'a "[" at character 2'],
  ['<species name="a" axiom="F">\n\n<rule for="F" to="F]["/></species>', 'bad-value', 4, 'a "]" at character 2'],
  [
    '<species name="a" axiom="F"\ngenerations="40"><rule for="F" to="F[+F]F[-F]F"/></species>',
    'limit',
    3,
    'to 6 or fewer',
  ],
  ['<species name="a" axiom="F">\n<rule for="F" to="F&amp;F"/></species>', 'bad-value', 3, 'has "&"'],
  ['<species name="a" axiom="F">\n<rule for="FF" to="F"/></species>', 'bad-value', 3, 'one letter'],
  [
    '<species name="a" axiom="F"><rule for="F" to="F" chance=".7"/>\n<rule for="F" to="" chance=".7"/></species>',
    'bad-value',
    3,
    'more than 1',
  ],
  ['<species name="a"><rule for="F" to="FF"/></species>', 'missing-attribute', 2, 'needs an "axiom"'],
  ['<species name="a" fruit="plum.svg"/>', 'bad-image', 2, 'plum.svg'],
  ['<species name="a" angle="1"/>', 'no-effect', 2, 'has no "axiom"'],
  ['<species name="a" axiom="F" spread="1"/>', 'no-effect', 2, 'grows by its grammar'],
  [`<species name="a"/>${tree('season="winter" harvest="5"')}`, 'no-effect', 2, 'which is in winter'],
  [`<species name="a" crop="0"/>${tree('species="a" harvest="5"')}`, 'no-effect', 2, 'bears no fruit'],
])('%s is reported at its line', async (body, code, line, words) => {
  const { errors, warnings } = await scene(body + tree('species="a"')).problems();
  expect([...errors, ...warnings]).toMatchObject([{ code, line, message: expect.stringContaining(words) }]);
});

describe('a loop', () => {
  const wind = channel('wind', { 0: 0.7 });

  test('repeats its gusts, which a plain movie does not', async () => {
    for (const loop of [true, false]) {
      const movie = scene(tree() + wind, { numframes: 45, loop });
      const [first, next] = [await movie.picture(0), await movie.picture(45)];
      expect(samePixels(first, next)).toBe(loop);
      expect((await movie.problems()).warnings).toEqual([]);
    }
  });

  test('may hold a full turn, or a whole year', async () => {
    const turning = `<prop name="Mug" image="mug"/>${channel('Mug:rotation', { 0: { angle: 0 }, 100: { angle: '360deg' } })}`;
    const year = channel('season', { 0: 2.3, 50: 'spring', 100: 2.3 });
    expect((await scene(tree() + wind + turning + year, { loop: true }).problems()).warnings).toEqual([]);
  });

  test('warns of whatever else differs between its ends', async () => {
    const moving = `<prop name="Mug" image="mug"/>${channel('Mug:position', { 0: { x: 0, y: 0 }, 99: { x: 5, y: 0 } })}`;
    const { warnings } = await scene(`${tree()}<tree name="Sapling" start="-50"/>${moving}`, { loop: true }).problems();
    expect(codes(warnings)).toEqual(['broken-loop']);
    expect(warnings[0].message).toContain('"Sapling", "Mug" are not the same at frame 100');
  });
});

describe('appleseed tree', () => {
  test('draws a species from a file, with its images', async () => {
    const species = '<species name="Box &amp; Co" fruit="art/box.svg" leaf-color="navy"/><species name="other"/>';
    const box = sandbox({ 'my/trees.anim': anim(species), 'my/art/box.svg': block('red') });
    const command = ['tree', '--transparent', '--width', '320', '-o', 'a.png', '--json', '--species'];
    const { stdout } = await box.ok([...command, 'my/trees.anim#box & co']);
    expect(JSON.parse(stdout)).toMatchObject({ species: 'Box & Co', season: 'summer' });
    expect(inkOf(await readPicture(box.path('a.png'))).count).toBeGreaterThan(1000);
    await expect(drawTree({ species: `${box.path('my/trees.anim')}#othr` })).rejects.toThrow('did you mean "other"?');
  });

  test('--loop holds the age, and gives just the frames of the loop', async () => {
    const box = sandbox();
    const options = { species: 'birch', season: 'autumn', frame: 120, wind: 0.5 };
    const [held] = (await drawTree({ ...options, loop: '0.2s', width: 160, jobs: 1, output: `${box.path('loop')}/` }))
      .trees;
    const [grown] = (await drawTree(options)).trees;
    expect(held).toMatchObject({ season: 'autumn', limbs: grown.limbs, leaves: grown.leaves });
    expect(box.list('loop')).toHaveLength(6);
  });
});

test('an actor looks at a sapling that max-age keeps small as at a young tree, and not at a grown one', async () => {
  const headAngle = async (tree) => {
    const body = `<tree name="Tree" x="500" y="600" ${tree}/><actor name="Mia" rig="person" x="300" y="600"/>
      <script><look actor="Mia" at="Tree" length="2s"/></script>`;
    const { parts } = await scene(body, { width: 800, height: 640, numframes: 60 }).at(40);
    return parts['Mia:Head'].angle;
  };
  const [young, kept, grown] = await Promise.all(
    ['start="-60" grow="300000" max-age="300000"', 'start="-300" max-age="1"', 'start="-300"'].map(headAngle),
  );
  expect(kept).toBeCloseTo(young, 3);
  expect(grown).toBeGreaterThan(kept + 0.1);
});
