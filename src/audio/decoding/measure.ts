import { LIMITS, thousands } from '../../schema/index.js';
import { LoudnessMeter } from '../../speech/index.js';
import { CHANNELS } from '../index.js';
import { SoundError } from './errors.js';
import { openSoundFile } from './sound-file.js';

/** The length and loudness of a recorded line, as `parseLoudness` reads them. Throws a `SoundError` for a bad file. */
export async function measureRecording(bytes: Uint8Array): Promise<Uint8Array> {
  const mostAt = (sampleRate: number) => LIMITS.recordingSeconds * sampleRate;
  const file = await openSoundFile(bytes, (sampleRate) => mostAt(sampleRate) + 1);
  if (file.length > mostAt(file.sampleRate)) {
    const limit = `the limit of ${thousands(LIMITS.recordingSeconds)} s for one line`;
    throw new SoundError(`it is longer than ${limit}; cut it into lines, or play it with <audio>`);
  }
  const meter = new LoudnessMeter(file.sampleRate);
  for await (const block of file.decode({ start: 0, end: file.length })) {
    const mono = new Float32Array(block.length / CHANNELS);
    for (let at = 0; at < mono.length; at++) mono[at] = ((block[2 * at] ?? 0) + (block[2 * at + 1] ?? 0)) / 2;
    meter.add(mono);
  }
  return meter.toBytes();
}
