import { expect, test } from 'vitest';
import { boundsOf, nodesNamed } from '../../dist/drawing/index.js';
import { intersection, isEmpty, union } from '../../dist/geometry/index.js';
import { actor, anyRig, choose, faultsIn, story } from './cast.js';
import { framesOf, unless } from './measure.js';
import { GUS, MIA, play, tag } from './scenes.js';

const CAMERAS = ['on="A" size="close"', 'on="B"', 'on="A, B"', 'size="wide"', 'on="B" size="close" cut="true"'];

test('a frame is the same whichever frames were drawn before it', () => {
  const faults = faultsIn(2, (random, rig, size) => {
    const [things, steps, root] = story(random, rig, size, 6);
    const filmed = steps.map((step) => tag('together', {}, `${step}<camera ${choose(random, CAMERAS)}/>`));
    const [one, other] = [0, 1].map(() => play(things, filmed, root));
    const frames = Array.from({ length: 16 }, (_, index) => ((index + random.real()) * one.frames) / 16);
    const onward = frames.map((frame) => JSON.stringify(one.film.at(frame)));
    const backward = frames.toReversed().map((frame) => JSON.stringify(other.film.at(frame)));
    const differing = frames.filter((_, index) => onward[index] !== backward.at(-1 - index));
    return unless(differing.length === 0, one, { differing });
  });
  expect(faults).toEqual([]);
});

/** The box on the screen of what is drawn under some names. */
function boxOf(tree, ...names) {
  const boxes = names.flatMap((name) => nodesNamed(tree, name)).map(boundsOf);
  return boxes.length > 0 ? boxes.reduce(union) : undefined;
}

/** With its hair and its hat. */
const headOf = (tree, name) => boxOf(tree, ...['Head', 'Head Top', 'Head Bottom'].map((part) => `${name}:${part}`));

const faceOf = (tree, name) =>
  boxOf(tree, ...['Left Eye', 'Right Eye', 'Eyes', 'Mouth', 'Head Bottom'].map((part) => `${name}:${part}`));

const SCREEN = { left: 0, top: 0, right: 1280, bottom: 720 };
const holds = (outer, inner) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

function pair(random, rig) {
  const [x, gap, y] = [random.whole(150, 700), random.whole(170, 430), random.whole(600, 690)];
  return actor(random, 'A', rig, 1, { x, y }) + actor(random, 'B', anyRig(random), 1, { x: x + gap, y });
}

test("the camera keeps its subjects' heads in the picture, and never shows the edge of a backdrop", () => {
  const faults = faultsIn(12, (random, rig) => {
    const [on, size] = [choose(random, ['A', 'A', 'A, B']), choose(random, ['wide', 'medium', 'close'])];
    const to = `${choose(random, [260, 640, 1020])},${random.whole(600, 700)}`;
    const backdrop = tag('backdrop', { name: 'Set', image: choose(random, ['orchard', 'orchard-summer']) });
    const movie = play(backdrop + pair(random, rig), [
      tag('camera', { on, size }),
      tag(choose(random, ['walk', 'run', 'jump']), { actor: 'A', to }),
      tag('play', { actor: 'A', clip: choose(random, ['sit', 'dance', 'cheer', 'bow']) }),
      '<camera size="wide"/>',
    ]);
    const [framed, , , leaves] = movie.steps;
    const wrong = framesOf({ start: 0, end: movie.frames }, 9).flatMap((frame) => {
      const tree = movie.film.at(frame);
      const subjects = frame >= framed.end && frame <= leaves.start ? on.split(', ') : [];
      const cut = subjects.filter((name) => !holds(SCREEN, headOf(tree, name)));
      const inside = { left: 0.01, top: 0.01, right: 1279.99, bottom: 719.99 };
      const isCovered = holds(boxOf(tree, 'Set'), inside);
      return cut.length > 0 || !isCovered ? { frame, heads: cut.map((name) => headOf(tree, name)), isCovered } : [];
    });
    return unless(wrong.length === 0, movie, { wrong });
  });
  expect(faults).toEqual([]);
});

test('a camera eases to its frame, or cuts to it in no time', () => {
  const [eased, cut] = ['false', 'true'].map((is) =>
    play(MIA + GUS, ['<wait length="10"/>', `<camera on="Mia" size="close" cut="${is}"/>`, '<wait length="10"/>']),
  );
  const zoomOf = (movie, frame) => movie.film.inspect(frame).camera.zoom;
  expect([zoomOf(cut, 9), zoomOf(cut, 10) > 2, cut.frames]).toEqual([1, true, 20]);
  const zooms = framesOf(eased.steps[1]).map((frame) => zoomOf(eased, frame));
  expect(zooms).toEqual(zooms.toSorted((one, other) => one - other));
  expect([zooms[1] < 1.01, zooms.at(-1)]).toEqual([true, expect.closeTo(zoomOf(cut, 10), 1)]);
});

test.each([420, 450, 480, 520, 560])('a close-up shows all or none of the face of an adult who stands at %i', (x) => {
  const movie = play(MIA + GUS.replace('700', x), [
    '<camera on="Mia" size="close" cut="true"/>',
    '<look actor="Gus" at="Mia"/>',
  ]);
  const face = faceOf(movie.film.at(15), 'Gus');
  expect(!face || holds(SCREEN, face) || face.left > SCREEN.right).toBe(true);
});

test('a camera frames a tree at the size that it has, and keeps a held balloon in the picture', () => {
  const zoomOn = (more) =>
    play(`<tree name="T" x="640" y="660" start="-300" ${more}/>`, ['<camera on="T"/>']).film.inspect(36).camera.zoom;
  expect([zoomOn('') < 1.2, zoomOn('max-age="35"') > 2]).toEqual([true, true]);
  const movie = play(`${GUS}<prop name="Up" image="balloon" holder="Gus:Left Hand"/>`, [
    '<feel actor="Gus" mood="glad"/>',
    '<camera on="Gus"/>',
  ]);
  expect(boxOf(movie.film.at(movie.frames), 'Up').top).toBeGreaterThan(0);
});

test('forty camera moves that overlap are read, though each starts from all those before it', () => {
  const step = '<together length="1"><camera on="Mia"/><look actor="Mia" at="Cloud"/></together>';
  const movie = play(`${MIA}<prop name="Cloud" image="cloud" parallax="0.3"/>`, [
    ...Array(40).fill(step),
    '<wait length="2s"/>',
  ]);
  expect(movie.film.inspect(99).camera.zoom).toBeGreaterThan(2);
});

const LINES = ['Hi!', 'Would you hold this for me, while I tie my shoe?', 'Well, '.repeat(22)];

test('a bubble or a caption is in the picture, and covers no face', () => {
  const faults = faultsIn(12, (random, rig) => {
    const show = choose(random, ['bubble', 'bubble', 'caption']);
    const say = (name) => tag('say', { actor: name, show, length: '2s' }, choose(random, LINES));
    const beside = choose(random, ['', say('B'), '<walk actor="B" to="A"/>', '<play actor="A" clip="sit"/>']);
    const camera = choose(random, CAMERAS.slice(0, -1));
    const movie = play(pair(random, rig), [`<camera ${camera} cut="true"/>`, tag('together', {}, say('A') + beside)]);
    const wrong = [5, 20, 40, 59].flatMap((frame) => {
      const tree = movie.film.at(frame);
      const words = ['A', 'B'].flatMap((name) => boxOf(tree, `${name}:text`) ?? []);
      const faces = ['A', 'B'].map((name) => faceOf(tree, name));
      const covered = faces.filter((face) => words.some((box) => !isEmpty(intersection(face, box))));
      // The tail of a bubble leaves the picture if its speaker has.
      const isShown =
        words.length > 0 && (words.every((box) => holds(SCREEN, box)) || !faces.every((box) => holds(SCREEN, box)));
      return covered.length > 0 || !isShown ? { frame, covered, words } : [];
    });
    return unless(wrong.length === 0, movie, { wrong });
  });
  expect(faults).toEqual([]);
});
