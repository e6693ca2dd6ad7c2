// What released programs depend on. Names may be added here, but none may be changed or taken away.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as appleseed from '../dist/index.js';
import { WARNINGS } from '../dist/schema/index.js';
import * as treelib from '../dist/treelib/index.js';
import { anim, repo, sandbox } from './support/cli.js';

const REPORTING = 'json quiet debug help version';
const CACHE = 'cache-dir no-cache';
const READING = `images cast root stage set strict allow ${CACHE} ${REPORTING}`;
const PICTURES = 'output width height scale transparent contact atlas fps quality encoder jobs';

const FLAGS = {
  render: `frame frames data shard shot ${PICTURES} ${READING}`,
  tree: `seed seeds species season loop images frame wind harvest ${PICTURES} ${CACHE} ${REPORTING}`,
  person: `output seed seeds age build mood scale transparent ${REPORTING}`,
  new: `from puppet ${READING}`,
  check: READING,
  inspect: `frame ${READING}`,
  join: `output ${REPORTING}`,
  snapshot: `update dir frames scale threshold max-diff-pixels report no-report junit ${READING}`,
  studio: `port no-open ${READING}`,
};

const sorted = (names) => names.split(/\s+/).sort();
const keysOf = (object) => Object.keys(object).sort();

test.each(Object.entries(FLAGS))('the flags of %s', async (command, flags) => {
  const { stdout } = await sandbox().ok([command, '--help']);
  expect([...stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm)].map(([, flag]) => flag).sort()).toEqual(sorted(flags));
});

test('the entry points and their exports', () => {
  expect(keysOf(JSON.parse(readFileSync(repo('package.json'))).exports)).toEqual([
    '.',
    './package.json',
    './treelib',
    './vitest',
  ]);
  expect(keysOf(appleseed)).toEqual(
    sorted(
      'InputError MachineError SceneFile check inspect join newScene person render renderFrame snapshot studio tree version',
    ),
  );
  expect(Object.getOwnPropertyNames(appleseed.SceneFile.prototype).sort()).toEqual(
    sorted(
      'constructor path bytes warnings movie things channels setMovie set add remove setKeyframes moveKeyframes removeKeyframes save',
    ),
  );
});

test('the fields of JSON results', async () => {
  const box = sandbox({ 'a.anim': anim('<odd/>') });
  const written = await box.json('render a.anim -o a.mp4');
  expect(keysOf(written)).toEqual(sorted('output format width height fps frames cachedFrames encoder warnings'));
  expect(keysOf(written.warnings[0])).toEqual(sorted('code file line column message'));
  expect(keysOf(await box.json('tree'))).toEqual(
    sorted('name seed species season start harvests x y limbs leaves fruit'),
  );
  expect(keysOf(await box.json('new b.anim'))).toEqual(['output', 'warnings']);
  expect(await box.json('check b.anim')).toEqual({
    ok: true,
    files: [{ file: 'b.anim', errors: [], warnings: [], notices: [] }],
  });
  expect(keysOf(await box.json('inspect a.anim'))).toEqual(
    sorted(
      'width height frames fps frame keyframeLocations wind camera shots steps things parts trees baskets attractions audio params warnings',
    ),
  );
  const snapshots = await box.json('snapshot a.anim --update');
  expect(keysOf(snapshots)).toEqual(sorted('ok files obsolete errors'));
  expect(keysOf(snapshots.files[0])).toEqual(
    sorted(
      'file baseline status frames settings changes pictures picturesOnly messages notices updated errors warnings',
    ),
  );
});

test.each([
  [
    'index',
    `Attributes BatchOptions BatchResult CheckOptions CheckResult Child Elements Frame InspectOptions Inspection JoinOptions
    MovieAttributes NewSceneOptions NewSceneResult OutputOptions ParamValues PersonOptions PersonResult PersonState Problem
    Progress RenderFrameOptions RenderOptions RenderResult RowResult SceneFileOptions SceneOptions SceneSnapshot
    SnapshotOptions SnapshotResult Studio StudioOptions TreeOptions TreeResult TreeState UnsavedOptions WarningCode WorkOptions`,
    appleseed,
  ],
  ['treelib/index', 'BasketOptions SpeciesOptions TreeMoment TreeOptions', treelib],
])('the types that %s exports', (entry, types, values) => {
  const lists = readFileSync(repo(`dist/${entry}.d.ts`), 'utf8').match(/(?<=\{)[^}]*/g);
  const names = lists.join().match(/\b(?!type\b)\w+/g);
  expect(names.filter((name) => !(name in values)).sort()).toEqual(sorted(types));
});

test("the members of treelib's classes", () => {
  const membersOf = (object) => [
    ...Object.keys(object),
    ...Object.getOwnPropertyNames(Object.getPrototypeOf(object)).filter((name) => name !== 'constructor'),
  ];
  const factory = new treelib.TreeFactory();
  const tree = factory.createTree();
  expect(keysOf(treelib.TreeFactory)).toEqual(sorted('species defaultSeed'));
  expect(membersOf(factory).sort()).toEqual(sorted('createTree createBasket'));
  expect(membersOf(tree).sort()).toEqual(sorted('species seed bounds draw count fruit harvest pick'));
  expect(membersOf(tree.fruit({ age: 300 })[0]).sort()).toEqual(sorted('id x y angle radius ripeness draw'));
  expect(membersOf(factory.createBasket()).sort()).toEqual(sorted('handle bounds count add empty placeOf draw'));
});

test('the codes that --allow takes', () => {
  expect(keysOf(WARNINGS)).toEqual(
    sorted(`unknown-element unknown-attribute unknown-channel unknown-part unknown-param repeated-channel repeated-keyframe
      missing-glyph unspoken text-overflow bad-encoding system-font linked-image no-effect broken-loop out-of-reach not-drawn
      default-used off-stage unused-image unused-column odd-size gif-rate stale-frames no-cache other-scheme`),
  );
});

test('the fields of a person, which are attributes that an actor takes', async () => {
  const person = await sandbox().json('person --seed 7');
  expect(keysOf(person)).toEqual(sorted('seed age build skin hair beard top pattern bottom hat shoes glasses'));
  expect(await appleseed.person({ seeds: [7] })).toEqual({ people: [person] });
  expect(appleseed.SceneFile.create().add('actor', { rig: 'person', ...person }).warnings).toEqual([]);
});

const STILL = 'output format width height fps frames cachedFrames warnings';
const IN_A_SHOT = anim(
  `<shot name="One">
    <group name="Cast"><actor name="Mia" rig="person" scale="0.1" x="48" y="60"/></group>
    <prop name="Mug" image="mug" holder="Mia:Left Hand"/>
    <audio src="tune" duck="0.5"/>
    <script><say actor="Mia">Hello.</say></script>
  </shot>`,
);

test('the fields of rows, sheets and subtitles', async () => {
  const box = sandbox({
    'shot.anim': IN_A_SHOT,
    'card.anim': anim('<param name="size" default="9"/><rect width="{size}" height="9"/>'),
    'rows.csv': 'size\n20\n',
  });
  const render = (scene, output, options) =>
    appleseed.render(box.path(scene), { output: box.path(output), cacheDir: box.cache, jobs: 1, ...options });

  const batch = await render('card.anim', '{size}.png', { data: box.path('rows.csv') });
  expect(keysOf(batch)).toEqual(sorted('rows warnings'));
  expect(keysOf(batch.rows[0])).toEqual(sorted(`${STILL} row line status`));
  expect(batch.rows[0]).toMatchObject({ row: 1, line: 2, status: 'written' });

  const sheet = await render('shot.anim', 'look.png', { contact: 2 });
  expect(keysOf(sheet)).toEqual(sorted(`${STILL} contact`));
  expect(sheet.contact[0]).toEqual({ frame: 0, seconds: 0, shot: 'One' });

  const sprites = await render('card.anim', 'sheet.png', { atlas: box.path('sheet.json'), transparent: true });
  expect(keysOf(sprites)).toEqual(sorted(`${STILL} atlas`));
  expect(keysOf(await render('shot.anim', 'shot.srt'))).toEqual(sorted(`${STILL} cues`));
});

test('the fields of shots, steps, things and sounds in an inspection', async () => {
  const { shot, shots, steps, things, audio } = await appleseed.inspect(appleseed.SceneFile.parse(IN_A_SHOT));
  const thing = (name) => keysOf(things.find((one) => one.name === name));
  const placed = 'name kind x y angle scale mirror opacity';
  expect(shot).toBe('One');
  expect(keysOf(shots[0])).toEqual(sorted('name start end'));
  expect(keysOf(steps[0])).toEqual(sorted('kind actor text shot start end file line'));
  expect(thing('Mia')).toEqual(sorted(`${placed} group text images clips mouth mood`));
  expect(thing('Mug')).toEqual(sorted(`${placed} holder image`));
  expect(keysOf(audio[0])).toEqual(sorted('src start end offset gain fadeIn fadeOut loop duck'));
});

test("the fields of a rig's layers in an inspection", async () => {
  const text = anim('<rig name="mia" src="puppet.svg"/><actor rig="mia"/>');
  const { things } = await appleseed.inspect(appleseed.SceneFile.parse(text, { path: repo('fixtures/a.anim') }));
  const { layers } = things[0];
  expect(keysOf(Object.assign({}, ...layers))).toEqual(sorted('layer part swap parent pivot'));
  expect(keysOf(layers.find(({ pivot }) => pivot).pivot)).toEqual(sorted('x y marked'));
});

test('the fields of a notice', async () => {
  const { files } = await appleseed.check(appleseed.SceneFile.parse(anim('<title x="0" size="30">Cut off</title>')));
  expect(keysOf(files[0].notices[0])).toEqual(sorted('code file line column message'));
});
