import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesOnDisk } from '../../dist/assets/index.js';
import { findFfmpegs } from '../../dist/codecs/index.js';
import { encodeWave } from '../../dist/speech/index.js';
import { sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { framesOf, speakerIn } from './lines.js';

const TEXT = 'Why, thank you. My mother bakes apple pies.';
const box = sandbox({}, afterAll);
const { say, waveOf } = speakerIn(box);
let spoken;
let wave;

beforeAll(async () => {
  spoken = await say(TEXT, { voice: 'baritone' });
  wave = waveOf(spoken);
  box.write('line.wav', encodeWave(wave));
});

function expectWordsNear({ words }, shift = 0) {
  const misses = words.map(({ start }, index) => Math.abs(start - shift - spoken.words[index].start));
  expect(misses).toHaveLength(8);
  expect(Math.max(...misses)).toBeLessThan(0.1);
}

/** Writes samples at the rate of the line, and gives the file's name. */
function record(name, samples) {
  box.write(name, encodeWave({ sampleRate: wave.sampleRate, samples: Float32Array.from(samples) }));
  return name;
}

test('a recording beats a voice, and the line lasts as long as it', async () => {
  const line = await say(TEXT, { src: 'line.wav', voice: 'alto' });
  expect(line).toMatchObject({ asset: box.path('line.wav'), seconds: spoken.seconds, errors: [], warnings: [] });
  expectWordsNear(line);
});

test('a quiet take, with noise, an offset and a long wait before it, is fitted as well', async () => {
  let seed = 1;
  const noise = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) * 0.002;
  };
  const silence = new Array(2 * wave.sampleRate).fill(0);
  const samples = [...silence, ...wave.samples, ...silence].map((sample) => 0.2 * sample + noise() + 0.01);
  const line = await say(TEXT, { src: record('noisy.wav', samples) });
  expectWordsNear(line, 2);
  expect(framesOf(line, 30, { end: 2 }) + framesOf(line, 30, { start: 2 + spoken.seconds })).toMatch(/^X+$/);
});

describeWith('ffmpeg', 'a compressed recording', () => {
  test.each(['mp3', 'm4a'])('in stereo %s has the same words', async (ending) => {
    const args = ['-i', 'line.wav', '-ar', '44100', '-ac', '2', `line.${ending}`];
    expect(spawnSync(findFfmpegs()[0], args, { cwd: box.dir }).status).toBe(0);
    const line = await say(TEXT, { src: `line.${ending}` });
    expect(Math.abs(line.seconds - spoken.seconds)).toBeLessThan(0.03);
    expectWordsNear(line);
  });
});

test.each([
  ['no words', ''],
  ['far too few', 'Ah'],
  ['far too many', 'many words '.repeat(60)],
])('with %s, the mouth follows the sound', async (_, text) => {
  const line = await say(text, { src: 'line.wav' });
  expect(framesOf(line, 30)).toMatch(/^XX.*C.*B.*C.*X$/);
  expect(line.words.every(({ start, end }) => start <= end && end <= line.seconds)).toBe(true);
});

test('a recording of silence keeps the mouth at rest', async () => {
  const line = await say(TEXT, { src: record('nothing.wav', new Array(wave.sampleRate).fill(0)) });
  expect(line).toMatchObject({ seconds: 1, mouths: [{ time: 0, mouth: 'X' }] });
});

test.each([
  ['missing.wav', undefined, 'there is no such file'],
  ['empty.wav', '', 'the file is empty'],
  ['text.wav', 'not a sound at all', 'it is not a WAV, MP3'],
  ['long.wav', encodeWave({ sampleRate: 1000, samples: new Float32Array(600_001) }), 'the limit of 600 s'],
])('%s is an error at its attribute, and the line is silent', async (src, content, cause) => {
  if (content !== undefined) box.write(src, content);
  const { asset, errors, words } = await say('Hello', { pace: 1, src });
  expect(errors).toMatchObject([{ code: 'bad-sound', line: 3, message: expect.stringContaining(cause) }]);
  expect([asset, words.length]).toEqual([undefined, 1]);
});

test('a root keeps out recordings and cues, under any name', async () => {
  const inner = sandbox({ '../line.wav': box.read('line.wav'), '../line.tsv': '0\tA' });
  const confined = speakerIn(inner, { root: inner.dir });
  const cause = async (attributes) => (await confined.say('Hello', attributes)).errors[0].message;
  expect(await cause({ src: '../line.wav' })).toContain('only files inside');
  expect(await cause({ cues: '../line.tsv' })).toContain('only files inside');
  expect(await cause({ src: `speech://loudness/${inner.path('../line.wav')}` })).toContain('is a URL');
});

test('a recording stays on the disk, and one that has changed is measured again', async () => {
  const src = record('take.wav', wave.samples.subarray(0, wave.sampleRate));
  const first = speakerIn(box);
  const { asset, seconds } = await first.say('Why', { src });
  first.disk.borrow(asset);
  const bundle = first.disk.bundle();
  expect([seconds, bundle.contents.has(asset), first.disk.inputs.includes(asset)]).toEqual([1, false, true]);
  expect(box.read(src).equals(filesOnDisk(bundle).borrow(asset))).toBe(true);

  record(src, wave.samples.subarray(0, wave.sampleRate / 2));
  expect((await speakerIn(box).say('Why', { src })).seconds).toBe(0.5);
});
