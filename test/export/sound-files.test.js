import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renderIn } from '../support/api.js';
import { anim, sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { tone } from '../support/scenes.js';
import { amplitudeOf, between, errorOf, peakOf, RATE } from '../support/sound.js';
import { convert, readSamples, synthesize } from '../support/video.js';

const TONE = 'aevalsrc=0.4*sin(2*PI*440*t)|0.4*sin(2*PI*440*t):s=44100:d=1';
/** No two moments of it are alike, and AAC and Opus replace its noise with their own. */
const sweep = (seconds) => `aevalsrc=0.3*sin(2*PI*(200+100*t)*t)+0.1*random(0)-0.05:s=48000:d=${seconds}`;

const nameOf = (output) => output.split(' ').at(-1);
/** One frame a second, since the pictures cost more than the sound. */
const movie = (tracks, seconds) => anim(tracks, { numframes: seconds, framerate: 1, width: 16, height: 16 });

/** Plays each output in a slot of its own in one movie, and gives the samples of each slot. */
async function playInTurn(box, outputs, seconds, attributes = '') {
  const track = (output, index) =>
    `<audio src="${nameOf(output)}" start="${index * seconds}" end="${(index + 1) * seconds}" ${attributes}/>`;
  box.write('a.anim', movie(outputs.map(track).join(''), outputs.length * seconds));
  await renderIn(box, 'a.anim', 'a.mov');
  const sides = [0, 1].map((side) => readSamples(box.path('a.mov'), side));
  return outputs.map((output, index) => {
    const [left, right] = sides.map((side) => between(side, index * seconds, (index + 1) * seconds));
    return { name: nameOf(output), left, right };
  });
}

describeWith('ffmpeg', 'a sound file', () => {
  test('of three minutes plays to its end, and to the same bytes every run', async () => {
    const box = sandbox({ 'a.anim': movie('<audio src="song.mp3"/>', 180) });
    synthesize(box, 'sine=440:d=180', '-compression_level 9 song.mp3');
    await Promise.all(['a', 'b'].map((name) => box.ok(`render a.anim --no-cache --fps 0.1 -o ${name}.mov`)));
    expect(box.read('a.mov').equals(box.read('b.mov'))).toBe(true);
    const samples = readSamples(box.path('a.mov'));
    expect(samples).toHaveLength(180 * RATE);
    expect(errorOf(between(samples, 0.1, 179.9), between(readSamples(box.path('song.mp3')), 0.1, 180))).toBeLessThan(
      0.001,
    );
  });

  test('of any kind loops without a gap', async () => {
    const box = sandbox();
    const outputs = [
      ...['mp3', 'm4a', 'opus', 'webm', 'ogg', 'flac', 'wav'].map((kind) => `tone.${kind}`),
      ...['-q:a 2 vbr.mp3', '-ar 22050 low.mp3', '-c:a libopus opus.mp4', '-c:a libmp3lame mp3.mp4'],
      ...['u8', 's24le', 's32le', 'f32le', 'f64le'].map((kind) => `-c:a pcm_${kind} ${kind}.wav`),
      '-ar 12345 odd.wav',
    ];
    synthesize(box, TONE, ...outputs);
    // A cover that holds the name of the frame that gives an MP3's length.
    const cover = Buffer.concat([Buffer.from('APIC\0\0\x4e\x20\0\0', 'latin1'), Buffer.alloc(20_000, 'Xing')]);
    const tag = Buffer.from([
      ...Buffer.from('ID3'),
      3,
      0,
      0,
      0,
      cover.length >> 14,
      (cover.length >> 7) & 127,
      cover.length & 127,
    ]);
    box.write('cover.mp3', Buffer.concat([tag, cover, box.read('tone.mp3')]));
    for (const { name, left } of await playInTurn(box, [...outputs, 'cover.mp3'], 3, 'loop="true"')) {
      expect(peakOf(between(left, 1.005, 1.01)), name).toBeGreaterThan(0.35);
      // One sample too many or too few in each pass would put the third out by 0.05.
      expect(errorOf(between(left, 2.1, 2.9), tone(0.39, 440)), name).toBeLessThan(0.03);
    }
  });

  test('is played from its offset, as ffmpeg decodes it there', async () => {
    const box = sandbox();
    const outputs = ['s.wav', 's.flac', 's.mp3', '-q:a 6 vbr.mp3', 's.ogg', 's.mka', 's.opus', 's.webm'];
    outputs.push('-aac_pns 0 s.m4a', '-aac_pns 0 s.aac');
    synthesize(box, sweep(6), ...outputs);
    for (const { name, left } of await playInTurn(box, outputs, 1, 'offset="4s"')) {
      expect(errorOf(left, between(readSamples(box.path(name)), 4, 5)), name).toBeLessThan(0.0001);
    }
  });

  test('is as long as its edit list, its iTunes tag or its chain of streams makes it', async () => {
    const box = sandbox();
    synthesize(box, 'aevalsrc=0.4*sin(2*PI*440*t):s=48000:d=1', 'a.m4a', 'a.ogg', 'b.ogg', '-write_xing 0 bare.mp3');
    const edited = box.read('a.m4a');
    edited.writeUInt32BE(500, edited.indexOf('elst') + 12);
    box.write('edited.m4a', edited);
    box.write('chain.ogg', Buffer.concat([box.read('a.ogg'), box.read('b.ogg')]));
    const tag = 'iTunSMPB= 00000000 00000400 00000000 000000000000A8C0';
    convert(
      box.path('a.m4a'),
      box.path('tagged.m4a'),
      '-c',
      'copy',
      '-movflags',
      'use_metadata_tags',
      '-metadata',
      tag,
    );
    const seconds = { 'edited.m4a': 0.5, 'tagged.m4a': 0.9, 'chain.ogg': 2, 'bare.mp3': 1 };
    for (const { name, left } of await playInTurn(box, Object.keys(seconds), 3)) {
      expect(left.findLastIndex((sample) => Math.abs(sample) > 0.1) / RATE, name).toBeCloseTo(seconds[name], 2);
      expect(errorOf(between(left, 0.1, 0.4), tone(0.39, 440)), name).toBeLessThan(0.03);
    }
  });

  test('in surround is mixed down by ITU-R BS.775', async () => {
    const fold = Math.SQRT1_2;
    const speakers = { L: [1, 0], R: [0, 1], C: [fold, fold], F: [0, 0], l: [fold, 0], r: [0, fold], c: [0.5, 0.5] };
    const layouts = {
      2.1: ['LRF', 'wav flac'],
      '4.0': ['LRCc', 'wav m4a'],
      quad: ['LRlr', 'wav opus'],
      '5.0': ['LRClr', 'wav flac m4a ogg opus'],
      5.1: ['LRCFlr', 'wav flac m4a aac ogg opus webm'],
      '5.0(side)': ['LRClr', 'm4a'],
      6.1: ['LRCFclr', 'wav flac'],
      7.1: ['LRCFlrlr', 'wav flac m4a opus'],
    };
    const box = sandbox();
    const pitchOf = (speaker, index) => (speaker === 'F' ? 60 : 500 + 100 * index);
    // Left to itself, ffmpeg 5 puts five channels of Opus in the wrong order.
    const optionsFor = (name) => (/opus|webm/.test(name) ? '-mapping_family 1' : '-v fatal');
    const files = Object.entries(layouts).flatMap(([layout, [order, kinds]]) => {
      const waves = [...order].map((speaker, index) => `0.1*sin(2*PI*${pitchOf(speaker, index)}*t)`);
      const names = kinds.split(' ').map((kind) => `${layout}.${kind}`);
      synthesize(
        box,
        `aevalsrc=${waves.join('|')}:c=${layout}:s=48000:d=0.5`,
        ...names.map((name) => `${optionsFor(name)} ${name}`),
      );
      return names.map((name) => [name, order]);
    });
    const orders = Object.fromEntries(files);
    for (const { name, left, right } of await playInTurn(box, Object.keys(orders), 1)) {
      for (const [index, speaker] of [...orders[name]].entries()) {
        const heard = [left, right].map((side) => amplitudeOf(between(side, 0.1, 0.4), pitchOf(speaker, index)));
        expect(heard, `${name} ${index}`).toEqual(speakers[speaker].map((gain) => expect.closeTo(0.1 * gain, 2)));
      }
    }
  });

  test('gives a frame range, at any rate, the very samples that the whole movie has', async () => {
    const kinds = ['mp3', 'm4a', 'opus', 'ogg'];
    const tracks = kinds.map((kind, index) => `<audio src="s.${kind}" offset="${index}s" loop="true" gain="1.5"/>`);
    const box = sandbox({ 'a.anim': movie(tracks.join(''), 9) });
    synthesize(box, sweep(8), ...kinds.map((kind) => `s.${kind}`));
    await Promise.all([renderIn(box, 'a.anim', 'a.mov'), renderIn(box, 'a.anim', 'b.mov', { frames: '3,7', fps: 2 })]);
    const [whole, part] = ['a.mov', 'b.mov'].map((name) => readSamples(box.path(name)));
    expect(part).toHaveLength(2 * RATE);
    expect(peakOf(part)).toBeGreaterThan(0.85);
    expect(errorOf(part, [...between(whole, 3, 4), ...between(whole, 7, 8)])).toBe(0);
  });

  test('that is cut short is an error, unless the movie stops before the cut', async () => {
    const outputs = ['s.wav', 's.mp3', '-movflags faststart s.m4a', 's.flac', 's.ogg', 's.opus', 's.webm'];
    const names = outputs.map(nameOf);
    const tracks = names.map((name) => `<audio src="${name}" gain="0.1"/>`).join('');
    const box = sandbox({ 'long.anim': movie(tracks, 6), 'short.anim': movie(tracks, 1) });
    synthesize(box, sweep(6), ...outputs);
    for (const name of names) box.write(name, box.read(name).subarray(0, 0.6 * box.read(name).length));
    for (const command of ['check long.anim', 'render long.anim -o a.mov']) {
      const { code, stderr } = await box.run(command);
      expect([code, stderr.match(/s\.\w+(?=: .*it is cut short at [23](\.\d+)? s)/g)]).toEqual([2, names]);
    }
    await renderIn(box, 'short.anim', 'a.mov');
  });

  test('is decoded only where the movie plays it, and a failure there is never cached', async () => {
    const box = sandbox({
      'a.anim': movie('<audio src="s.m4a"/>', 9),
      'b.anim': movie('<audio src="s.m4a" end="2"/><audio src="s.m4a" start="2" offset="7s"/>', 4),
    });
    synthesize(box, sweep(9), 's.m4a');
    const bytes = box.read('s.m4a');
    box.write('s.m4a', bytes.fill(0x55, Math.round(0.45 * bytes.length), Math.round(0.5 * bytes.length)));
    for (const _ of ['first', 'again']) {
      const { code, stderr } = await box.run('render a.anim -o a.mov --jobs 1');
      expect([code, stderr]).toEqual([2, expect.stringMatching(/s\.m4a: .*it is damaged at about [34][.\d]* s; /)]);
    }
    expect([existsSync(box.path('a.mov')), readdirSync(box.cache)]).toEqual([false, []]);
    await renderIn(box, 'b.anim', 'b.mov');
  });
});
