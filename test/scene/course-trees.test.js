import { expect, test } from 'vitest';
import { channel, codes, courseActor, courseFile, inkOf, open } from './scenes.js';

const NEVER = 1_000_000;
const actors = (...names) => names.map((name) => courseActor(name, [name])).join('');
const TWO = actors('Tree', 'Tree2', 'Basket');
const summary = ({ trees }) => trees.map(({ seed, start, harvests }) => [seed, start, ...harvests]);
const settings = (text) => Object.fromEntries(text.split(' ').map((pair) => pair.split('=')));
const play = (root, body = '') => open(courseFile(body, root ? settings(root) : {}));

/** Every way below stores these: seed, start and harvest. */
const BOTH = [
  [11, 100, 600],
  [22, 200, 600],
];

test.each([
  ['tree1seed=11 tree1start=100 tree1harvest=600 tree2seed=22 tree2start=200 tree2harvest=600', TWO],
  ['seed1=11 seed2=22 start1=100 start2=200 harvest=600', TWO],
  ['Seed=11 Seed2=22 StartFrame=100 StartFrame2=200 HarvestFrame=600', TWO],
  ['TreeSeed=11 TreeSeed2=22 TreeStart=100 TreeStart2=200 harvest=600', ''],
  ['tree0-seed=11 tree1-seed=22 tree0-start-time=100 tree1-start-time=200 harvest-time=600', actors('Tree1', 'Tree2')],
  ['TreeOneSeed=11 TreeTwoSeed=22 TreeOneStart=100.000000 TreeTwoStart=2E+02 harvestStart=600', ''],
  ['treeASeed=11 treeBSeed=22 treeAStart=100 treeBStart=200 pickFrame=600', actors('TreeA', 'TreeB')],
  ['treeaseed=11 treebseed=22 treeastart=100 treebstart=200 harvest=600', TWO],
  ['RightTreeSeed=22 LeftTreeSeed=11 left_begin=100 right_begin=200 harvest=600', actors('LeftTree', 'RightTree')],
  ['firstSeed=11 secondSeed=22 firstPlanted=100 secondPlanted=200 basketFrame=600', TWO],
  ['tree1=11 tree2=22 tree1frame=100 tree2frame=200 harvest=600', ''],
  ['trees=11 trees0=22 start1=100 start2=200 basket=600', actors('trees', 'trees0', 'basket')],
  [
    'oakSeed=11 elmSeed=22 oakStart=100 elmStart=200 harvest=600',
    courseActor('Oak', ['Tree']) + courseActor('Elm', ['Tree']),
  ],
  ['seed1=11 seed2=22 start1=100 start2=200 harvest=600', courseActor('Background', ['Tree One', 'Tree Two'])],
  [
    '',
    '<Trees><Tree1 Seed="11" StartFrame="100" HarvestFrame="600"/><Tree2 Seed="22" StartFrame="200" HarvestFrame="600"/></Trees>',
  ],
  ['', `${TWO}<tree seed="11" start="100"/><tree seed="22" start="200"/><basket harvest="600"/>`],
  ['', `${TWO}<tree id="1" seed="22" start="200"/><tree id="0" seed="11" start="100"/><harvest frame="600"/>`],
  ['harvest=600', '<tree><seed>11</seed><start>100</start></tree><tree><seed> 22 </seed><start>200</start></tree>'],
  ['harvest=600', `${TWO}<treeinfo seed1="11" seed2="22" start1="100" start2="200"/>`],
  ['', '<tree name="A" seed="11" start="100" harvest="600"/><tree name="B" seed="22" start="200" harvest="600"/>'],
  [
    'harvest=600',
    `${courseActor('T1', ['TreeAdapter'])}${courseActor('T2', ['TreeAdapter'])}<tree name="T1" seed="11" start="100"/><tree name="T2" seed="22" start="200"/>`,
  ],
  [
    'harvest=600',
    '<channel name="Tree:Tree" seed="11" start="100"/><channel name="Tree2:Tree2" seed="22" start="200"/>',
  ],
])('two trees are read from spelling %#: %s', async (root, body) => {
  const found = await play(root, body).at();
  expect(summary(found)).toEqual(BOTH);
  expect(new Set(found.trees.map(({ x }) => x)).size).toBe(2);
  expect(codes(found.warnings).filter((code) => code !== 'default-used')).toEqual([]);
});

test('a setting with no number is for every tree, and seed 0 is a seed', async () => {
  expect(summary(await play('seed=0 startTime=300 harvestTime=720', TWO).at())).toEqual(Array(2).fill([0, 300, 720]));
});

test('a negative frame means never, and a negative seed is taken as unsigned', async () => {
  expect(summary(await play('treeseed=-2 treestart=-1 treeharvest=-1').at())).toEqual([[2 ** 32 - 2, NEVER]]);
});

test('what only sounds like a setting is reported and ignored, but a damaged setting is an error', async () => {
  const found = await play('treeseed=5 growthRate=0.3 harvested=false harvestCount=7 treeScale=4 start=').at();
  expect(summary(found)).toEqual([[5, 0]]);
  expect(found.warnings.at(-1).message).toMatch(/^"growthRate", "harvested", "harvestCount", "treeScale", "start" /);
  expect(codes((await play('treeseed=12a').problems()).errors)).toEqual(['bad-value']);
});

test('a file that never says "tree" has none', async () => {
  expect(await play('seed=3 starttime=4', actors('Basket', 'Street')).at()).toMatchObject({ trees: [], baskets: [] });
});

test("a tree that is added to a film with none does not take the film's settings", async () => {
  const found = await play('seed=3 starttime=4', '<tree name="Mine" seed="9" x="500" y="500"/>').at();
  expect(summary(found)).toEqual([[9, 0]]);
});

test('an actor whose position is written twice is two trees', async () => {
  expect((await play('', actors('tree', 'tree')).at()).trees.map(({ name }) => name)).toEqual(['tree', 'tree 2']);
});

test("a tree stands at its actor's position, unless that is (0, 0) or shared with other things", async () => {
  const body = [
    courseActor('Tree1', ['Tree1'], { x: 150, y: 475 }),
    courseActor('Tree2', ['Tree2']),
    courseActor('Grove', ['Tree3', 'Tree4', 'Basket'], { x: 400, y: 20 }),
    channel('Grove:Tree4:position', { 0: { x: 30, y: 500 } }),
  ];
  const { trees } = await play('', body.join('')).at();
  expect(trees.map(({ x, y }) => `${x},${y}`)).toEqual(['150,475', '900,500', '200,500', '430,520']);
});

test('with no settings, trees ripen, keep their fruit, and a warning for each says what it got', async () => {
  const { trees, baskets, warnings } = await play('numframes=120', TWO).at(119);
  expect(trees.map(({ fruit }) => fruit > 0)).toEqual([true, true]);
  expect(baskets).toEqual([{ name: 'Basket', x: 600, y: 500, fruit: 0 }]);
  expect(codes(warnings)).toEqual(Array(3).fill('default-used'));
  expect(warnings[1].message).toMatch(/"Tree2".* start="12", x="900", y="500", no harvest; a --cast/);
});

test('however early the harvest, both trees bear fruit by then, and all of it goes to the basket', async () => {
  const movie = play('harvest=40', actors('Tree', 'Tree2'));
  const [before, after] = [await movie.at(39), await movie.at(40)];
  const crops = before.trees.map(({ fruit }) => fruit);
  expect(Math.min(...crops)).toBeGreaterThan(0);
  expect(after.trees.map(({ fruit }) => fruit)).toEqual([0, 0]);
  expect([before.baskets[0].fruit, after.baskets[0].fruit]).toEqual([0, crops[0] + crops[1]]);
});

test('trees with a basket each fill their own', async () => {
  const movie = play('tree2harvest=500 tree1harvest=-1 basket1x=100 basket2x=800', actors('Tree1', 'Tree2'));
  expect((await movie.at(500)).baskets.map(({ x, fruit }) => [x, fruit > 0])).toEqual([
    [100, false],
    [800, true],
  ]);
});

test('grown trees that the file does not place are wholly on the stage', async () => {
  const picture = await play('', actors('Tree1', 'Tree2', 'Tree3')).picture(899, { transparent: true, width: 275 });
  const { left, top, right, bottom, count } = inkOf(picture, (pixel) => pixel[3] > 128);
  expect(count).toBeGreaterThan(5000);
  expect(Math.min(left, top, 275 - right, 150 - bottom)).toBeGreaterThan(0);
});
