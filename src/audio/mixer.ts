import { CHANNELS, type Interval, type Pcm, SAMPLE_RATE } from './format.js';
import { contextOf, limit } from './limiter.js';
import { inputOf, Resampler } from './resampler.js';
import { passesOf, playedDuring, type Voice } from './voice.js';

/** Widens an interval of the movie to all that the mixer reads for it, which includes the limiter's look-around. */
export const mixedFor = contextOf;

/** A movie's audio. Each sample is a pure function of the voices and its position, whichever others are mixed with it. */
export class Mixer {
  readonly #voices: readonly { readonly voice: Voice; readonly pcm: Pcm }[];
  readonly #resamplers = new Map<number, Resampler>();

  /** A voice whose asset is not among `sounds` is silent. */
  constructor(voices: readonly Voice[], sounds: ReadonlyMap<string, Pcm>) {
    this.#voices = voices.flatMap((voice) => {
      const pcm = sounds.get(voice.asset);
      if (!pcm) return [];
      const left = voice.loop ? Infinity : Math.round((pcm.length * SAMPLE_RATE) / pcm.sampleRate) - voice.offset;
      return [{ voice: { ...voice, end: Math.min(voice.end, voice.start + left) }, pcm }];
    });
  }

  /** Left and right samples in turn, none of them over full scale. */
  mix(interval: Interval): Float32Array<ArrayBuffer> {
    const context = contextOf(interval);
    const sum = new Float32Array((context.end - context.start) * CHANNELS);
    for (const { voice, pcm } of this.#voices) {
      const played = playedDuring(voice, context);
      if (played) add(sum, context.start, voice, this.#read(pcm, played, voice.loop));
    }
    limit(sum);
    return sum.slice((interval.start - context.start) * CHANNELS, (interval.end - context.start) * CHANNELS);
  }

  /** A loop is repeated before it is resampled, so the filter runs across each join as it does anywhere else. */
  #read(pcm: Pcm, played: Interval, loop: boolean): Float32Array {
    const { sampleRate, length } = pcm;
    const wanted = inputOf(played, sampleRate);
    const input = new Float32Array((wanted.end - wanted.start) * CHANNELS);
    for (const { at, source } of passesOf(wanted, length, loop)) {
      input.set(pcm.read(source), (at - wanted.start) * CHANNELS);
    }
    if (sampleRate === SAMPLE_RATE) return input;
    const resampler = this.#resamplers.get(sampleRate) ?? new Resampler(sampleRate);
    this.#resamplers.set(sampleRate, resampler);
    return resampler.resample(input, played);
  }
}

/** `samples` begins where the voice is first heard in the sum. */
function add(sum: Float32Array, sumStart: number, voice: Voice, samples: Float32Array): void {
  const { start, end, gain, fadeIn, fadeOut } = voice;
  for (let from = 0, time = Math.max(start, sumStart); from < samples.length; time++) {
    const level = gain * Math.min(1, (time - start + 1) / (fadeIn + 1), (end - time) / (fadeOut + 1));
    for (let to = (time - sumStart) * CHANNELS, next = to + CHANNELS; to < next; to++) {
      sum[to] = (sum[to] ?? 0) + level * (samples[from++] ?? 0);
    }
  }
}
