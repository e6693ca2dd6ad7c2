import {
  CHANNELS,
  Mixer,
  type MixTrack,
  mixTracksOf,
  type Pcm,
  SAMPLE_RATE,
  toSamples,
  toStereo,
} from '../../../audio/index.js';
import type { Film } from '../../../scene/index.js';
import { messageOf, quote } from '../../../schema/index.js';
import { isSynthesized } from '../../../speech/index.js';
import { complain } from '../ui/notices.js';
import { tracked } from '../ui/tracked.js';
import { Lines } from './lines.js';
import type { Player, Run } from './player.js';

// These are in samples.
/** What is mixed at once. */
const BLOCK = SAMPLE_RATE / 4;
/** How much is kept ready, so that a slow frame makes no gap. */
const AHEAD = SAMPLE_RATE;
/** The time that the first block has to be mixed in. The sound lags the picture by this much. */
const LATENCY = 0.03 * SAMPLE_RATE;
/** How far the browser's audio clock may stray from the playhead's before the sound is moved. */
const DRIFT = 0.1 * SAMPLE_RATE;

/** What is being played. */
interface Playback {
  readonly run: Run;
  readonly mixer: Mixer;
  readonly tracks: readonly MixTrack[];
  /** Added to a sample of the movie, it gives the time on the audio clock. */
  readonly shift: number;
  readonly end: number;
  /** The first sample that is not yet mixed. */
  next: number;
}

/** Plays a scene's sounds along with its playhead. The browser decodes them, and the export's own mixer does the rest. */
export class Speaker {
  @tracked accessor isOn = true;
  #context: AudioContext | undefined;
  readonly #decoded = new WeakMap<Uint8Array, Pcm | undefined>();
  /** For each stage, its mixer if it has any sound. They are made anew when another file has been decoded. */
  @tracked accessor #mixers = new WeakMap<Film, Mixer | undefined>();
  readonly #tracks = new WeakMap<Film, readonly MixTrack[]>();
  readonly #lines = new Lines(() => {
    this.#mixers = new WeakMap();
  });
  readonly #sources = new Set<AudioBufferSourceNode>();
  #playback: Playback | undefined;

  /** Resolves when the lines near the playhead can be played from their first word. */
  get fetched(): Promise<unknown> {
    return this.#lines.fetched;
  }

  /** Call it in an effect, so that it runs whenever the playhead has moved, started or stopped. */
  follow(player: Player, film: Film): void {
    const run = this.isOn ? player.run : undefined;
    const mixer = run && this.#mixerOf(film);
    const { fps } = film.settings;
    if (!run || !mixer) {
      // So the first word is there when playing starts.
      if (this.isOn && film.library.spokenCharacters > 0)
        this.#lines.prepare(this.#tracksOf(film), toSamples(player.frame, fps));
      this.#stop(0);
      return;
    }
    const before = this.#playback;
    const soonest = this.#now() + LATENCY;
    const exact = soonest - toSamples(player.positionOf(run), fps);
    const shift = before?.run === run && Math.abs(before.shift - exact) < DRIFT ? before.shift : exact;
    const end = toSamples(Math.min(player.range.to, run.until ?? Infinity) + 1, fps);
    if (before?.mixer !== mixer || before.run !== run || before.shift !== shift || before.end !== end) {
      // The new mix takes over on the very sample, so an edit in mid-run makes no click.
      this.#stop(soonest);
      this.#playback = { run, mixer, tracks: this.#tracksOf(film), shift, end, next: soonest - shift };
    }
    this.#fill();
  }

  #openContext(): AudioContext {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    // Its clock stands still until the sound device is open, so what was timed before then is late.
    context.onstatechange = () => {
      this.#stop(0);
      this.#mixers = new WeakMap();
    };
    return context;
  }

  /** The audio clock, in samples. */
  #now(): number {
    return Math.round((this.#context?.currentTime ?? 0) * SAMPLE_RATE);
  }

  #stop(time: number): void {
    for (const source of this.#sources) source.stop(time / SAMPLE_RATE);
    this.#sources.clear();
    this.#playback = undefined;
  }

  #fill(): void {
    const [context, playback] = [this.#context, this.#playback];
    if (!context || !playback) return;
    const { mixer, tracks, shift, end } = playback;
    const now = this.#now() - shift;
    this.#lines.prepare(tracks, now);
    playback.next = Math.max(playback.next, now);
    while (playback.next < Math.min(end, now + AHEAD)) {
      const start = playback.next;
      playback.next = Math.min(end, start + BLOCK);
      const source = new AudioBufferSourceNode(context, { buffer: bufferOf(mixer.mix({ start, end: playback.next })) });
      source.connect(context.destination);
      // A block that is late skips what it has missed, and so still ends where the next begins.
      const late = Math.max(0, this.#now() - start - shift);
      source.start((start + shift + late) / SAMPLE_RATE, late / SAMPLE_RATE);
      // Frames may be far apart, or stop in a hidden tab, so each block also asks for the next.
      source.onended = () => this.#sources.delete(source) && this.#fill();
      this.#sources.add(source);
    }
  }

  #tracksOf(film: Film): readonly MixTrack[] {
    const tracks = this.#tracks.get(film) ?? mixTracksOf(film.sounds(), film.settings.fps);
    this.#tracks.set(film, tracks);
    return tracks;
  }

  #mixerOf(film: Film): Mixer | undefined {
    if (!this.#mixers.has(film)) {
      const tracks = this.#tracksOf(film);
      const sounds = new Map<string, Pcm>();
      for (const asset of new Set(tracks.map(({ asset }) => asset))) {
        const pcm = this.#pcmOf(asset, film);
        if (pcm) sounds.set(asset, pcm);
      }
      this.#mixers.set(film, sounds.size > 0 ? new Mixer(tracks, sounds) : undefined);
    }
    return this.#mixers.get(film);
  }

  /** Nothing until it is decoded. It then joins in at the right place. */
  #pcmOf(asset: string, { library }: Film): Pcm | undefined {
    this.#context ??= this.#openContext();
    if (isSynthesized(asset)) return this.#lines.pcmOf(asset);
    const bytes = library.bytes(asset);
    if (!this.#decoded.has(bytes)) {
      this.#decoded.set(bytes, undefined);
      this.#context
        .decodeAudioData(Uint8Array.from(bytes).buffer)
        .then((buffer) => {
          this.#decoded.set(bytes, pcmOf(buffer));
          this.#mixers = new WeakMap();
        })
        .catch((error) => complain(`This browser cannot play ${quote(asset)}: ${messageOf(error)}`));
    }
    return this.#decoded.get(bytes);
  }
}

function pcmOf(buffer: AudioBuffer): Pcm {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, index) => buffer.getChannelData(index));
  return {
    sampleRate: buffer.sampleRate,
    length: buffer.length,
    read: ({ start, end }) => toStereo(channels.map((channel) => channel.subarray(start, end))),
  };
}

/** From left and right samples in turn. */
function bufferOf(samples: Float32Array): AudioBuffer {
  const length = samples.length / CHANNELS;
  const buffer = new AudioBuffer({ length, numberOfChannels: CHANNELS, sampleRate: SAMPLE_RATE });
  for (let side = 0; side < CHANNELS; side++) {
    const channel = buffer.getChannelData(side);
    for (let at = 0; at < length; at++) channel[at] = samples[at * CHANNELS + side] ?? 0;
  }
  return buffer;
}
