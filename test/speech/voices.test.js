import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { filesOnDisk } from '../../dist/assets/index.js';
import { promptOf } from '../../dist/speech/index.js';
import { sandbox } from '../support/cli.js';
import { peakOf } from '../support/sound.js';
import { speakerIn, VOICES } from './lines.js';

const TEXT = "Look, they're ripe! We have 21 apples.";
const { say, waveOf, phonesOf } = speakerIn(sandbox({}, afterAll));

/** Counts the runs of the synthesizer. */
function countRuns() {
  const { Instance } = WebAssembly;
  let count = 0;
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => ++count && new Instance(...args) });
  onTestFinished(() => {
    WebAssembly.Instance = Instance;
  });
  return () => count;
}

/** The median pitch in hertz, by autocorrelation. */
function pitchOf({ samples, sampleRate }) {
  const size = Math.round(sampleRate / 25);
  const pitches = [];
  for (let start = 0; start + 2 * size < samples.length; start += size) {
    const likeness = (lag) =>
      samples.subarray(start, start + size).reduce((sum, sample, at) => sum + sample * samples[start + at + lag], 0);
    const lags = Array.from({ length: size / 2 }, (_, lag) => (lag < sampleRate / 350 ? 0 : likeness(lag)));
    const best = Math.max(...lags);
    if (best > 0.6 * likeness(0) && best > size * 0.002) pitches.push(sampleRate / lags.indexOf(best));
  }
  return pitches.sort((one, other) => one - other)[pitches.length >> 1];
}

// Users' films are timed by these. They must never change. The words' starts are in milliseconds.
test.each([
  ['alto', 3.01, [225, 655, 818, 1289, 1433, 1587, 2174], 3.76],
  ['tenor', 3.205, [269, 812, 1039, 1637, 1756, 1920, 2640], 4.005],
  ['baritone', 3.46, [174, 683, 1019, 1630, 1796, 2045, 2718], 4.325],
])('the timing of %s is fixed for good', async (voice, seconds, starts, slowSeconds) => {
  const line = await say(TEXT, { voice });
  expect([line.seconds, line.words.map(({ start }) => Math.round(start * 1000))]).toEqual([seconds, starts]);
  expect((await say(TEXT, { voice, pace: 0.8 })).seconds).toBe(slowSeconds);
  expect(slowSeconds / seconds).toBeCloseTo(1.25, 2);
});

test.each(VOICES)('pitch raises %s and leaves its timing alone', async (voice) => {
  const [plain, high] = [await say(TEXT, { voice }), await say(TEXT, { voice, pitch: 1.3 })];
  expect({ ...high, asset: plain.asset }).toEqual(plain);
  const wave = waveOf(high);
  expect(Math.abs(wave.samples.length / wave.sampleRate - plain.seconds)).toBeLessThan(0.01);
  expect(Math.abs(pitchOf(wave) / pitchOf(waveOf(plain)) - 1.3)).toBeLessThan(0.08);
});

test('every voice is as loud as the others while it speaks, starts and ends in silence, and never clips', async () => {
  const levels = [];
  for (const [voice, pitch] of VOICES.flatMap((voice) => [1, 1.3].map((pitch) => [voice, pitch]))) {
    const line = await say(TEXT, { voice, pitch });
    const { samples, sampleRate } = waveOf(line);
    const said = line.words.flatMap(({ start, end }) => [...samples.subarray(start * sampleRate, end * sampleRate)]);
    levels.push(10 * Math.log10(said.reduce((sum, sample) => sum + sample ** 2, 0) / said.length));
    expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
    expect(peakOf(samples)).toBeLessThan(0.9);
  }
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(1.5);
});

test.each([
  ['“It’s Zoë’s café,” he said…', "It's Zoe's cafe, he said."],
  ['Wait—no -- yes – well - oh', 'Wait, no, yes, well, oh'],
  ['£1, €20, $3.50, 50% and 2½', '1 pound, 20 euros, $3.50, 50% and 2 and a half'],
  ['pages 10–12 at −5°C', 'pages 10 to 12 at -5 degrees Celsius'],
  ['I 🍎 *love* it 👍🏽!', 'I love it!'],
  ['<break time="9s"/> a < b & c', 'break time equals 9s a less than b and c'],
  ['Straße, Łódź, and/or', 'Strasse, lodz, and or'],
  ["Hmm. Nooo, we're gooood", 'hum. No, weer good'],
])('%s is read as %s', (text, spoken) => {
  expect(promptOf(text).text).toBe(spoken);
});

test('a word is timed by all that is said for it, and text that looks like an option is text', async () => {
  const line = await say('-o Zoë paid $21 🍎 today', { voice: 'tenor' });
  const saidIn = ({ start, end }) =>
    phonesOf(line).flatMap((phone) => (phone.start >= start && phone.end <= end ? phone.name : []));
  expect(line.words.map((word) => [word.text, saidIn(word).join(' ')])).toEqual([
    ['-o', 'ow'],
    ['Zoë', 'z ow iy'],
    ['paid', 'p ey d'],
    ['$21 🍎', 't w eh n t iy w ah n d aa l er z'],
    ['today', 't ax d ey'],
  ]);
});

test('a name that is like no English word is said, and only capitals are spelled out', async () => {
  const said = async (text) =>
    phonesOf(await say(text, { voice: 'alto' })).flatMap(({ name }) => (name === 'pau' ? [] : name));
  expect((await said('Dmitri')).join(' ')).toBe('d eh m ih t r iy');
  expect((await said('Schmidt BBC')).join(' ')).toBe('sh m ih t b iy b iy s iy');
});

test('a line that the voices cannot read is silent, with a warning, and a pause has none', async () => {
  for (const [text, letter] of [
    ['Hello, 世界', '世'],
    ['👍', '👍'],
  ]) {
    const { asset, warnings } = await say(text, { voice: 'alto' });
    expect(asset).toBeUndefined();
    expect(warnings).toMatchObject([{ code: 'unspoken', line: 2, message: expect.stringContaining(`"${letter}"`) }]);
  }
  expect(await say('…', { voice: 'alto' })).toMatchObject({ asset: undefined, warnings: [], errors: [] });
});

test('a line over the limit is an error, before any work', async () => {
  const runs = countRuns();
  const { errors } = await say('word '.repeat(201), { voice: 'alto' });
  expect(errors).toMatchObject([{ code: 'limit', message: expect.stringContaining('limit of 1,000') }]);
  expect(runs()).toBe(0);
});

test('the wait for a voice can be stopped', async () => {
  const runs = countRuns();
  const { disk } = speakerIn(sandbox());
  const read = () => disk.read('speech://transcript/alto/1/1/Hello');
  await expect(disk.settle(read, AbortSignal.abort(new Error('stopped')))).rejects.toThrow('stopped');
  expect(runs()).toBe(0);
});

test('a line is synthesized once, gives the same bytes with no cache, and is not sent to workers', async () => {
  const box = sandbox();
  const runs = countRuns();
  const hear = async (options) => {
    const before = runs();
    const speaker = speakerIn(box, options);
    const line = await speaker.say('Hello there.', { voice: 'alto' });
    const bundle = speaker.disk.bundle();
    expect([...bundle.contents.keys()].filter((name) => name.includes('Hello'))).toEqual([
      'speech://transcript/alto/1/1/Hello there.',
    ]);
    return { line, sound: Buffer.from(filesOnDisk(bundle).borrow(line.asset)).toString('hex'), runs: runs() - before };
  };
  const uncached = await hear({ cache: false });
  expect(existsSync(box.cache)).toBe(false);
  expect(await hear()).toEqual({ ...uncached, runs: 2 });
  expect(await hear()).toEqual({ ...uncached, runs: 0 });

  for (const name of readdirSync(box.cache)) box.write(join('../cache/appleseed', name), 'damaged');
  expect(await hear()).toEqual({ ...uncached, runs: 2 });
  expect(readdirSync(box.cache).every((name) => statSync(join(box.cache, name)).size > 100)).toBe(true);
});
