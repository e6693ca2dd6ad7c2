import { clamp } from '../../kit/index.js';
import type { Sound } from '../../scene/index.js';
import type { Recording } from './recording.js';
import { CHANNELS, SAMPLE_RATE, type Score } from './score.js';

const BLOCK = SAMPLE_RATE / 2;

/** The whole mix, a block at a time, as left and right samples in turn. */
export function* mix({ sounds, spans }: Score, recordings: ReadonlyMap<string, Recording>): Generator<Float32Array> {
  const waiting = sounds.toSorted((one, other) => other.start - one.start);
  let playing: { sound: Sound; recording: Recording; end: number }[] = [];
  for (const span of spans) {
    for (let start = span.start, last = start + span.length; start < last; start += BLOCK) {
      const end = Math.min(start + BLOCK, last);
      for (let sound = waiting.at(-1); sound && sound.start < end; sound = waiting.at(-1)) {
        waiting.pop();
        const recording = recordings.get(sound.asset);
        if (!recording?.length) continue;
        playing.push({
          sound,
          recording,
          end: sound.loop ? sound.end : Math.min(sound.end, sound.start + recording.length),
        });
      }
      playing = playing.filter((voice) => voice.end > start);
      const block = new Float32Array((end - start) * CHANNELS);
      for (const voice of playing) add(block, start, { ...voice.sound, end: voice.end }, voice.recording);
      yield block.map((sample) => clamp(sample, -1, 1));
    }
  }
}

function add(block: Float32Array, blockStart: number, sound: Sound, recording: Recording): void {
  const { start, end, gain, fadeIn, fadeOut } = sound;
  const stop = Math.min(end, blockStart + block.length / CHANNELS);
  for (let time = Math.max(start, blockStart); time < stop; ) {
    const offset = (time - start) % recording.length;
    const samples = recording.read(offset, Math.min(stop - time, recording.length - offset));
    for (let from = 0; from < samples.length; time++) {
      const level = gain * Math.min(1, (time - start + 1) / (fadeIn + 1), (end - time) / (fadeOut + 1));
      for (let to = (time - blockStart) * CHANNELS, next = to + CHANNELS; to < next; to++) {
        block[to] = (block[to] ?? 0) + level * (samples[from++] ?? 0);
      }
    }
  }
}
