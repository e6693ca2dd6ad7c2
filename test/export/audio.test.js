import { expect, test } from 'vitest';
import { join } from '../../dist/index.js';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { counter, tone, wav } from '../support/scenes.js';
import { amplitudeOf, between, errorOf, peakOf, RATE } from '../support/sound.js';
import { convert, probe, readSamples } from '../support/video.js';

const click = wav(0.1, (time) => (time < 0.02 ? tone(0.8)(time) : 0));

/** When each burst of sound starts, in seconds. */
function onsets(samples) {
  const found = [];
  for (const [index, sample] of samples.entries()) {
    if (Math.abs(sample) > 0.3 && index / RATE > (found.at(-1) ?? -1) + 0.1) found.push(index / RATE);
  }
  return found;
}

const peak = (samples, time) => Math.max(...samples.subarray((time - 0.005) * RATE, (time + 0.005) * RATE));

function expectOnsets(file, times, within) {
  const found = onsets(readSamples(file));
  expect(found).toHaveLength(times.length);
  for (const [index, time] of times.entries()) expect(Math.abs(found[index] - time)).toBeLessThan(within);
}

describeWith('ffmpeg', 'audio', () => {
  const clicks = '<audio src="click.wav" start="3"/><audio src="click.wav" start="147"/>';

  test.each([
    ['mp4', 'ffmpeg', 'aac'],
    ['mp4', 'builtin', 'aac'],
    ['webm', 'ffmpeg', 'opus'],
    ['webm', 'builtin', 'opus'],
    ['mov', 'ffmpeg', 'pcm_s16le'],
  ])('in %s from %s lines up with its frames at both ends', async (format, encoder, codec) => {
    const box = sandbox({ 'a.anim': counter(150, {}, clicks), 'click.wav': click });
    await renderIn(box, 'a.anim', `a.${format}`, { encoder });
    const file = box.path(`a.${format}`);
    expectOnsets(file, [0.1, 4.9], 0.001);
    const { audio, video, format: whole } = probe(file);
    expect(audio).toMatchObject({ codec_name: codec, channels: 2 });
    expect(Math.abs(audio.start_time - video.start_time)).toBeLessThan(0.008);
    expect(Math.abs(whole.duration - 5)).toBeLessThan(1 / 30);
  });

  test('follows --frames and --fps', async () => {
    const box = sandbox({ 'a.anim': counter(150, {}, clicks), 'click.wav': click });
    await box.ok('render a.anim -o a.mp4 --frames 0-14,135-149 --fps 60');
    expectOnsets(box.path('a.mp4'), [0.1, 0.9], 0.002);
  });

  test('is read from MP3, M4A, FLAC, Vorbis and Opus files, each on time', async () => {
    const kinds = ['mp3', 'm4a', 'flac', 'ogg', 'opus'];
    const tracks = kinds.map((kind, index) => `<audio src="click.${kind}" start="${15 * index}"/>`).join('');
    const late = wav(0.4, (time) => (time >= 0.1 && time < 0.12 ? tone(0.8)(time) : 0));
    const box = sandbox({ 'a.anim': anim(tracks, { numframes: 75 }), 'click.wav': late });
    for (const kind of kinds) convert(box.path('click.wav'), box.path(`click.${kind}`));
    await renderIn(box, 'a.anim', 'a.mov');
    expectOnsets(box.path('a.mov'), [0.1, 0.6, 1.1, 1.6, 2.1], 0.004);
  });

  test('has its gain and fades, loops to its end, and keeps its pitch', async () => {
    const track = '<audio src="tone.wav" loop="true" gain="0.5" fade-in="1s" fade-out="1s" end="3s"/>';
    const box = sandbox({ 'a.anim': anim(track, { numframes: '4s' }), 'tone.wav': wav(0.25, tone(0.8), 22000) });
    await renderIn(box, 'a.anim', 'a.mov');
    const samples = readSamples(box.path('a.mov'));
    expect(samples).toHaveLength(4 * RATE);
    for (const [time, level] of [
      [0.4, 0.16],
      [1.6, 0.4],
      [2.6, 0.16],
      [3.5, 0],
    ]) {
      expect(Math.abs(peak(samples, time) - level)).toBeLessThan(0.01);
    }
    for (let at = 1.3 * RATE; at < 1.4 * RATE; at++) expect(samples[at]).toBeCloseTo(tone(0.4)(at / RATE), 2);
  });

  test('in WebM states the delay of Opus', async () => {
    const box = sandbox({ 'a.anim': anim('<audio src="click.wav"/>'), 'click.wav': click });
    await renderIn(box, 'a.anim', 'a.webm');
    const bytes = box.read('a.webm');
    const preSkip = bytes.readUInt16LE(bytes.indexOf('OpusHead') + 10);
    // The ID of CodecDelay, a size of three bytes, and then nanoseconds.
    const at = bytes.indexOf(Buffer.from([0x56, 0xaa, 0x83]));
    expect([preSkip, bytes.readUIntBE(at + 3, 3)]).toEqual([312, 6_500_000]);
  });

  test('that would clip is limited, and gains no tone that it did not have', async () => {
    const box = sandbox({
      'a.anim': anim('<audio src="a.wav"/><audio src="b.wav"/>', { numframes: 30 }),
      'a.wav': wav(1, tone(0.8, 440), RATE),
      'b.wav': wav(1, tone(0.8, 550), RATE),
    });
    await renderIn(box, 'a.anim', 'a.mov');
    const samples = readSamples(box.path('a.mov'));
    expect(peakOf(samples)).toBeCloseTo(0.891, 2);
    const [below, low, high] = [330, 440, 550].map((pitch) => amplitudeOf(between(samples, 0.1, 0.9), pitch));
    expect(below).toBeLessThan(0.0005);
    expect([low, high]).toEqual([expect.closeTo(0.45, 1), expect.closeTo(low, 3)]);
  });

  test('follows an edit of its offset through the cache and shards, and inspect gives it', async () => {
    const box = sandbox({ 'ramp.wav': wav(2, (time) => time / 2, RATE) });
    for (const offset of [0.5, 1]) {
      box.write('a.anim', anim(`<audio src="ramp.wav" start="3" offset="${offset}s"/>`, { numframes: 15 }));
      await renderIn(box, 'a.anim', 'a.mov.part', { shard: '1/1' });
      await join([box.path('a.mov.part')], { output: box.path('a.mov') });
      const heard = between(readSamples(box.path('a.mov')), 0.1, 0.5);
      expect(errorOf(heard, (time) => (offset + time) / 2)).toBeLessThan(0.0001);
    }
    expect((await box.json('inspect a.anim')).audio).toEqual([
      { src: 'ramp.wav', start: 3, end: 15, offset: 30, gain: 1, fadeIn: 0, fadeOut: 0, loop: false },
    ]);
  });
});

test('a file that is not a sound is named by check and by render', async () => {
  const box = sandbox({ 'a.anim': anim('<audio src="song.mp3"/>'), 'song.mp3': 'not a song' });
  for (const command of ['check a.anim', 'render a.anim -o a.mp4']) {
    const { code, stderr } = await box.run(command);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/song\.mp3.*is not a WAV, MP3/)]);
  }
  expect(box.list()).toEqual(['a.anim', 'song.mp3']);
});

test('an offset past the end of its file is an error at its place', async () => {
  const box = sandbox({ 'a.anim': anim('<audio src="a.wav" offset="2s"/>'), 'a.wav': wav(1.5, tone(0.5)) });
  for (const command of ['check a.anim', 'render a.anim -o a.mp4']) {
    const { code, stderr } = await box.run(command);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/a\.anim:2:\d+: .*offset is 2 s, but .*a\.wav" is only 1\.5 s long/),
    ]);
  }
});
