import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SceneFile } from '../../dist/index.js';
import { describeInBrowser, eventually, openStudio } from '../studio/page.js';
import { anim, sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { amplitudeOf, between, errorOf, peakOf, RATE } from '../support/sound.js';
import { readSamples, synthesize } from '../support/video.js';
import { speakerIn } from './lines.js';

const TEXT = 'Hello there, Mia.';
const FILM = { numframes: '4s', framerate: 10 };
const HUM = 6000;

/** Someone named Gus, who speaks a second after the stage starts. */
const speaking = (voice, line = '') =>
  `<actor name="Gus" rig="person" ${voice}/><script start="1s"><say actor="Gus" ${line}>${TEXT}</say></script>`;

describeWith('ffmpeg', 'a film with speech', () => {
  test('has its voice on time, over a track that ducks across shots, with the cache or without', async () => {
    const scene = (voice) =>
      anim(
        `<audio src="hum.wav" loop="true" duck="0.25"/>
        <shot name="One" length="1s"/><shot name="Two" length="3s">${speaking(voice)}</shot>`,
        FILM,
      );
    const box = sandbox({ 'movie.anim': scene('voice="baritone"') });
    synthesize(box, `aevalsrc=0.4*sin(2*PI*${2 * HUM}*t):s=48000:d=1`, 'hum.wav');
    expect((await box.ok('render movie.anim --no-cache -o a.mov -q')).stderr).toBe('');
    expect(existsSync(box.cache)).toBe(false);
    await box.ok('render movie.anim -o b.mov --root .');
    expect(box.read('a.mov').equals(box.read('b.mov'))).toBe(true);

    const samples = readSamples(box.path('a.mov'));
    expect(amplitudeOf(between(samples, 1, 1.5), 2 * HUM)).toBeCloseTo(0.4, 2);
    expect(amplitudeOf(between(samples, 2, 3), 2 * HUM)).toBeCloseTo(0.1, 2);
    // The voice is at a third of the rate, and the hum is 0 on every other sample.
    const speaker = speakerIn(box);
    const voice = speaker.waveOf(await speaker.say(TEXT, { voice: 'baritone' })).samples;
    const everyOther = (all, step) => all.filter((_, at) => at % step === 0);
    expect(peakOf(voice)).toBeGreaterThan(0.2);
    expect(errorOf(everyOther(between(samples, 2, 3), 6), everyOther(voice, 2))).toBeLessThan(0.002);

    box.write('movie.anim', scene('voice="baritone" pitch="1.2"'));
    await box.ok('render movie.anim -o b.mov');
    expect(errorOf(readSamples(box.path('b.mov')), samples)).toBeGreaterThan(0.1);
  });

  test('plays a recording, and can be edited by a program', async () => {
    const box = sandbox({
      'movie.anim': anim(speaking('', 'src="line.wav"') + speaking('').replaceAll('Gus', 'Mia'), FILM),
    });
    synthesize(box, `aevalsrc=0.4*sin(2*PI*${HUM}*t):s=48000:d=1`, 'line.wav');
    await box.ok('render movie.anim -o a.mov --cache-dir kept');
    expect(amplitudeOf(between(readSamples(box.path('a.mov')), 1.2, 1.8), HUM)).toBeCloseTo(0.4, 2);

    const before = readdirSync(box.path('kept')).length;
    const file = await SceneFile.open(box.path('movie.anim'), { cacheDir: box.path('kept') });
    expect(file.set('Mia', { voice: 'alto' }).warnings).toEqual([]);
    expect(readdirSync(box.path('kept')).length).toBe(before + 2);
    expect(existsSync(box.cache)).toBe(false);
  });

  describeInBrowser('in the studio', () => {
    test('sounds as it is exported, even with a voice that is not saved yet', async () => {
      const scene = (voice) => anim(`<audio src="tune" duck="0.25"/>${speaking(voice)}`, FILM);
      const box = sandbox({ 'movie.anim': scene('voice="alto"'), 'slow.anim': scene('voice="alto" pace="0.8"') });
      await box.ok('render slow.anim -o a.mov --no-cache');
      const exported = between(readSamples(box.path('a.mov')), 1, 2);

      const user = await openStudio(box, 'movie.anim');
      await user.page.getByText('Gus', { exact: true }).first().click();
      await user.type('Pace', 0.8);
      await user.type('Frame', 10);
      // With both clocks stopped, the page mixes the second after the playhead and no more.
      await user.page.evaluate(() => {
        performance.now = () => 0;
        Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get: () => 0 });
        const { start } = AudioBufferSourceNode.prototype;
        window.blocks = new Map();
        AudioBufferSourceNode.prototype.start = function (when, ...rest) {
          window.blocks.set(when, this.buffer.getChannelData(0));
          start.call(this, when, ...rest);
        };
      });
      await user.press('Space');
      const heard = () =>
        user.page.evaluate((rate) => {
          const second = new Float32Array(rate);
          const first = Math.min(...window.blocks.keys());
          for (const [when, samples] of window.blocks) second.set(samples, Math.round((when - first) * rate));
          return second;
        }, RATE);
      await eventually(async () => errorOf(exported, await heard())).toBeLessThan(0.01);
    });
  });
});
