import { expect, test } from 'vitest';
import { anim, sandbox } from '../support/cli.js';
import { describeWith } from '../support/programs.js';
import { between, errorOf, peakOf, RATE } from '../support/sound.js';
import { readSamples, synthesize } from '../support/video.js';
import { describeInBrowser, eventually, openStudio } from './page.js';

describeWith('ffmpeg', 'the sound of the preview', () => {
  describeInBrowser('in Chromium', () => {
    test('is the export, with its offsets, loops, fades, downmix and limiter', async () => {
      const tracks = `
        <audio src="sweep.mp3" offset="0.3s" loop="true" fade-in="2s" fade-out="2s"/>
        <audio src="five.wav" start="1s" loop="true"/>
        <audio src="sweep.opus" start="2s" offset="0.1s" gain="2"/>
        <audio src="sweep.opus" start="2s" offset="0.1s" gain="2"/>`;
      const box = sandbox({ 'movie.anim': anim(tracks, { numframes: '3s', framerate: 10 }) });
      synthesize(box, 'aevalsrc=0.4*sin(2*PI*(200+300*t)*t):s=48000:d=0.7', 'sweep.mp3', 'sweep.opus');
      synthesize(box, 'aevalsrc=0|0|0.2*sin(2*PI*700*t)|0.1*sin(2*PI*90*t)|0:c=5.0:s=48000:d=0.5', 'five.wav');
      await box.ok('render movie.anim -o a.mov');
      const exported = between(readSamples(box.path('a.mov')), 1.5, 2.5);
      expect(peakOf(exported)).toBeCloseTo(0.891, 2);

      const user = await openStudio(box, 'movie.anim');
      await user.type('Frame', 15);
      // With both clocks stopped, the page mixes the second after the playhead and no more, however busy the machine is.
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
      // Each file joins in when it has been decoded.
      await eventually(async () => errorOf(exported, await heard())).toBeLessThan(0.001);
    });
  });
});
