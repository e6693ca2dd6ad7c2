import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Disk } from '../../dist/assets/index.js';
import * as edit from '../../dist/edit/index.js';
import { anim, repo } from '../support/cli.js';
import { channel } from '../support/scenes.js';

const STAGE = { width: 1280, height: 720, numframes: 300 };
const disk = new Disk();

const draftOf = (text) => new edit.Draft(disk, { file: repo('fixtures/unsaved.anim') }, Buffer.from(text));
const sceneOf = (...lines) => draftOf(anim(lines.join('\n'), STAGE));
const textOf = (draft) => Buffer.from(draft.bytes).toString();
const stateOf = (draft, name, frame) => draft.stage.evaluate(frame).stateOf(draft.things.get(name));
const near = ({ x, y, angle }) => [x, y, angle * 100].map((value) => Math.round(value) + 0);

describe('a thing that changes hands', () => {
  const HAND = 'Harold:Left Hand';
  const mug = sceneOf(
    '<actor name="Harold" rig="harold"/><prop name="Mug" image="mug" x="300" y="500"/>',
    channel('Harold:position', [
      { frame: 0, x: 200, y: 650 },
      { frame: 300, x: 1100, y: 650 },
    ]),
    channel('Harold:Left Arm', [
      { frame: 0, angle: 0 },
      { frame: 300, angle: 1.5 },
    ]),
    channel('Mug:holder', [
      { frame: 45, value: HAND },
      { frame: 160, value: '' },
      { frame: 200, value: HAND },
      { frame: 250, value: '' },
    ]),
  );
  const SPELL = { position: ({ x, y }) => ({ x, y }), rotation: ({ angle }) => ({ angle }) };
  const change = (draft, word, frame, values) =>
    new edit.CarriedTrack(draft, draft.things.get('Mug'), word, SPELL[word]).withValues(draft, frame, values);
  const pathOf = (draft, frames) => frames.map((frame) => near(stateOf(draft, 'Mug', frame).pose));
  const EARLIER = [0, 20, 45, 47, 100, 160, 180, 200, 203, 249, 250];

  test.each([
    ['position', { x: 900, y: 650 }],
    ['rotation', { angle: 2 }],
  ])('a change of %s after its last release leaves all before that release alone', (word, values) => {
    const edited = change(mug, word, 270, values);
    expect(pathOf(edited, EARLIER)).toEqual(pathOf(mug, EARLIER));
    expect(stateOf(edited, 'Mug', 270).pose).toMatchObject(values);
  });

  test('moved where it rests, it rests there until its next pick-up', () => {
    const late = change(change(mug, 'position', 270, { x: 900, y: 650 }), 'rotation', 270, { angle: 2 });
    const edited = change(
      change(change(late, 'position', 175, { x: 700, y: 650 }), 'position', 20, { x: 350 }),
      'rotation',
      20,
      { angle: 0.5 },
    );
    expect(pathOf(edited, [0, 20, 45])).toEqual(Array(3).fill([350, 500, 50]));
    expect(pathOf(edited, [175, 190, 200]).map(([x, y]) => [x, y])).toEqual(Array(3).fill([700, 650]));
    expect(pathOf(edited, [270])).toEqual([[900, 650, 200]]);
  });

  test('in a hand it cannot be moved, and from its release it takes a fifth of a second', () => {
    expect(() => change(mug, 'position', 100, { x: 1 })).toThrow(`goes where "${HAND}" takes it`);
    expect(stateOf(change(mug, 'position', 160, { x: 1, y: 2 }), 'Mug', 166).pose).toMatchObject({ x: 1, y: 2 });
  });

  test('a pick-up that is moved takes along the keyframe that holds the thing until then', () => {
    const edited = edit.moveKeyframesAndFollowers(change(mug, 'position', 175, { x: 700 }), 45, 80, ['Mug:holder']);
    expect(pathOf(edited, [60, 80])).toEqual(Array(2).fill([300, 500, 0]));
  });
});

describe('names', () => {
  const story = sceneOf(
    '<tree x="900" y="650" start="-300"/><tree x="100" y="650"/><basket name="Trug"/>',
    '<actor name="Mia" rig="person" x="300" y="670"/><actor name="Gus" rig="person" x="500" y="670"/>',
    '<prop name="Mug" image="mug" holder="mia : Left Hand"/><prop name="Flag" image="flag"/>',
    '<rect name="Veil" width="900" height="900" mask="Mia"/><title text="Mia"/>',
    '<clip name="nod" length="10"><channel name="Head"><keyframe frame="0" angle="0.1"/></channel></clip>',
    '<play clip="nod" actor="MIA"/>',
    channel('Mia:Head', [{ frame: 0, angle: 0.2 }]),
    channel('Flag:holder', [
      { frame: 10, value: 'Mia:Right Hand' },
      { frame: 20, value: '' },
    ]),
    '<script><pick actor="Mia" from="Tree"/><give actor="Mia" what="Fruit" to="Gus"/>',
    '<camera on="Gus, Mia"/><say actor="Gus" to="Mia">Mia!</say></script>',
  );
  const posesOf = (draft) => draft.stage.members.map(({ name }) => near(stateOf(draft, name, 200).pose));

  test('renaming changes every name of the thing, no other text, and nothing in the movie', () => {
    const renamed = edit.renameThing(story, 'Mia', 'Zoë $& Co');
    const [, seed] = /y="670" seed="(\d+)"/.exec(textOf(renamed));
    expect(textOf(renamed).replace(` seed="${seed}"`, '')).toBe(
      textOf(story).replace(/(?<!text="|>)mia/gi, () => 'Zoë $&amp; Co'),
    );
    expect(posesOf(renamed)).toEqual(posesOf(story));
    expect(renamed.things.get('Zoë $& Co').thing.bounds).toEqual(story.things.get('Mia').thing.bounds);
  });

  test('things that have no name of their own can be renamed, and the others keep theirs', () => {
    const renamed = edit.renameThing(edit.renameThing(story, 'Tree', 'Oak'), 'Fruit', 'Pippin');
    expect(textOf(renamed)).toContain('<pick actor="Mia" from="Oak" as="Pippin"/><give actor="Mia" what="Pippin"');
    expect(renamed.stage.members.slice(0, 2).map(({ name }) => name)).toEqual(['Oak', 'Tree 2']);
  });

  test.each([
    ['gus', 'already a thing named "Gus"'],
    [' ', 'cannot name a thing'],
    ['a:b', 'without a colon'],
    ['wind', 'names a channel of its own'],
  ])('the name "%s" is refused', (name, message) => {
    expect(() => edit.renameThing(story, 'Mia', name)).toThrow(message);
  });

  test('removing an actor lets go of what it held, and takes the steps that need it', () => {
    const text = textOf(edit.removeThing(story, 'Mia'));
    expect(text).toContain('<prop name="Mug" image="mug"/>');
    expect(text).toContain('<script>\n<camera on="Gus"/><say actor="Gus">Mia!</say></script>');
    expect(text.match(/mia|holder|mask/gi)).toEqual(['Mia', 'Mia']);
  });

  test('a step that the removal makes impossible goes too', () => {
    const steps = ['<give actor="Gus" what="Can" to="Mia"/>', '<put actor="Mia" what="Can"/>', '<jump actor="Mia"/>'];
    const cast =
      '<actor name="Mia" rig="harold" x="300"/><actor name="Gus" rig="harold"/><prop name="Can" image="mug" holder="Gus:Left Hand"/>';
    expect(textOf(edit.removeThing(sceneOf(cast, `<script>${steps.join('')}</script>`), 'Gus'))).toContain(
      `<script>${steps[2]}</script>`,
    );
  });

  test('removing a group takes the channels of what is in it', () => {
    const group = sceneOf(
      '<group name="Chart"><rect name="Bar"/></group>',
      channel('Bar:scale', [{ frame: 0, value: 2 }]),
    );
    expect(edit.removeThing(group, 'Chart').written.children).toEqual([]);
  });
});

describe('comments', () => {
  const KEYS = [
    '<!-- high -->',
    '<keyframe frame="0" value="2"/> <!-- at first -->',
    '<keyframe frame="9" value="1"/>',
  ];
  const scene = (...keys) =>
    sceneOf('<basket/> <!-- for plums -->', '<channel name="Basket:scale">', ...keys, '</channel>');

  test('those above and beside a keyframe move with it', () => {
    const moved = edit.moveKeyframes(scene(...KEYS), 0, 20, ['Basket:scale']);
    expect(textOf(moved)).toBe(textOf(scene(KEYS[2], KEYS[0], KEYS[1].replace('"0"', '"20"'))));
  });

  test('those in and beside a thing that is removed stay, and say what they were about', () => {
    const left = [
      '<!-- Removed: basket --> <!-- for plums -->',
      '<!-- Removed: channel Basket:scale -->',
      '<!-- high -->',
      '<!-- at first -->',
    ];
    expect(textOf(edit.removeThing(scene(...KEYS), 'Basket'))).toBe(anim(left.join('\n'), STAGE));
  });
});

describe('merging', () => {
  const base = sceneOf(
    '<basket name="A" x="1"/>',
    '<basket name="B" x="2"/>',
    '<title>Old</title>',
    channel('A:scale', [
      { frame: 0, value: 1 },
      { frame: 50, value: 2 },
      { frame: 90, value: 3 },
    ]),
  );
  const merge = (ours, theirs, winner = 'ours') => {
    const { patches, conflicts } = edit.mergeInto(theirs, base.bytes, ours.bytes, winner);
    return { text: textOf(theirs.patched(patches)), conflicts };
  };
  const typed = (from, to) => (draft) => draftOf(textOf(draft).replace(from, to));
  const EDITS = [
    (draft) => edit.setThing(draft, 'A', { x: 10 }),
    (draft) => edit.setThing(draft, 'A', { y: 20 }),
    (draft) => edit.removeThing(draft, 'B'),
    (draft) => edit.setMovie(draft, { numframes: 99 }),
    (draft) => edit.addElement(draft, 'prop', { image: 'mug' }),
    (draft) => edit.setKeyframes(draft, 20, { 'A:scale': { value: 5 } }),
    (draft) => edit.setKeyframes(draft, 0, { 'A:scale': { value: 7 } }),
    (draft) => edit.moveKeyframes(draft, 50, 95, ['A:scale']),
    (draft) => edit.setKeyframes(draft, 5, { wind: { value: 1 } }),
    typed('>Old<', '>New<'),
  ];
  const meaningOf = (text) =>
    text
      .match(/<[^>]+>[^<\n]*/g)
      .map((tag) => tag.replace(/\/?>/, ' ').split(' ').sort().join(' '))
      .sort();

  test('edits to different elements and attributes give what making them all would', () => {
    const sides = fc.array(fc.constantFrom('ours', 'theirs', 'both', 'none'), {
      minLength: EDITS.length,
      maxLength: EDITS.length,
    });
    const property = fc.property(sides, (chosen) => {
      const after = (...wanted) =>
        EDITS.reduce((draft, one, index) => (wanted.includes(chosen[index]) ? one(draft) : draft), base);
      const { text, conflicts } = merge(after('ours', 'both'), after('theirs', 'both'));
      expect(conflicts).toEqual([]);
      expect(meaningOf(text)).toEqual(meaningOf(textOf(after('ours', 'theirs', 'both'))));
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test('their comments and layout stay, and our edit follows a thing that they renamed', () => {
    const theirs = typed('<basket name="B" x="2"/>', "<!-- new -->\n  <basket  name='C' x='2'/>")(base);
    expect(merge(edit.setThing(base, 'B', { x: 3 }), theirs).text).toBe(textOf(theirs).replace("'2'", "'3'"));
  });

  test.each([
    ['"x" of <basket> "B"', typed('x="2"', 'x="3"'), typed('x="2"', 'x="4"')],
    ['<basket> "B"', EDITS[2], typed('x="2"', 'x="4"')],
    ['<basket> "B"', typed('x="2"', 'x="4"'), EDITS[2]],
    ['the text of <title>', EDITS[9], typed('>Old<', '>Other<')],
    ['<keyframe> at frame 20', EDITS[5], (draft) => edit.setKeyframes(draft, 20, { 'A:scale': { value: 6 } })],
  ])('a conflict over %s goes to the winner, and the other edits are kept', (what, ours, theirs) => {
    for (const [winner, change] of Object.entries({ ours, theirs })) {
      const merged = merge(EDITS[0](ours(base)), EDITS[3](theirs(base)), winner);
      expect(merged).toEqual({ text: textOf(EDITS[0](EDITS[3](change(base)))), conflicts: [what] });
    }
  });
});

test("a course file's own settings are changed where they stand, unless two trees share one", () => {
  const course = (root, extra = '') =>
    `<anim numframes="900" ${root}><channel name="Tree1:position"/><channel name="Tree2:position"/>${extra}</anim>`;
  const changed = (text, changes) => textOf(edit.setThing(draftOf(text), 'Tree2', changes));
  expect(changed(course('seed1="5" seed2="6" harvest2="700" harvest1="9"'), { seed: 0, harvest: '' })).toBe(
    course('seed1="5" seed2="0" harvest2="-1" harvest1="9"'),
  );
  const inElements = (seed) => course('', `<Tree1Seed>1</Tree1Seed><Tree2Seed> ${seed} </Tree2Seed>`);
  expect(changed(inElements(6), { seed: 44 })).toBe(inElements(44));
  expect(changed(course('treeseed="5"'), { seed: 44 })).toMatch(/treeseed="5".*<tree name="Tree2" seed="44"\/>/s);
});

test('a tree grows faster to be ripe in time, unless it never was', () => {
  const growOf = (attributes, change, value) => {
    const draft = sceneOf(`<tree ${attributes}/>`);
    return change(draft, draft.things.get('Tree'), value).things.get('Tree').thing.life.grow;
  };
  expect(growOf('start="-300"', edit.withStart, 199)).toBe(80);
  expect(growOf('start="-300" harvest="150"', edit.withStart, 50)).toBe(100);
  expect(growOf('start="10"', edit.withHarvests, [110])).toBe(100);
  expect(growOf('grow="900"', edit.withStart, 50)).toBe(900);
  expect(growOf('grow="60"', edit.withStart, 50)).toBe(60);
});

test.each(['', 'mirror="true"', 'rotation="0.4" scale="1.5"'])(
  'a hand or a foot of a person with %j gets to any point in reach',
  (attributes) => {
    const draft = sceneOf(`<actor name="Mia" rig="person" x="600" y="650" ${attributes}/>`);
    const mia = draft.things.get('Mia');
    const state = stateOf(draft, 'Mia', 0);
    const reach = fc.tuple(
      fc.constantFrom('Left Hand', 'Right Hand', 'Left Foot', 'Right Foot'),
      fc.integer({ min: 0, max: 62 }),
      fc.integer({ min: 4, max: 9 }),
    );
    const property = fc.property(reach, ([part, tenths, share]) => {
      const limb = edit.limbEndingIn(mia, mia.thing.joints.get(part));
      const [root, tip] = [limb.upper, limb.end].map(({ index }) => state.parts[index].pose);
      const length = (Math.hypot(tip.x - root.x, tip.y - root.y) * share) / 10;
      const target = { x: root.x + length * Math.cos(tenths / 10), y: root.y + length * Math.sin(tenths / 10) };
      const [upper, lower] = edit.turnsToReach(state, limb, target);
      const posed = edit.setKeyframes(draft, 0, {
        [`Mia:${limb.upper.name}`]: { angle: upper },
        [`Mia:${limb.lower.name}`]: { angle: lower },
      });
      const { x, y } = stateOf(posed, 'Mia', 0).parts[limb.end.index].pose;
      expect(Math.hypot(x - target.x, y - target.y)).toBeLessThan(0.5);
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  },
);

test('a straight knee bends forwards and a straight elbow backwards, whichever way the figure faces', () => {
  for (const [mirror, ahead] of [
    [false, 1],
    [true, -1],
  ]) {
    const part = (name, y, inner = '') => `<part name="${name}" y="${y}" points="0,0 9,0 9,9">${inner}</part>`;
    const limbs =
      part('Leg', 0, part('Knee', 50, part('Foot', 50))) + part('Arm', 0, part('Elbow', 50, part('Hand', 50)));
    const draft = sceneOf(`<actor name="A" x="0" y="0" mirror="${mirror}">${limbs}</actor>`);
    const actor = draft.things.get('A');
    const middleOf = (end) => {
      const limb = edit.limbEndingIn(actor, actor.thing.joints.get(end));
      const [angle] = edit.turnsToReach(stateOf(draft, 'A', 0), limb, { x: 0, y: 60 });
      const posed = edit.setKeyframes(draft, 0, { [`A:${limb.upper.name}`]: { angle } });
      return Math.round(stateOf(posed, 'A', 0).parts[limb.lower.index].pose.x);
    };
    expect([middleOf('Foot'), middleOf('Hand')]).toEqual([40 * ahead, -40 * ahead]);
  }
});

test('only the moves of the car that the player drives are the cues of the player', () => {
  const cuesOf = (draft) =>
    draft.stage.members
      .at(-1)
      .thing.controls.playersCues.map(({ element }) => element.attributes.get('car')?.value ?? element.name);
  expect(new Set(cuesOf(draftOf(readFileSync(repo('fixtures/race.anim')))))).toEqual(new Set(['Ruby']));
  const alone =
    '<race><map>R..*</map><car name="Ruby"/><start frame="1"/><move frame="2" car="Ruby" direction="right"/></race>';
  expect(cuesOf(sceneOf(alone))).toEqual(['start', 'Ruby']);
});
