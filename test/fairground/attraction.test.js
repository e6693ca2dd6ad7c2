import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ATTRACTIONS } from '../../dist/fairground/index.js';
import { Playback } from '../../dist/fairground/playback.js';
import { listed, open, range, read, SEEDED } from './play.js';

const inRepository = (path) => new URL(`../../${path}`, import.meta.url);

/** What is inside a fixture's `<anim>`, without the backdrop. */
const fixture = (name) =>
  /<anim.*?>(.*)<\/anim>/s
    .exec(readFileSync(inRepository(`fixtures/${name}.anim`), 'utf8'))[1]
    .replace(/<backdrop.*?>/, '');

const pictureOf = ({ stage }, frame) =>
  stage
    .at(frame)
    .children.flatMap(({ children: groups }) =>
      groups.map(({ numbers, strings }) => [Buffer.from(numbers.buffer).toString('base64'), strings]),
    );

describe.each(Object.keys(ATTRACTIONS))('<%s>', (kind) => {
  const body = fixture(kind);

  it('draws a frame the same alone as after any others, whole or not', () => {
    const seasoned = open(body);
    const frame = fc.nat(390 * 5).map((fifths) => fifths / 5);
    fc.assert(
      fc.property(fc.array(frame, { maxLength: 4 }), frame, (others, wanted) => {
        for (const other of others) seasoned.stage.at(other);
        expect(pictureOf(seasoned, wanted)).toEqual(pictureOf(open(body), wanted));
      }),
      { ...SEEDED, numRuns: 12 },
    );
  });

  it('has the same outcome however often it is sampled, as by --fps', () => {
    const [sampled, direct] = [open(body), open(body)];
    for (const second of range(13, 1)) {
      for (const step of range(50)) sampled.at(30 * (second - 1) + (step * 30) / 50);
      expect(sampled.at(30 * second)).toEqual(direct.at(30 * second));
    }
  });

  it('plays the same game in a movie of twice the rate', () => {
    const doubled = body.replace(/ (frames?)="(\d+)"/g, (_, name, frame) => ` ${name}="${2 * frame}"`);
    const [slow, fast] = [open(body), open(doubled, 'numframes="900" framerate="60"')];
    for (const frame of range(39).map((tenth) => 10 * tenth))
      expect(pictureOf(fast, 2 * frame)).toEqual(pictureOf(slow, frame));
  });

  it('stands still before its start, and then plays as it would from 0', () => {
    const shifted = body.replace(/ frame="(\d+)"/g, (_, frame) => ` frame="${Number(frame) + 100}"`);
    const [early, late] = [open(body), open(shifted.replace(`<${kind} `, `<${kind} start="100" `))];
    expect(pictureOf(late, 40)).toEqual(pictureOf(early, 0));
    expect(pictureOf(late, 250)).toEqual(pictureOf(early, 150));
    expect(late.sounds()).toEqual(early.sounds().map(([name, frame]) => [name, frame + 100]));
  });

  it('uses only artwork and sounds that are bundled', () => {
    const play = open(body);
    const images = new Set(
      range(78).flatMap((fifth) => play.images(5 * fifth, /./).map(({ image }) => `images/${image}.svg`)),
    );
    const sounds = new Set(play.sounds().map(([name]) => `dist/sounds/${name}.wav`));
    expect(Math.min(images.size, sounds.size)).toBeGreaterThan(1);
    expect([...images, ...sounds].filter((file) => !existsSync(inRepository(file)))).toEqual([]);
  });

  it('is silent at a gain of 0', () => {
    expect(open(body.replace(`<${kind} `, `<${kind} gain="0" `)).sounds()).toEqual([]);
  });
});

describe('the fixtures', () => {
  const END = 899;

  it.each([
    ['pinata', [{ score: 1, highScore: 3 }]],
    // Of 15, Pairs tips 8 left and 6 right and keeps 1. Of 8, Uneven tips 2 left and 6 right.
    ['marbles', [{ dropped: 23, inTransit: 1, buckets: { One: 4, Two: 4, Middle: 8, Far: 6 } }]],
    ['race', [{ winner: 'Ruby' }]],
    // A broken jewel is 125 not won and 125 lost.
    ['jewels', [{ score: 750, finished: true }]],
    ['fair', [{ score: 3 }, { buckets: { Left: 2, Middle: 2, Right: 4 } }, { winner: 'Sparty' }, { score: 1000 }]],
  ])('%s.anim ends as its script says, with no warning', (name, attractions) => {
    const { stage, warnings } = read(fixture(name), 'numframes="900"');
    expect(listed(warnings)).toEqual([]);
    expect(stage.inspect(END).attractions).toMatchObject(attractions);
  });
});

describe('the adapter', () => {
  it('warns of a cue before the start, and of one that the attraction does not have', () => {
    const { warnings } = read('<pinata start="30">\n<swing frame="29"/>\n<drop frame="40"/></pinata>');
    expect(listed(warnings)).toEqual([
      '2:8: <swing> at frame 29 is ignored, because its <pinata> starts at 30',
      expect.stringContaining('3:1: <pinata> cannot hold <drop>'),
    ]);
  });

  it('finds what was clicked on a thing that is scaled and mirrored', () => {
    const place = 'x="600" y="700" scale="0.5" mirror="true"';
    const { x, y } = open('<jewels count="1"/>').at(0).pieces[0];
    const at = { x: 600 - (x - 360) / 2, y: 700 + (y - 504) / 2 };
    const cue = open(`<jewels count="1" ${place}/>`).cuesFor({ kind: 'click', at }, 0);
    expect(cue).toBe(`<pop frame="0" x="${x}" y="${y}"/>`);
    expect(open(`<jewels count="1" ${place}>${cue}</jewels>`).at(0).finished).toBe(true);
  });
});

describe('playback', () => {
  it('seeks from a checkpoint, and gets the state that playing through would', () => {
    let steps = 0;
    const rules = {
      begin: () => ({ total: 0 }),
      copy: (state) => ({ ...state }),
      applyCue() {},
      nextStep: (_, tick) => tick,
      step(state, { tick }) {
        state.total += tick;
        steps++;
      },
    };
    const playback = new Playback(rules, []);
    playback.at(200_000);
    for (const tick of [150_001, 7, 199_999, 65_536, 0]) {
      steps = 0;
      expect(playback.at(tick).total).toBe((tick * (tick + 1)) / 2);
      expect(steps).toBeLessThan(200_000 / 50);
    }
  });

  it('gives the same late frames of a long marble run in any order', () => {
    const body = fixture('marbles').replace('count="13"', 'count="900"');
    const seasoned = open(body);
    for (const frame of [9000, 1234.5, 5000, 800, 8999])
      expect(pictureOf(seasoned, frame)).toEqual(pictureOf(open(body), frame));
  });
});
