import { duckedGain } from './ducking.js';
import { CHANNELS, type Interval, type Pcm, SAMPLE_RATE } from './format.js';
import { limit, withLimiterContext } from './limiter.js';
import { inputOf, Resampler } from './resampler.js';
import { type MixTrack, passesOf, playedDuring } from './track.js';

/** A movie's audio. Each sample is a pure function of the tracks and its position, whichever others are mixed with it. */
export class Mixer {
  readonly #tracks: readonly { readonly track: MixTrack; readonly pcm: Pcm }[];
  readonly #resamplers = new Map<number, Resampler>();

  /** A track whose asset is not among `sounds` is silent. */
  constructor(tracks: readonly MixTrack[], sounds: ReadonlyMap<string, Pcm>) {
    this.#tracks = tracks.flatMap((track) => {
      const pcm = sounds.get(track.asset);
      return pcm ? [{ track, pcm }] : [];
    });
  }

  /** Left and right samples in turn, none of them over full scale. */
  mix(interval: Interval): Float32Array<ArrayBuffer> {
    const context = withLimiterContext(interval);
    const sum = new Float32Array((context.end - context.start) * CHANNELS);
    for (const { track: whole, pcm } of this.#tracks) {
      // A sound is asked nothing until it is due, since it may then have to be fetched.
      if (!playedDuring(whole, context)) continue;
      const track = cutToSound(whole, pcm);
      const played = playedDuring(track, context);
      if (played) add(sum, context.start, track, this.#read(pcm, played, track.loop));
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

function cutToSound(track: MixTrack, { length, sampleRate }: Pcm): MixTrack {
  const left = track.loop ? Infinity : Math.round((length * SAMPLE_RATE) / sampleRate) - track.offset;
  return { ...track, end: Math.min(track.end, track.start + left) };
}

/** `samples` begins where the track is first heard in the sum. */
function add(sum: Float32Array, sumStart: number, track: MixTrack, samples: Float32Array): void {
  const { start, end, gain, fadeIn, fadeOut, ducking } = track;
  for (let from = 0, time = Math.max(start, sumStart); from < samples.length; time++) {
    const faded = gain * Math.min(1, (time - start + 1) / (fadeIn + 1), (end - time) / (fadeOut + 1));
    const level = ducking ? faded * duckedGain(ducking, time) : faded;
    for (let to = (time - sumStart) * CHANNELS, next = to + CHANNELS; to < next; to++) {
      sum[to] = (sum[to] ?? 0) + level * (samples[from++] ?? 0);
    }
  }
}
