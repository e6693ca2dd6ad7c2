import { describe, expect, test } from 'vitest';
import { Disk } from '../../dist/assets/index.js';
import * as edit from '../../dist/edit/index.js';
import { repo } from '../support/cli.js';

const disk = new Disk();
const draftOf = (text) => new edit.Draft(disk, { file: repo('fixtures/unsaved.anim') }, Buffer.from(text));
const textOf = ({ bytes }) => Buffer.from(bytes).toString();
const timesOf = ({ shots }) => shots.map(({ name, start, end }) => `${name} ${start}-${end}`);
const wait = (length) => ({ name: 'wait', attributes: { length } });

describe('steps', () => {
  const TEXT = `<anim version="1" numframes="100">
  <actor name="Al" rig="person"/>
  <script>
    <!-- First, a pause. -->
    <wait length='10'/> <!-- short -->

    <say actor="Al" length="20">Hello</say>
    <wait length="30"/>
  </script>
</anim>`;
  const draft = draftOf(TEXT);
  const [SCRIPT, FIRST, LINE, LAST] = [0, 1, 2, 3];
  const starts = (edited) => edit.stepsOf(edited).map(({ element, start }) => `${element.name} ${start}`);

  test('one that is moved takes its comments along, and moving it back gives the same bytes', () => {
    const moved = edit.moveStep(draft, FIRST, 2);
    expect(starts(moved.draft)).toEqual(['script 0', 'say 0', 'wait 20', 'wait 50']);
    expect(textOf(moved.draft)).toContain("pause. -->\n    <wait length='10'/> <!-- short -->\n  </script>");
    expect(textOf(edit.moveStep(moved.draft, moved.index, 0).draft)).toBe(TEXT);
  });

  test('they are joined to start together, and splitting them again gives the same bytes', () => {
    const joined = edit.joinStep(draft, LAST);
    expect(starts(joined.draft)).toEqual(['script 0', 'wait 0', 'together 10', 'say 10', 'wait 10']);
    expect(textOf(joined.draft)).toContain('    <together>\n      <say actor');
    const added = edit.addStep(joined.draft, wait(5), joined.index - 1);
    expect(edit.stepsOf(added.draft)[added.index]).toMatchObject({ start: 40, parent: SCRIPT });
    const three = edit.joinStep(added.draft, added.index);
    expect(starts(three.draft).at(three.index)).toBe('wait 10');
    expect(textOf(edit.splitStep(three.draft, three.index).draft)).toBe(textOf(added.draft));
    expect(textOf(edit.splitStep(joined.draft, joined.index).draft)).toBe(TEXT);
  });

  test('the words of a line stay text, and an empty line is refused', () => {
    const { draft: edited } = edit.setStep(draft, LINE, { text: `</say> & "it's"` });
    expect(textOf(edited)).toBe(TEXT.replace('Hello', `&lt;/say&gt; &amp; "it's"`));
    expect(edited.film.lines()[0].text).toBe(`</say> & "it's"`);
    expect(() => edit.setStep(draft, LINE, { text: '' })).toThrow('<say> needs words');
  });

  test('a movie keeps its length until its script outgrows it, and when its script goes', () => {
    expect(edit.addStep(draft, wait(40)).draft.written.attributes.has('numframes')).toBe(true);
    const longer = edit.addStep(draft, wait(41)).draft;
    expect([longer.film.settings.frames, longer.warnings]).toEqual([101, []]);
    expect(edit.removeStep(longer, SCRIPT).draft.film.settings.frames).toBe(101);
  });

  test('a first step does not cut short what else moves', () => {
    const growing = draftOf('<anim version="1"><tree/></anim>');
    expect(edit.addStep(growing, wait(5)).draft.film.settings.frames).toBe(growing.film.settings.frames);
  });
});

describe('shots', () => {
  const ONE_STAGE = `<anim version="1" numframes="2s">
  <!-- The hero. -->
  <actor name="Al" rig="person" x="100" y="600" end="50"/>
  <param name="who" default="you"/>

  <title text="For {who}"/>
  <script>
    <walk actor="Al" to="200,600" length="1s"/>
  </script>
</anim>`;
  const two = edit.addShot(draftOf(ONE_STAGE), 0);

  test("a film's only stage becomes its first shot, and the next starts with its actors where they ended up", () => {
    expect(textOf(two)).toBe(`<anim version="1">
  <param name="who" default="you"/>
  <shot name="Shot 1" length="2s">
    <!-- The hero. -->
    <actor name="Al" rig="person" x="100" y="600" end="50"/>

    <title text="For {who}"/>
    <script>
      <walk actor="Al" to="200,600" length="1s"/>
    </script>
  </shot>
  <shot name="Shot 2" length="3s">
    <actor name="Al" rig="person" x="200" y="600"/>
  </shot>
</anim>`);
    expect(two.film.inspect(15).things).toEqual(draftOf(ONE_STAGE).film.inspect(15).things);
  });

  test('a file on one line stays on one, an empty one gets two shots, and a course file is refused', () => {
    expect(textOf(edit.addShot(draftOf('<anim version="1" numframes="9"><basket/></anim>'), 0))).toBe(
      '<anim version="1"><shot name="Shot 1" length="9"><basket/></shot><shot name="Shot 2" length="3s"/></anim>',
    );
    expect(timesOf(edit.addShot(draftOf('<anim version="1" numframes="9"/>'), 0))).toEqual([
      'Shot 1 0-9',
      'Shot 2 9-99',
    ]);
    expect(() => edit.addShot(draftOf('<anim numframes="9"/>'), 0)).toThrow('a course file cannot hold shots');
  });

  test('edits of an open shot stay inside it, and count frames from its start', () => {
    const keyed = edit.setKeyframes(two.inShot(1), 10, { 'Al:opacity': { value: 0.5 } });
    const edited = edit.renameThing(keyed, 'Al', 'Bo');
    expect(textOf(edited).split('"Shot 2"')[0]).toBe(textOf(two).split('"Shot 2"')[0]);
    expect(edited.channels.map(({ name }) => name)).toEqual(['Bo:opacity']);
    expect(edited.whole.film.inspect(70).things).toMatchObject([{ name: 'Bo', opacity: 0.5 }]);
  });

  test('a transition takes its settings with it, one that does not fit is refused, and a move can be taken back', () => {
    const wiped = edit.setShot(two, 1, { transition: 'wipe', 'transition-direction': 'up', 'transition-length': 10 });
    expect(timesOf(wiped)).toEqual(['Shot 1 0-60', 'Shot 2 50-140']);
    expect(textOf(edit.setShot(wiped, 1, { transition: undefined }))).toBe(textOf(two));
    expect(() => edit.setShot(wiped, 1, { length: 5 })).toThrow('the shot has only 5');
    const swapped = edit.moveShot(two, 0, 1);
    expect(timesOf(swapped)).toEqual(['Shot 2 0-90', 'Shot 1 90-150']);
    expect(textOf(edit.moveShot(swapped, 0, 1))).toBe(textOf(two));
    expect(timesOf(edit.removeShot(two, 0))).toEqual(['Shot 2 0-90']);
  });
});
