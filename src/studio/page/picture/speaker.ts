import { messageOf, quote } from '../../../kit/index.js';
import type { Sound, Stage } from '../../../scene/index.js';
import { refresh } from '../ui/dom.js';
import { complain } from '../ui/notices.js';
import type { Player, Run } from './player.js';

/** How long before its time a sound is handed to the browser. It covers the wait for the next frame. */
const LOOKAHEAD_SECONDS = 0.1;

/** Plays a scene's sounds along with its playhead. */
export class Speaker {
  isOn = true;
  #context: AudioContext | undefined;
  readonly #buffers = new WeakMap<Uint8Array, AudioBuffer | undefined>();
  readonly #sounds = new WeakMap<Stage, readonly Sound[]>();
  /** By what each plays, so that a scene that is read again in mid-run starts none of them twice. */
  readonly #started = new Map<string, AudioBufferSourceNode>();
  #run: Run | undefined;

  /** Call it whenever the playhead has moved, started or stopped. */
  follow(player: Player, stage: Stage): void {
    const run = this.isOn ? player.run : undefined;
    if (run !== this.#run) {
      for (const source of this.#started.values()) source.stop();
      this.#started.clear();
      this.#run = run;
    }
    if (!run) return;
    const { fps } = stage.settings;
    const position = player.positionOf(run);
    const horizon = Math.min(position + 1 + LOOKAHEAD_SECONDS * fps, player.range.to + 1);
    const sounds = this.#sounds.get(stage) ?? stage.sounds();
    this.#sounds.set(stage, sounds);
    for (const sound of sounds) {
      const buffer = this.#bufferOf(sound.asset, stage);
      if (!buffer || sound.start >= horizon) continue;
      const end = sound.loop ? sound.end : Math.min(sound.end, sound.start + buffer.duration * fps);
      if (end > position) this.#start({ ...sound, end }, buffer, position, fps);
    }
  }

  /** Nothing until it is decoded. It then joins in at the right place. */
  #bufferOf(asset: string, { library }: Stage): AudioBuffer | undefined {
    const bytes = library.bytes(asset);
    this.#context ??= new AudioContext();
    if (!this.#buffers.has(bytes)) {
      this.#buffers.set(bytes, undefined);
      this.#context
        .decodeAudioData(Uint8Array.from(bytes).buffer)
        .then((buffer) => this.#buffers.set(bytes, buffer))
        .then(refresh, (error) => complain(`This browser cannot play ${quote(asset)}: ${messageOf(error)}`));
    }
    return this.#buffers.get(bytes);
  }

  #start(sound: Sound, buffer: AudioBuffer, position: number, fps: number): void {
    const context = this.#context;
    const key = `${sound.start} ${sound.gain} ${sound.asset}`;
    if (!context || this.#started.has(key)) return;
    const timeOf = (frame: number) => context.currentTime + (frame - position) / fps;
    const from = Math.max(position, sound.start);
    const volume = new GainNode(context, { gain: gainAt(sound, from) });
    volume.gain.setValueAtTime(gainAt(sound, from), timeOf(from));
    for (const frame of fadeFrames(sound).filter((frame) => frame > from)) {
      volume.gain.linearRampToValueAtTime(gainAt(sound, frame), timeOf(frame));
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop: sound.loop });
    source.connect(volume).connect(context.destination);
    source.start(timeOf(from), ((from - sound.start) / fps) % buffer.duration);
    source.stop(timeOf(sound.end));
    this.#started.set(key, source);
  }
}

const gainAt = ({ start, end, gain, fadeIn, fadeOut }: Sound, frame: number) =>
  gain *
  Math.min(1, fadeIn > 0 ? (frame - start) / fadeIn : 1) *
  Math.min(1, fadeOut > 0 ? (end - frame) / fadeOut : 1);

/** The frames at which the gain's slope changes. */
const fadeFrames = ({ start, end, fadeIn, fadeOut }: Sound) =>
  [Math.min(start + fadeIn, end), end - fadeOut, end].sort((one, other) => one - other);
